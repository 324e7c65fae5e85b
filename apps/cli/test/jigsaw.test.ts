import { fileURLToPath } from 'node:url';
import { scene } from '@tortile/core';
import { pictures } from '@tortile/jigsaw';
import { fileNames } from '@tortile/read';
import { renderPng } from '@tortile/render-png';
import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { folderWith } from './run.ts';

const exampleClass = fileURLToPath(new URL('../../../examples/lists', import.meta.url));
const words = (line: string) => line.split(' ');

async function pixelsOf(png: Buffer) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return {
    width: image.width,
    at: (x: number, y: number, side: number) => context.getImageData(x, y, side, side).data,
  };
}

const differing = (a: Uint8ClampedArray, b: Uint8ClampedArray, by: number) =>
  a.reduce((count, value, i) => count + Number(Math.abs(value - b[i]) > by), 0);

test.each(pictures)('$name covers its page, and none of 384 pieces is one flat colour', async (picture) => {
  const { at } = await pixelsOf(Buffer.from(await renderPng(scene(picture, [picture.draw()]), { scale: 0.32 })));
  const poor = [];
  for (let cell = 0; cell < 24 * 16; cell++) {
    const pixels = at((cell % 24) * 12, Math.floor(cell / 24) * 12, 12);
    const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) => pixels.filter((_, i) => i % 4 === channel));
    const contrast = Math.max(...[red, green, blue].map((values) => Math.max(...values) - Math.min(...values)));
    if (contrast < 12 || Math.min(...alpha) < 250) poor.push(cell);
  }
  expect(poor).toEqual([]);
});

test('without outlines the solution has no seam: no background shows through it', async () => {
  const folder = folderWith();
  const solution = folder.tortile(words('jigsaw render --no-outline --no-guides -o - --format json')).json();
  const [dark, light] = await Promise.all(
    ['#000000', '#ffffff'].map((background) =>
      pixelsOf(
        folder.tortile(words('render - -o - --format png --scale 0.37'), JSON.stringify({ ...solution, background }))
          .bytes,
      ),
    ),
  );
  expect(differing(dark.at(38, 38, 220), light.at(38, 38, 220), 2)).toBe(0);
  expect(differing(dark.at(0, 0, 30), light.at(0, 0, 30), 2)).toBe(30 * 30 * 3);
});

test('a piece looks the same anywhere, and a file’s solution letters it', async () => {
  const solution = "solution = [['A', 'Top left'], ['B', 'Top right'], ['C', 'Bottom left'], ['D', 'Bottom right']]";
  const folder = folderWith({
    'class/own.py': `${solution}\ndraw_attempt([['A', 'In box']])`,
    'class/plain.txt': 'B, top left',
  });
  expect(folder.tortile(words('jigsaw render class -o out --no-guides')).code).toBe(0);
  const [own, plain] = await Promise.all(
    ['own/draw_attempt', 'plain/attempt'].map((name) => pixelsOf(folder.read(`out/${name}.png`))),
  );
  expect(own.width).toBe(1400);
  expect(differing(own.at(890, 240, 420), plain.at(90, 90, 420), 8)).toBe(0);
  expect(differing(own.at(90, 90, 300), plain.at(90, 90, 300), 8)).toBeGreaterThan(100_000);
});

test('one command draws the course’s 34 sets and their sheet', () => {
  const folder = folderWith();
  const run = folder.tortile(words('jigsaw render --all -o course --sheet sheet.svg --scale 0.1'));
  expect(run).toMatchObject({ code: 0, stderr: '' });
  expect(folder.list('course')).toEqual(Array.from({ length: 34 }, (_, i) => `attempt_${`${i}`.padStart(2, '0')}.png`));
  expect(folder.read('sheet.svg').toString()).toContain('<title>attempt_33</title>');
});

test('check reads a class, and an unsolved attempt is no failure', () => {
  const run = folderWith().tortile(['jigsaw', 'check', exampleClass, '--json']);
  const { attempts, errors } = run.json();
  expect([run.code, run.stderr, errors]).toEqual([0, '', []]);
  expect(attempts.filter(({ solved }: { solved: boolean }) => solved)).toMatchObject([
    { name: 'solution' },
    { name: 'attempt_03' },
    { name: 'solution' },
  ]);
  expect(attempts.at(-1)).toEqual({
    file: expect.stringMatching(/jigsaw\.csv$/),
    name: 'attempt',
    solved: false,
    problems: [
      'Piece A is missing: it is marked X at the bottom left.',
      'Piece C is misplaced: it is in the box, and belongs at the bottom right.',
    ],
    placements: [
      { piece: 'B', place: 'top-left', missing: false },
      { piece: 'D', place: 'top-right', missing: false },
      { piece: 'A', place: 'bottom-left', missing: true },
      { piece: 'C', place: 'box', missing: false },
    ],
  });
});

test('--csv has a row for each attempt and each error, and no formulas', () => {
  const run = folderWith({ 'a.json': '{"=1+1": [], "bad": [["A", "Top lfet"]]}' }).tortile(
    words('jigsaw check a.json gone.py --csv'),
  );
  expect(run.code).toBe(2);
  expect(run.stdout.trim().split('\n')).toEqual([
    'file,name,solved,problems,error,warnings',
    expect.stringMatching(/^a\.json,"'=1\+1",false,"Piece A is absent/),
    expect.stringMatching(/^gone\.py,,,,there is no such file/),
    expect.stringMatching(/^a\.json,bad,,,"line 1, column 28: unknown place/),
  ]);
});

test('a mistyped attempt names its place, and damages nothing', () => {
  const folder = folderWith({ 'a.csv': 'Piece A,Top left\nPiece B,Top rihgt', 'old.png': 'kept' });
  const run = folder.tortile(words('jigsaw render a.csv -o old.png'));
  expect([run.code, run.stderr]).toEqual([2, 'a.csv:2:9: unknown place "Top rihgt". Did you mean "Top right"?\n']);
  expect([folder.list(), folder.read('old.png').toString()]).toEqual([['a.csv', 'old.png'], 'kept']);
});

test('in a class, one bad file or set does not stop the rest, and names stay in their folder', () => {
  const folder = folderWith({
    'in/ann/work.json': '{"../../up": [], "Same": [], "same": [], "bad": [["Q", "box"]]}',
    'in/ann/README.txt': 'It draws a cat.',
    'in/bo.py': 'import turtle',
    'in/cy.zip': '',
    'in/.hidden.py': '',
  });
  const run = folder.tortile(words('jigsaw render in --all -o out --format svg'));
  expect(run.code).toBe(2);
  expect(run.stderr).toMatch(
    /cy\.zip: warning: skipped.*\n.*README\.txt: warning: skipped.*\n.*bo\.py: no attempt.*\n.*work\.json:1:\d+: unknown piece "Q".*\n$/,
  );
  expect([folder.list(), folder.list('out'), folder.list('out/ann')]).toEqual([
    ['in', 'out'],
    ['ann'],
    ['Same.svg', '__.._up.svg', 'same-2.svg'],
  ]);
});

test.each([
  ['two.json -o a.png', 'there are 2 sets: one and two'],
  ['two.json --all -o a.png', 'need a folder'],
  ['two.json --set one -o two.json', 'would overwrite the input'],
  ['--picture gardn -o a.png', 'Did you mean "garden"?'],
])('render %s is refused', (line, message) => {
  const folder = folderWith({ 'two.json': '{"one": [], "two": []}' });
  expect(folder.tortile(words(`jigsaw render ${line}`))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(folder.list()).toEqual(['two.json']);
});

test('file names are safe and distinct', () => {
  expect(fileNames(['a/b', 'a_b', 'A_B', 'a_b-2', '..', '', 'CON', 'é'.repeat(300)])).toEqual([
    'a_b-3',
    'a_b',
    'A_B-4',
    'a_b-2',
    '_',
    '_-2',
    '_CON',
    'é'.repeat(100),
  ]);
});

test.each(['-o a.svg', '--sheet a.svg', '--all -o . --format svg'])('--editable-text counts with %s', (flags) => {
  const folder = folderWith({ 'in.py': "a = [['Piece A', 'Top left']]" });
  const drawn = (extra: string[]) => {
    expect(folder.tortile([...words(`jigsaw render in.py ${flags}`), ...extra]).code).toBe(0);
    return folder.read('a.svg').toString();
  };
  expect(drawn([])).not.toContain('<text');
  expect(drawn(['--editable-text'])).toContain('<text');
});
