// Ordinary programs, whose outputs here are those of CPython 3 or 2.7.
import { afterAll, describe, expect, test } from 'vitest';
import { describeError, type Program, type RunOptions } from '../index.ts';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const run = (source: string | Uint8Array, others: Program['files'] = {}, options: RunOptions = {}) =>
  sandbox.run({ main: 'a.py', files: { 'a.py': source, ...others } }, options);

test('a program’s own file hides a library module, but not a built-in one, and the turtle still draws', async () => {
  const own = ['signal.py', 'colorsys.py', 'random.py', 'json/__init__.py', 'time.py', 'os.py', 'turtle.py'];
  const source = `import signal, colorsys, random, json, time, os, turtle
turtle.ht(); turtle.fd(10)
print(*[module.__name__ for module in (signal, colorsys, random, json, time, os, turtle) if hasattr(module, "MINE")])`;
  expect(await run(source, Object.fromEntries(own.map((name) => [name, 'MINE = 1'])))).toMatchObject({
    output: 'signal colorsys random json\n',
    error: null,
    drawing: { items: [{ coords: [0, 0, 10, 0] }] },
  });
});

describe('input with no answer', () => {
  test.each([
    'input("Enter")',
    'wait = input("Enter")',
    'def pause():\n  key = input("Enter")\npause()',
    'def pause(): return input("Enter")\npause()',
    'raw_input("Enter")',
    'input("Enter"); print "",; x = `1`',
  ])('goes on, with a note, where none is used: %j', async (source) => {
    const { output, error, warnings } = await run(`${source}\nprint("on")`);
    expect([output, error, warnings.map(({ message }) => message)]).toEqual([
      expect.stringMatching(/^Enter\n ?on\n$/),
      null,
      [expect.stringMatching(/waits for Enter/)],
    ]);
  });

  test.each([
    'def greet(): print(name)\nname = input()',
    'def f():\n  n = input()\n  return lambda: n\nf()',
    'exec("n = input()")',
    'while True: input()',
  ])('is an EOFError in %j', async (source) => expect((await run(source)).error?.type).toBe('EOFError'));
});

const sum = `x = 1\ntotal = ${Array(1000).fill('x').join(' + ')}`;

test.each([
  ['winsound', 'import winsound as w\nw.Beep(440, 500); w.PlaySound("a.wav", w.SND_ASYNC); print(1)', '1\n'],
  [
    'a deep cache',
    `import functools, sys
@functools.cache
def depth(n): return n and depth(n - 1) + 1
print(depth(900)); sys.setrecursionlimit(10100); print(depth(10900), depth.cache_info(), sys.getrecursionlimit())`,
    '900\n10900 CacheInfo(hits=1, misses=10901, maxsize=None, currsize=10901) 10100\n',
  ],
  [
    'a full cache',
    'from functools import lru_cache\nf = lru_cache(2)(lambda n: print(n, end=" "))\nfor n in 1, 2, 1, 3, 1, 2: f(n)',
    '1 2 3 2 ',
  ],
  ['recursion through sum', 'def f(n): return n and sum(f(k) for k in [n - 1]) + 1\nprint(f(450))', '450\n'],
  [
    'the streams’ bytes',
    `import io, sys
sys.stdout.buffer.write(b"\\xc3"); sys.stdout.buffer.write(b"\\xa9\\n")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print("ü", sys.stdin.buffer.read())`,
    "é\nü b''\n",
  ],
  ['a long sum in Python 2', `${sum}\nprint total`, '1000\n'],
  [
    'exec and eval in Python 2',
    `s = "7 / 2"\nexec('print ' + s)\nd = {}\nexec('x = ') + s in d\ndef f(n): return eval(" n / 2")\nprint(d["x"] + f(5))`,
    '3\n5\n',
  ],
  [
    'chains of comparisons in Python 2',
    'n = None\nprint None <= n < 0, 0 < n < 1 / 0, [1, n] >= [1, 0], 1 < abs(2) < "a", () > []',
    'True False False True True\n',
  ],
])('%s', async (_, source, output) => expect(await run(source)).toMatchObject({ output, error: null }));

test('a long sum can be watched for a call', async () => {
  const result = await run(`${sum}\ndef f(n): print(n)\nf(total)`, {}, { call: { name: 'f' } });
  expect(result).toMatchObject({ output: '1000\n', error: null });
});

test('a guessed encoding is told for each file that runs, and another can be chosen', async () => {
  const hello = Buffer.from('print("\xcf\xf0\xe8\xe2\xe5\xf2")', 'latin1');
  const files = { 'a.py': 'import used', 'used.py': hello, 'unused.py': hello };
  expect(await sandbox.run({ main: 'a.py', files })).toMatchObject({
    output: 'Привет\n',
    warnings: [{ file: 'used.py', message: 'it is not Unicode, and was read as windows-1251 (Cyrillic).' }],
  });
  const chosen = await sandbox.run({ main: 'a.py', files, encoding: 'cp1252' });
  expect(chosen).toMatchObject({ output: 'Ïðèâåò\n', warnings: [] });
});

test.each([
  ['open("a.txt")', 1],
  ['open("a.txt", encoding="cp1251")', 0],
])('a data file in its author’s encoding reads with %s', async (opened, guesses) => {
  const { output, warnings } = await run(`print(${opened}.read())`, { 'a.txt': Buffer.from('cff0e8e2e5f2', 'hex') });
  expect([output, warnings.length]).toEqual(['Привет\n', guesses]);
});

describe('a notebook', () => {
  const runCells = (...sources: string[]) => {
    const cells = sources.map((source) => ({ cell_type: 'code', execution_count: null, source }));
    return sandbox.run({ main: 'a.ipynb', files: { 'a.ipynb': Buffer.from(JSON.stringify({ cells })) } });
  };

  test('runs its cells in order, and has its errors and warnings by cell', async () => {
    const { output, error, warnings } = await runCells(
      '%%writefile parts.py\nSIDE = "5"',
      'import parts\n!ls\ndisplay(parts.SIDE)',
      'def f():\n    1 / 0',
      'f()',
    );
    expect(output).toBe("'5'\n");
    expect(describeError(error!)).toBe(
      'a.ipynb, cell 3, line 2: ZeroDivisionError: division by zero\n  in f, called from a.ipynb, cell 4, line 1',
    );
    expect(warnings).toEqual([{ file: 'a.ipynb', message: expect.stringMatching(/^cell 2, line 2: "!ls"/) }]);
  });

  test('draws with ColabTurtle, from the top left, in white on black', async () => {
    const { drawing, output, error } = await runCells(
      '!pip3 install ColabTurtle\nfrom ColabTurtle.Turtle import *',
      'initializeTurtle(); hideturtle(); forward(50); right(90)\ncolor("rgb(255, 0, 0)"); goto(0, 0); print(heading(), *pos())',
    );
    expect([output, error]).toEqual(['0.0 0 0\n', null]);
    expect(drawing).toMatchObject({
      width: 800,
      height: 500,
      background: '#000000',
      items: [
        { coords: [0, 0, expect.closeTo(0), -50], colour: '#ffffff', width: 4 },
        { coords: [expect.closeTo(0), -50, -400, -250], colour: '#ff0000' },
      ],
    });
  });
});
