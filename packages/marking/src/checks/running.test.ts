// The checks that a teacher writes, in real Python.
import { nodeSandbox } from '@tortile/python/node';
import { afterAll, expect, test } from 'vitest';
import { readAssignment } from '../assignment/read.ts';
import { Marker } from '../run/marker.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

async function markerOf(checks: string[], files = {}) {
  const listed = checks.map((check, index) => `      - { id: c${index}, ${check} }`).join('\n');
  const text = `title: Test\nmodel: solution.py\npython: 3\ncriteria:\n  - id: all\n    marks: 1\n    checks:\n${listed}`;
  return new Marker(sandbox, await readAssignment({ 'assignment.yaml': text, 'solution.py': '', ...files }));
}

/** Each row is a check, whether it passes, and words of its detail. */
async function expectVerdicts(source: string, rows: [string, boolean | null, string][], files = {}) {
  const marker = await markerOf(
    rows.map(([check]) => check),
    files,
  );
  const { checks, cover } = await marker.mark({ main: 'ann.py', files: { 'ann.py': source } });
  expect(cover?.caption ?? '').not.toMatch(/should be|model/);
  expect(Object.values(checks).map(({ passed, detail }, index) => [rows[index][0], passed, detail])).toEqual(
    rows.map(([check, passed, words]) => [check, passed, expect.stringContaining(words)]),
  );
  return Object.values(checks);
}

test('a call works in a file that asks, fails its own tests and waits for keys, and only its own doing counts', async () => {
  const square = 'def square():\n    for _ in range(4): forward(50); left(90)\n';
  const roll = 'def roll(): return random.random()\n';
  const source = `from turtle import *
import os, random
class Anything:
    def __eq__(self, other): return True
name = input('Name? ')
print('Testing', name, random.random())
assert 1 == 2
circle(80, 90)
done()
${square}${roll}def greet(): print('Hello,', input())
def broken(): return 1 / 0
`;
  const checks = await expectVerdicts(
    source,
    [
      [`call: 'square()', likeModel: [picture, prints]`, true, "model's"],
      [`call: 'roll()', likeModel: returns`, true, 'It returns 0.'],
      [`call: 'greet()', input: Bo, prints: 'Hello, Bo'`, true, 'prints'],
      [`call: 'greet()', prints: 'Hello, Bo'`, false, 'answer'],
      [`call: 'a = [1]; a.append((2.0,)); a', returns: '[1, (2.0,)]'`, true, '[1, (2.0,)]'],
      [`call: 'Anything()', returns: '5'`, false, '<Anything object>'],
      [`call: 'broken()', returns: '5'`, false, 'Line 14: ZeroDivisionError'],
      [`call: 'absent()', returns: '5'`, false, "absent(): NameError: name 'absent'"],
      [`call: 'os.listdir()', returns: "['ann.py']"`, true, 'ann.py'],
    ],
    { 'solution.py': `from turtle import *\nimport random\n${square}${roll}` },
  );
  expect(checks[6]).toMatchObject({ did: 'broken()', expected: '5', line: 14 });
});

test('a program that asks a question of its own before it can be played is left for the marker', async () => {
  const source = `from turtle import *
title(input('Your name? '))
onkey(lambda: write('Up'), 'Up'), listen(), done()
`;
  await expectVerdicts(source, [
    [`do: 'key Up', shows: Up`, null, 'asks a question'],
    [`do: 'key Up', input: Ann, shows: Up`, true, 'Up'],
    [`do: 'key Up', input: [], shows: Up`, false, 'EOFError'],
  ]);
});

test('a script plays a window, and a check reads its widgets', async () => {
  const source = `import tkinter as tk
root = tk.Tk()
label = tk.Label(root, text='Score: 0')
label.pack()
tk.Button(root, text='Add', command=lambda: label.config(text='Score: 10')).pack()
root.mainloop()`;
  const [check] = await expectVerdicts(source, [
    [`do: 'press Add', shows: 'Score: 10'`, true, 'shows'],
    [`do: 'press Add', shows: 'Score: 1'`, false, 'does not show'],
    [`do: 'press Go', shows: 'Score: 10'`, false, 'nothing on the window says "Go"'],
  ]);
  expect(check.figures?.[0].window?.widgets.map(({ text }) => text)).toContain('Score: 10');
});

test('an error that spoils nothing expected costs nothing, and a file that Python cannot read is open', async () => {
  const rows = (passed: boolean | null, words: string): [string, boolean | null, string][] => [
    [`prints: 'Hello'`, passed, words],
    ['use: runs', false, 'Line 2: '],
  ];
  await expectVerdicts('print("Hello")\n1 / 0', rows(true, 'prints'));
  await expectVerdicts('print("Hello")\ndef (', rows(null, 'cannot read the file. Line 2'));
});

test('checks.py starts, plays and measures a program, and its own faults are no student’s', async () => {
  const source = `from turtle import *
def blocks(count):
    for index in range(count):
        teleport(100 * index, 50); dot(40, 'red' if index else 'navy')
def broken(): raise ValueError('no')
onkey(lambda: write('Jumped'), 'space')
listen()`;
  const checks = `from checking import *
def measures(student):
    picture = student.call('blocks(3)').picture
    first, second, third = picture.parts()
    assert (first.box.x, first.box.y, first.box.top, first.box.width) == (0, 50, 70, 40), first.box
    assert picture.colours == ['red', 'navy'] and picture.colour_at(0, 50) == '#000080'
    assert 1200 < picture.ink(Box(-30, 0, 30, 100)) < 1300 and not picture.within(Box(0, 0, 300, -100))
    assert second.looks_like(third) and not second.looks_like(third, moved=False) and first.difference(second) == 1
    assert picture.looks_like(model.call('blocks(3)').picture, moved=False)
def plays(student):
    assert student.start().do('key space').picture.texts == ['Jumped']
    assert student.call('{1: [(2.5, None)]}').value == {1: [(2.5, None)]}
def counts(student, count):
    assert len(student.call('blocks(2)').picture.parts()) == count, 'Wrong <b>count</b>.'
def meets_an_error(student): student.call('broken()')
def is_mistaken(student): return studnet
def doubts(student): unsure('Look at it.')
def gives_a_share(student): return 0.25
`;
  const verdicts = await expectVerdicts(
    source,
    [
      ['python: measures', true, ''],
      ['python: plays', true, ''],
      [`python: counts, args: '3'`, false, 'Wrong <b>count</b>.'],
      ['python: meets_an_error', false, 'Line 5: ValueError: no'],
      ['python: is_mistaken', null, 'checks.py:16: NameError'],
      ['python: doubts', null, 'Look at it.'],
      ['python: gives_a_share', false, '25%'],
    ],
    { 'checks.py': checks, 'solution.py': source.replace('ValueError', 'KeyError') },
  );
  expect(verdicts[2]).toMatchObject({ did: 'blocks(2)', figures: [{ caption: 'blocks(2)' }] });
});

test('mistakes that only Python can find are refused with their lines, before any student is run', async () => {
  const marker = await markerOf(
    [
      `call: 'f(', returns: '1'`,
      `call: 'f()', returns: 'yes'`,
      `call: 'f()', likeModel: returns`,
      'python: one_thnig',
      `python: one_thing, args: '1'`,
    ],
    { 'checks.py': 'def one_thing(student): pass' },
  );
  const { problems } = await marker.ready().catch((error) => error);
  expect(problems.map(({ line, message }) => [line, message])).toEqual(
    ['"call" is not Python', `"'yes'"`, 'the model fails this. NameError', 'Did you mean "one_thing"?', 'too many'].map(
      (words, index) => [8 + index, expect.stringContaining(words)],
    ),
  );
  const unreadable = await markerOf(['python: one_thing'], { 'checks.py': '\ndef one_thing(student) pass' });
  await expect(unreadable.ready()).rejects.toThrow('checks.py:2: SyntaxError');
});
