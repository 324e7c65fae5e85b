import { afterAll, describe, expect, test } from 'vitest';
import { describeError, type RunOptions } from '../index.ts';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const programOf = (source: string | Uint8Array, others = {}) => ({
  main: 'a.py',
  files: { 'a.py': source, ...others },
});
const run = (source: string | Uint8Array, options: RunOptions = {}, others = {}) =>
  sandbox.run(programOf(source, others), { ...options, limits: { seconds: 100, ...options.limits } });
const start = 'from turtle import *\nht(); fd(10)\n';
const firstLine = { type: 'line', coords: [0, 0, 10, 0], colour: '#000000', width: 1, line: 2 };

describe('errors', () => {
  test('have the program’s own calls, a suggestion, and the picture so far', async () => {
    const helper = 'from turtle import *\ndef roof():\n    foward(5)\n';
    const result = await run(
      `${start}from parts import roof\ndef house():\n    roof()\nhouse()`,
      {},
      { 'parts.py': helper },
    );
    expect(describeError(result.error!)).toBe(
      "parts.py:3: NameError: name 'foward' is not defined. Did you mean 'forward'?\n" +
        '  in roof, called from a.py:5\n  in house, called from a.py:6',
    );
    expect(result).toMatchObject({ python: 3, started: true, stopped: null, drawing: { items: [firstLine] } });
  });

  test('are located, whatever the program does', () =>
    sandbox.session(programOf(`${start}def go(code): exec(code, globals())`), async (session) => {
      for (const [code, type, message] of [
        ['import pygame.locals', 'ModuleNotFoundError', /^pygame is not available here/],
        ['import helper', 'ModuleNotFoundError', /put it beside the program/],
        ['def f(): f()\nf()', 'RecursionError', /maximum recursion depth/],
        [
          'import sys; sys.setrecursionlimit(10**7)\nclass A:\n def __repr__(a): return repr(a)\nrepr(A())',
          'RecursionError',
          /./,
        ],
        ['print(input("Name? "))', 'EOFError', /no answer/],
        ['raise KeyboardInterrupt', 'KeyboardInterrupt', /^$/],
        ['import posix; posix._exit(0)', 'SystemError', /Python itself/],
        ['class E(Exception):\n def __str__(e): 1 / 0\nraise E', 'E', /failed/],
        ['f = open("big", "w")\nwhile True: f.write("x" * 10**6)', 'OSError', /No space left/],
      ] as const) {
        const result = await session.run({ python: 3, call: { name: 'go', argument: JSON.stringify(code) } });
        expect(result.error, code).toMatchObject({ type, message: expect.stringMatching(message), line: 3 });
        expect(result.drawing.items, code).toEqual([firstLine]);
      }
    }));

  test.each([
    ['a Python 3 file', `${start}if True\n    pass`, { python: 3, error: { type: 'SyntaxError', line: 3, column: 8 } }],
    [
      'a Python 2 file',
      'print "a"\nif 1:\n    a = 1\n  b = 2',
      { python: 2, error: { type: 'IndentationError', line: 4 } },
    ],
    ['a file of over 1 MB', '#'.repeat(1_000_001), { error: { message: expect.stringContaining('at most 1 MB') } }],
    ['a zip', Buffer.from('PK\x03\x04\x14\0\0\0\x08\0'), { error: { message: expect.stringMatching(/zip/i) } }],
  ])('%s that cannot be read does not start', async (_, source, expected) => {
    expect(await run(source)).toMatchObject({ started: false, drawing: { items: [] }, ...expected });
  });
});

describe('limits keep the picture, and name the line', () => {
  test.each([
    ['time', 'while True:\n  try:\n    while True: pass\n  except: pass', { seconds: 1 }, expect.toBeOneOf([3, 4, 5])],
    ['time', 'import itertools\nsum(itertools.count())', { seconds: 1 }, 4],
    ['memory', 'kept = []\nwhile True: kept.append("x" * 10**6)', { megabytes: 100 }, 4],
    ['points', 'color("red")\nwhile True: circle(50)', { points: 1000 }, 4],
    ['output', 'while True:\n  try: print("spam")\n  except BaseException: pass', { output: 1002 }, 4],
  ])('%s: %j', async (stopped, code, limits, line) => {
    const result = await run(start + code, { limits });
    expect(result).toMatchObject({ stopped, error: { type: 'LimitError', line } });
    expect(result.drawing.items[0]).toEqual(firstLine);
    expect(result.output).toBe(stopped === 'output' ? `${'spam\n'.repeat(200)}sp` : '');
  });

  test('points that were rubbed out do not count', async () => {
    expect(
      (await run(`${start}for _ in range(100): clear(); circle(50)`, { limits: { points: 100 } })).error,
    ).toBeNull();
  });

  test('a session has a limit for all its runs', async () => {
    const results = await sandbox.session(
      programOf('while True: pass'),
      (session) => Promise.all([session.run(), session.run()]),
      { seconds: 0.3 },
    );
    for (const result of results) expect(result.error?.message).toContain('0.3 s for all its runs');
  });
});

test('nothing waits, and exit ends a program well', async () => {
  const result = await run(
    `${start}import sys, time
began = time.time()
time.sleep(3600)
ontimer(lambda: print('timer'), 5000); onkey(bye, "q"); listen(); done(); exitonclick()
print(input("Name? "), numinput("", "", maxval=9), textinput("", ""), textinput("", ""), time.time() - began >= 3600)
sys.exit(3)
fd(99)`,
    { answers: ['Zoë', '12', '7', 'red'] },
  );
  expect(result).toMatchObject({
    error: null,
    output: 'timer\nName? Zoë 7.0 red None True\n',
    drawing: { items: [firstLine] },
  });
  expect(result.warnings.map(({ line, message }) => `${line}: ${message}`)).toEqual([
    expect.stringMatching(/^7: 12 is too large/),
    expect.stringMatching(/^7: a question had no answer/),
  ]);
});

test('world coordinates scroll as in Tk, and the canvas can turn text', async () => {
  const { drawing } = await run(`from turtle import *
setup(800, 600); setworldcoordinates(-1, -3, 9, 1); ht()
getcanvas().create_text(5, 100, {"text": "Q"}, anchor="nw", angle=180, font=("Arial", -20), fill="red")`);
  // Tk's view starts at (-93, -160) here, and at (-401, -301) when the origin is at its centre.
  expect(drawing.centre).toEqual({ x: 308, y: 141 });
  // A line of this font is 24 px high in Tk.
  expect(drawing.items).toMatchObject([
    { text: 'Q', x: 5, y: 76, angle: 180, align: 'left', size: 20, colour: '#ff0000' },
  ]);
});

test('an empty file draws an empty window, with a warning', async () => {
  expect((await run(' \r\n')).warnings).toEqual([{ file: 'a.py', line: 1, message: 'the file is empty.' }]);
  expect(await run('')).toMatchObject({ error: null, started: true, drawing: { width: 960, height: 900, items: [] } });
});

test('the same seed gives the same run, even after seed() and in the order of a set', async () => {
  const source = 'import random\nprint(random.random())\nrandom.seed()\nprint(random.randint(0, 1e9), {*"abcdefgh"})';
  const [one, two, other] = await Promise.all([run(source, { seed: 42 }), run(source, { seed: 42 }), run(source)]);
  // From CPython: random.seed(42); random.random()
  expect(one.output).toMatch(/^0\.6394267984578837\n\d+ \{/);
  expect(two.output).toBe(one.output);
  expect(other.output.split('\n')[1]).not.toBe(one.output.split('\n')[1]);
});

test.each([
  ['UTF-8 with a BOM and CRLF', Buffer.from('\ufeff# é\r\nprint("é", 1/2)\r\n')],
  ['UTF-16', Buffer.from('\ufeffprint("é", 1/2)\r\n', 'utf16le')],
  ['Windows-1252, undeclared', Buffer.from('# caf\xe9\nprint("\xe9", 1/2)\n', 'latin1')],
  ['Mac Roman, declared', Buffer.from('# coding: mac-roman\nprint("\x8e", 1/2)\n', 'latin1')],
])('a file in %s reads like a clean one', async (_, bytes) => {
  expect(await run(bytes)).toMatchObject({ python: 3, error: null, output: 'é 0.5\n' });
});

test.each([
  ['runs under both', 'print(1/2)', { python: 3, output: '0.5\n' }],
  ['raises under 3 only', 'print(range(5/2))', { python: 2, output: '[0, 1]\n', error: null }],
  [
    'has a fault and Python 3 syntax',
    'print(f"{1}")\nrange(5/2)',
    { python: 3, error: { type: 'TypeError', line: 2 } },
  ],
  ['has a fault and Python 2 names', 'xrange(2)\n\n1/0', { python: 2, error: { type: 'ZeroDivisionError', line: 3 } }],
])('the version of a file that %s', async (_, source, expected) => expect(await run(source)).toMatchObject(expected));

describe('a session', () => {
  const source = `${start}import math, turtle, builtins, os
from parts import seen
solution = [["A", ("B", 1.5)], None, {}]
def draw(sides):
    seen.append(sides)
    print(seen, math.pi > 3, os.path.exists("note.txt"), len("ab"))
    open("note.txt", "w").close()
    math.pi = math.cos = turtle.Turtle.forward = builtins.len = builtins.isinstance = None
    left(90); fd(sides)
def main():
    draw(misspelt)
    fd(1)
main()
print("end")`;

  test('replaces the call’s argument, marks its items, and starts afresh each time', () =>
    sandbox.session(programOf(source, { 'parts.py': 'import json\nseen = []' }), async (session) => {
      const call = { name: 'draw', argument: '20' };
      const whole = await session.run({ python: 3, call, read: ['sol*', 'absent'] });
      expect(whole).toMatchObject({
        error: null,
        output: '[20] True False 2\nend\n',
        call: { line: 13, returned: true },
      });
      expect(whole.drawing.items).toEqual([
        firstLine,
        { ...firstLine, coords: [10, 0, 10, -20], line: 11, inCall: true },
        { ...firstLine, coords: [10, -20, 10, -21], line: 14 },
      ]);
      expect(whole.values).toEqual({ solution: [['A', ['B', 1.5]], null, { repr: '<dict>' }] });
      expect(whole.imports.map(({ module, file, line }) => `${file}:${line} ${module}`).join()).toBe(
        'a.py:1 turtle,a.py:3 math,a.py:3 turtle,a.py:3 builtins,a.py:3 os,a.py:4 parts,parts.py:1 json',
      );
      const short = await session.run({ python: 3, call: { ...call, argument: '5', stopAfter: true } });
      expect(short).toMatchObject({ error: null, stopped: null, output: '[5] True False 2\n' });
      expect(await session.run({ python: 3, call: { name: 'draw' } })).toMatchObject({
        call: null,
        error: { type: 'NameError', line: 13 },
      });
    }));

  test.each([
    ['a decorator', 'def draw(x): print(x); return id\n@draw(1)\ndef f(): pass', 2],
    ['the last line of a statement', 'def draw(x): print(x)\n\f\nif True: [1,\n2,\ndraw(1)]', 5],
    ['a file of old Mac lines', 'def draw(x): print(x)\rpass\rdraw(1)\r', 3],
  ])('finds the call in %s', async (_, program, line) => {
    const result = await run(program, { python: 3, call: { name: 'draw', argument: '7' } });
    expect(result).toMatchObject({ error: null, output: '7\n', call: { line } });
  });

  test('adds the call to a file that makes none, even one that exits', async () => {
    const result = await run('def draw(x): print x\nexit()', { call: { name: 'draw', argument: '["X"]' } });
    expect(result).toMatchObject({ python: 2, output: "['X']\n", call: { line: null, returned: true } });
  });
});

test('close rejects what is unfinished', async () => {
  const second = nodeSandbox({ size: 1 });
  const unfinished = Promise.allSettled([second.run(programOf('while True: pass')), second.run(programOf(''))]);
  setTimeout(() => second.close(), 500);
  expect(await unfinished).toMatchObject([{ reason: { name: 'AbortError' } }, { reason: { name: 'AbortError' } }]);
});
