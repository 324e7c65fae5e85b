import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { zipOf } from '../../../test/zip.ts';
import { interruptAfter } from './interrupt.ts';
import { folderWith } from './run.ts';

const dotIn = (colour: string) =>
  `from turtle import *\nsetup(200, 100)\nht(); up(); goto(50, 20); dot(20, "${colour}")\n`;

/** The size of a PNG, and its colour where `dotIn` draws. */
async function look(png: Buffer) {
  const picture = await loadImage(png);
  const context = createCanvas(picture.width, picture.height).getContext('2d');
  context.drawImage(picture, 0, 0);
  return `${picture.width}x${picture.height} ${context.getImageData(150, 30, 1, 1).data.slice(0, 3)}`;
}

test('a program is drawn with the files beside it, and prints as text', async () => {
  const folder = folderWith({
    'art/a.py': `${dotIn('red')}from parts import word\nprint word, raw_input(), open("notes/n.txt").read(), "\\x1b[2J"\nbgpic("Flag.GIF")`,
    'art/parts.py': 'word = 7 / 2',
    'art/notes/n.txt': 'noted',
    'art/flag.gif': readFileSync(new URL('../../../test/fixtures/turtle/flag.gif', import.meta.url)),
    'art/a.png': 'from an earlier run',
  });
  const run = folder.tortile(['turtle', 'art/a.py', '-o', 'art/a.png', '--input', 'yes']);
  expect(run).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^3 yes noted /),
    stderr: 'art/a.py: read as Python 2.\n',
  });
  expect(run.stdout).not.toContain('\x1b');
  expect(await look(folder.read('art/a.png'))).toBe('200x100 255,0,0');
});

test('an error has its place and its calls, and the picture so far is written', async () => {
  const folder = folderWith({ 'house.py': `${dotIn('blue')}def wall():\n    foward(5)\nprint("hi")\nwall()` });
  const run = folder.tortile(['turtle', 'house.py', '-o', 'h.png', '--json']);
  const message = "name 'foward' is not defined. Did you mean 'forward'?";
  expect(run).toMatchObject({
    code: 2,
    stderr: `house.py:5: NameError: ${message}\n  in wall, called from house.py:7\n`,
  });
  expect(run.json()).toMatchObject({
    python: 3,
    width: 200,
    height: 100,
    items: 1,
    output: 'hi\n',
    stopped: null,
    error: { type: 'NameError', message, line: 5 },
  });
  expect(await look(folder.read('h.png'))).toBe('200x100 0,0,255');
});

test('a syntax error writes nothing, and stdout can carry the picture', () => {
  const folder = folderWith();
  expect(folder.tortile(['turtle', '-', '-o', 'a.svg'], 'for i in range(4)\n  pass')).toMatchObject({
    code: 2,
    stderr: "stdin:1: SyntaxError: expected ':'\n",
  });
  expect(folder.list()).toEqual([]);
  const run = folder.tortile(['turtle', '-', '-o', '-', '--format', 'json', '--size', '300x200'], 'print("aside")');
  expect([run.json(), run.stderr]).toMatchObject([{ width: 300, height: 200 }, 'aside\n']);
});

test('an endless drawing that is too much for the renderer keeps its start', async () => {
  const folder = folderWith({ 'a.py': `${dotIn('red')}goto(-50, 0); down()\nwhile True: circle(20)` });
  const run = folder.tortile('turtle a.py -o a.png --point-limit 50000 --work-limit 0.01'.split(' '));
  expect(run).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/a.py:5: stopped at.*\n.*The picture has the first \d+ of/),
  });
  expect(await look(folder.read('a.png'))).toBe('200x100 255,0,0');
});

test('bad usage is refused', () => {
  const folder = folderWith({ 'a.py': '', 'b.py': '', 'notes/a.txt': '' });
  for (const [words, message] of [
    [['missing.py'], 'no such file'],
    [['a.py', '-o', 'a.jpg'], 'cannot tell the format'],
    [['a.py', 'b.py', '-o', 'a.png'], 'need a folder'],
    [['a.py', '--python', '4'], '2, 3'],
    [['notes', '-o', 'out'], 'no Python files'],
  ] as const) {
    expect(folder.tortile(['turtle', ...words])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
});

test('in a class, each fault costs one student a row, and the others nothing', async () => {
  const folder = folderWith({
    'given.py': 'colour = "green"',
    'class.zip': await zipOf({
      'ann_1_11_art.py': `from own import *\nfrom given import colour\ndot(20, colour)`,
      'ann_1_12_own.py': dotIn('red'),
      'bo_LATE_2_21_art.py': `${dotIn('blue')}while True: print("again")`,
      'cy_3_31_art.py': 'import own',
      'di_4_41_screenshot.png': 'a picture',
      'ed_5_51_art.py': 'raise Exception("x\\nann.py:1: forged")',
    }),
  });
  const run = folder.tortile(
    'turtle class.zip -o out --sheet all.png --with given.py --output-limit 12 --json'.split(' '),
  );
  expect(run.code).toBe(2);
  expect(run.json().programs.map(({ student, stopped, error }) => [student, stopped, error?.type])).toEqual([
    ['ann', null, undefined],
    ['bo', 'output', 'LimitError'],
    ['cy', null, 'ModuleNotFoundError'],
    ['di', null, 'InputError'],
    ['ed', null, 'Exception'],
  ]);
  expect(run.stderr).toMatch(/bo_LATE_2_21_art.py:4: stopped at the limit of 12 characters printed.*--output-limit/);
  expect(run.stderr).not.toMatch(/^ann/m);
  expect(folder.list('out')).toEqual(['ann.png', 'bo.png', 'cy.png', 'ed.png']);
  expect([await look(folder.read('out/ann.png')), await look(folder.read('out/bo.png'))]).toEqual([
    '200x100 0,128,0',
    '200x100 0,0,255',
  ]);
  expect(folder.has('all.png')).toBe(true);
});

test('loose files are drawn, but for their helpers, and see only those', () => {
  const folder = folderWith({
    'in/a.py': 'import b',
    'in/b.py': 'import c',
    'in/c.py': '',
    'in/d.py': 'import os; print(os.listdir())',
  });
  const { programs } = folder.tortile(['turtle', 'in', '--json']).json();
  expect(programs).toMatchObject([
    { student: 'a', error: null },
    { student: 'd', output: "['d.py']\n" },
  ]);
});

test('a batch says how it found its students, and counts no program that died as drawn', () => {
  const folder = folderWith({
    'in/ann/a.py.txt': dotIn('red'),
    'in/ann/env/pyvenv.cfg': '',
    'in/ann/env/bin/tool.py': '',
    'in/bo/a.py': `${dotIn('red')}1 / 0`,
    'in/cy/.DS_Store': '',
  });
  const { stdout, stderr } = folder.tortile(['turtle', 'in', '-o', 'out', '--format', 'svg']);
  expect(stderr).toMatch(/^Found 3 students, by subfolder\./);
  expect(stdout).toBe('Drew 1 of 2 programs in out; 1 stopped at an error or a limit; 1 student sent none\n');
  expect(folder.list('out')).toEqual(['ann.svg', 'bo.svg']);
});

test.skipIf(process.platform === 'win32')('Ctrl-C keeps what is finished, and leaves no process', async () => {
  const folder = folderWith({
    // With a module to read as well, the first program is the last to be ready. It must still be the first to start.
    'in/a.py': 'import art',
    'in/art.py': dotIn('red'),
    'in/b.py': 'while True: pass',
    'in/c.py': 'import itertools; sum(itertools.count())',
  });
  await interruptAfter('out/a.png', folder, ['turtle', 'in', '-o', 'out', '--time-limit', '100']);
  expect(folder.list('out')).toEqual(['a.png']);
});
