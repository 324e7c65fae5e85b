import { boundsOf, nodesOfType, scene } from '@tortile/core';
import { themes } from '@tortile/engine';
import { expect, test } from 'vitest';
import { drawTickLabels, windowAround } from './axes.ts';
import { boxOf, plotIn } from './layout.ts';

const card = { x: 8, y: 8, width: 374, height: 330 };
const labelsOf = (plot, held?) => [...nodesOfType(scene(card, [drawTickLabels(plot, themes.light, held)]), 'text')];

test.each([2, 0.00037, 100_000, -876_543])('the labels up to %d have room beside the rectangle’s handles', (y) => {
  const rectangle = { xMin: 0, xMax: 2, yMin: Math.min(0, y), yMax: Math.max(0, y) };
  const plot = plotIn(card, windowAround(rectangle, card));
  const ends = labelsOf(plot).flatMap((label) => (label.x === plot.box.x + 5 ? boundsOf(label)! : []));
  expect(ends.length).toBeGreaterThan(3);
  expect(Math.max(...ends.map(({ x, width }) => x + width))).toBeLessThan(boxOf(plot, rectangle).x - 6);
});

test('a label that is panned under a handle is left out', () => {
  const plot = plotIn(card, { xMin: 9.95, xMax: 12.45, yMin: -0.5, yMax: 2.4 });
  const labels = labelsOf(plot, { xMin: 10, xMax: 12, yMin: 0, yMax: 2 }).map(({ text }) => text);
  expect(labels.filter((text) => Number(text) < 3)).toEqual(['0.5', '1.5']);
});
