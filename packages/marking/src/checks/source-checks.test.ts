import { expect, test } from 'vitest';
import { judgeAvoids } from './avoids.ts';
import { judgeKeeps, partsToKeep } from './keeps-template.ts';

test.each([
  ['sets', 'x = 1\nseen = set()', 2],
  ['sets', "x = [\n  1,\n  {'a', 'b'},\n]", 3],
  ['sets', 'x = {n for n in a[1:]}', 1],
  ['sets', "x = {}\ny = {'a': 1}\nvar.set(3)\nreset()\n# set()\nz = '{1, 2} set()'\ndef set(x): pass"],
  ['dictionaries', 'x = {}', 1],
  ['dictionaries', '"""\nA {doc: string}\n"""\nx = dict(a=1)', 4],
  ['dictionaries', "x = {a[1:]}\nprint(f'{x:3}', '{}'.format(1))"],
  ['recursion', 'def f(n):\n    if n:\n        return f(n - 1)', 3],
  ['recursion', 'def f(n): return g(n)\ndef g(n):\n\treturn f(n)', 1],
  ['recursion', 'class A:\n    def f(self):\n        self.f()', 3],
  ['recursion', 'def f():\n    g()\ndef g():\n    canvas.after(9, f)\n    canvas.after(9, lambda: g())\nf()'],
  ['recursion', 'class A:\n    def draw(self):\n        draw()\n        self.pen.draw()\ndef draw(): pass'],
  ['loops', 'before = 1\nwhile x: pass', 2],
  ['while', 'for x in y: meanwhile = 1'],
  ['comprehensions', 'for x in [1]:\n    y = [z for z in x]', 2],
  ['itertools', 'import os\nfrom itertools import permutations', 2],
  ['turtle', 'turtle = 3\ndata.turtle = 4'],
  ['sort', 'a = sorted(b)\na.sort()', 2],
  ['sum', 'def sum(a): pass\nsum([1])'],
  ['sets', 'print "old"\nx = set(\n', 2],
])('%s in %j', (what, source, line?: number) => {
  const { passed, line: found } = judgeAvoids(source, [what]);
  expect([passed, found]).toEqual([line === undefined, line]);
});

test('what the template uses is not held against a student', () => {
  const template = "COLOURS = {'a': 1}\ndef work():\n    pass";
  expect(
    judgeAvoids('COLOURS = { "a": 1 }  # given\ndef work():\n    return 1', ['dictionaries'], template).passed,
  ).toBe(true);
  expect(judgeAvoids(`${template}\n    seen = {}`, ['dictionaries'], template)).toMatchObject({
    line: 4,
    came: 'seen = {}',
  });
});

const template = `SIZE = 300
answer = []
NAMES = ['a b',
         'c']
def frame():
    """Draws the frame."""
    forward(SIZE)
    left(90)
def draw():
    print('Write me')
def extra():
    return 42 # replace this
`;
const kept = partsToKeep({ template, defines: ['draw'] }, {});

test('a student may fill in the stubs, and change spaces, comments and quotes', () => {
  const own =
    'SIZE=300\r\nanswer = [1]\r\nNAMES = ["a b", "c",]\r\ndef frame():\r\n\t# Mine\r\n\tforward( SIZE )\r\n\tleft(90)\r\ndef draw(): dot()';
  expect([[...kept.keys()], judgeKeeps(own, kept).passed]).toEqual([['SIZE', 'NAMES', 'frame'], true]);
});

test.each([
  ['left(90)', 'left(91)', 'frame is changed.', 8],
  ['left(90)', 'left(90)\n    dot()', 'frame is changed.', 9],
  ["'a b'", "'ab'", 'NAMES is changed.', 3],
  ['SIZE = 300', '', 'SIZE is not in the file.', undefined],
])('%s may not become %j', (from, to, detail, line) => {
  expect(judgeKeeps(template.replace(from, to), kept)).toEqual({ passed: false, detail, line });
});
