import { readdirSync, readFileSync } from 'node:fs';
import { boundsOf, measureText } from '@tortile/core';
import { expect, test } from 'vitest';
import { Canvas, defaultWindow, drawingScene, type Item, itemNode } from './index.ts';
import { sources } from './runtime/sources.generated.ts';

const line = (coords: number[], width = 2): Item => ({ type: 'line', coords, colour: '#ff0000', width });

test('the origin is the window’s centre, or the world’s', () => {
  const drawing = { ...defaultWindow, width: 200, height: 100, items: [line([0, 0, 0, 0], 10)] };
  expect(boundsOf(drawingScene(drawing).root)).toEqual({ x: 95, y: 45, width: 10, height: 10 });
  expect(boundsOf(drawingScene({ ...drawing, centre: { x: 90, y: -40 } }).root)).toMatchObject({ x: 5, y: 85 });
});

test('fit brings in what lies outside the window, and takes an empty one', () => {
  const drawing = { ...defaultWindow, width: 400, height: 400, items: [line([5000, 0, 5000, 0], 10)] };
  expect(boundsOf(drawingScene(drawing, { fit: true }).root)).toEqual({ x: 10, y: 10, width: 380, height: 380 });
  expect(boundsOf(drawingScene({ ...drawing, items: [] }, { fit: true }).root)).toBeUndefined();
});

test('a fill is even-odd, and a thin line covers whole pixels', () => {
  expect(itemNode({ type: 'polygon', coords: [0, 0, 9, 0, 0, 9], fill: '#000000', width: 1 })).toMatchObject({
    fillRule: 'evenodd',
  });
  expect(itemNode(line([0, 0, 9, 0], 1))).toMatchObject({ coords: [0.5, 0.5, 9.5, 0.5], cap: 'round', join: 'round' });
});

test('lines of text share a left edge, and end above the turtle', () => {
  const style = { colour: '#000000', size: 100, bold: false, italic: false, underline: false };
  const x = -measureText('a long one', { size: 100 }) / 2;
  expect(itemNode({ type: 'text', text: 'a long one\nshort', x: 0, y: 0, align: 'centre', ...style })).toMatchObject({
    children: [
      { x, y: expect.closeTo(-136) },
      { x, y: -21 },
    ],
  });
});

test('a canvas keeps places for items that come later', () => {
  const canvas = new Canvas();
  canvas.apply({ type: 'raise', id: 1 });
  canvas.apply({ type: 'set', id: 2, item: line([2, 2]) });
  canvas.apply({ type: 'set', id: 1, item: line([1, 1]) });
  const before = canvas.drawing();
  canvas.apply({ type: 'extend', id: 2, coords: [3, 3] });
  canvas.apply({ type: 'lower', id: 2 });
  expect(canvas.drawing().items).toEqual([line([2, 2, 3, 3]), line([1, 1])]);
  expect(before.items).toEqual([line([1, 1]), line([2, 2])]);
});

test('the embedded Python is that of python/ (run "pnpm format:python" after a change)', () => {
  const folder = new URL('../python/', import.meta.url);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.py'));
  const textOf = (path: string) => readFileSync(new URL(path, folder), 'utf8').replaceAll('\r\n', '\n');
  expect(sources).toEqual(Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), textOf(path)])));
});
