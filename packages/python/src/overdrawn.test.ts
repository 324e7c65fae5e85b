import { expect, test } from 'vitest';
import type { Item } from './items.ts';
import { withoutRubbedOut } from './overdrawn.ts';

const [black, white] = ['#000000', '#ffffff'];
const line = (colour: string, coords: number[], width = 1): Item => ({ type: 'line', coords, colour, width });
const inked = (...items: Item[]) =>
  withoutRubbedOut(items, white).filter((item) => Object.values(item).includes(black));
const square = [0, 0, 9, 0, 9, 9, 0, 9, 0, 0];

test('a figure drawn again in the background’s colour is gone, whichever way round and in whatever pieces', () => {
  expect(inked(line(black, square), line(white, [0, 0, 0, 9, 9, 9]), line(white, [9, 9, 9, 0, 0, 0], 3))).toEqual([]);
});

test('only what is covered goes', () => {
  expect(inked(line(black, square), line(white, [9, 0, 9, 9]))).toEqual([
    line(black, [0, 0, 9, 0]),
    line(black, [9, 9, 0, 9, 0, 0]),
  ]);
  expect(inked(line(black, square, 3), line(white, square))).toHaveLength(1);
  expect(inked(line(white, square), line(black, square), line(white, [50, 50, 60, 60]))).toHaveLength(1);
});

test('so do dots, fills, ovals and text', () => {
  const font = { align: 'left', size: 12, bold: false, italic: false, underline: false } as const;
  const figures = (colour: string): Item[] => [
    line(colour, [5, 5, 5, 5], 8),
    { type: 'polygon', coords: square, fill: colour, width: 1 },
    { type: 'oval', coords: [0, 0, 9, 9], outline: colour, width: 1 },
    { type: 'text', text: 'Score: 1', x: 0, y: 0, colour, ...font },
  ];
  expect(inked(...figures(black), ...figures(white))).toEqual([]);
  expect(inked(...figures(black), { type: 'oval', coords: [0, 0, 9, 9], fill: white, width: 1 })).toHaveLength(4);
});
