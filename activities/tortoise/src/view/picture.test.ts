import { boundsOf, colourNames, hexColour, hitTest, nodesOfType, scene } from '@tortile/core';
import { expect, test } from 'vitest';
import { drawRun, runProgram } from '../index.ts';

const picture = (text, options = {}) => drawRun(runProgram(text.replaceAll('; ', '\n'), options), options);
const drawing = (text, options?) => picture(text, options).root.children.find(({ id }) => id === 'drawing');
const words = (scene) => [...nodesOfType(scene, 'text')].map(({ text }) => text);

test('a classic picture has 4-px lines from the centre, y up, and the triangle', () => {
  const scene = picture('move 50; left 90; move 20');
  const [, { transform, children }, triangle] = scene.root.children;
  expect(scene).toMatchObject({ width: 500, height: 500, background: '#ffffff' });
  expect(transform).toEqual([1, 0, 0, 1, 250, 250]);
  expect(children).toMatchObject([{ coords: [0, 0, 50, 0, 50, -20], stroke: '#000000', strokeWidth: 4 }]);
  expect(triangle.coords.map(Math.round)).toEqual([300, 220, 293, 237, 307, 237]);
});

test('every Tk name draws in its colour', () => {
  const names = colourNames().filter((name) => name !== 'transparent');
  const { children } = drawing(names.map((name) => `color ${name}; move 1; penup; move 1`).join('; '));
  expect(children.map(({ stroke }) => stroke)).toEqual(names.map(hexColour));
});

test.each([
  ['Light Sea Green', '#20b2aa'],
  ['gray 50', '#7f7f7f'],
  ['#3a7', '#33aa77'],
  ['#ffff80000000', '#ff8000'],
  ['rgb 300 128 -4', '#ff8000'],
  ['hsl -120 100 50', '#0000ff'],
])('color %s is %s', (colour, stroke) => {
  expect(drawing(`color ${colour}; move 1`).children).toMatchObject([{ stroke }]);
});

test('the listing has the lines so far, or the latest that fit', () => {
  expect(words(picture('# hi; move 1; move 2', { line: 2 }))).toEqual(['# hi', 'move 1']);
  expect(words(picture('move 1', { listing: false }))).toEqual([]);
  const long = words(picture(Array.from({ length: 99 }, (_, i) => `left ${i}`).join('; ')));
  expect([long.length < 40, long.at(-1)]).toEqual([true, 'left 98']);
});

test('a fill lies under its outline, and shows once it is closed', () => {
  const source = 'fill gold; move 10; penup; goto 0 10; end';
  expect(drawing(source).children).toMatchObject([
    { fill: '#ffd700', data: { verbs: 'MLLZ', coords: [0, 0, 10, 0, 0, -10] } },
    { stroke: '#000000' },
  ]);
  expect(drawing(source, { line: 4 }).children).toMatchObject([{ stroke: '#000000' }]);
  expect(drawing('to f; fill red; arc 9 90; stop; end; end; f').children[0].fill).toBe('#ff0000');
});

test('labels are text or numbers', () => {
  expect(words(picture('label "a # b"; label 0.1 + 0.2; label Hello, you!', { listing: false }))).toEqual([
    'a # b',
    '0.3',
    'Hello, you!',
  ]);
});

test.each(['arc 1000 360', 'penup; goto 900 900; pendown; arc -3 200', 'move 0', 'move 100000', 'move 1e14'])(
  'fitting "%s" fills the picture',
  (source) => {
    const box = boundsOf(drawing(source, { fit: true }));
    expect(Math.min(box.x, box.y)).toBeGreaterThan(0);
    expect(Math.max(box.x + box.width, box.y + box.height)).toBeLessThan(500);
    expect(Math.max(box.width, box.height)).toBeGreaterThan(440);
  },
);

test.each([
  ['fill red; arc 1e9 360; end', [true, true, false, false]],
  ['fill red; goto 1e12 1e12; goto 1e12 -1e12; end', [true, false, false, true]],
  ['penup; goto 0 -1e9; fill red; arc 1e9 360; end', [true, true, true, true]],
])('"%s" fills the right points', (source, expected) => {
  const { children } = drawing(source);
  const fill = scene({ width: 1, height: 1 }, [{ ...children[0], id: 'fill' }]);
  const points = [
    [200, -100],
    [-200, -100],
    [-200, 100],
    [200, 100],
  ];
  expect(points.map(([x, y]) => hitTest(fill, { x, y }) === 'fill')).toEqual(expected);
});

test('a drawing past the limit is refused', () => {
  expect(() => picture('repeat 500001; label 1; end')).toThrow('5,000,000 segments');
  expect(() => picture('to f n; fill red; move 1; if n; f n - 1; end; end; end; f 5000')).toThrow('5,000,000 segments');
});

test.each([
  ['100,000 labels of 200 letters', `repeat 100000\nlabel "${'x'.repeat(200)}"\nend`],
  ['20,000 huge letters', 'fontsize 900\nrepeat 20000\nlabel "x"\nend'],
])('%s are refused with the limit', (_, source) => {
  expect(() => drawRun(runProgram(source))).toThrow(/limit of 5,000,000 segments, where an arc or a letter/);
});
