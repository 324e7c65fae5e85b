import { nodesOfType } from '@tortile/core';
import { openDocument, themes, toSavedDocument } from '@tortile/engine';
import { expect, test } from 'vitest';
import { controlGraph } from './controls.ts';
import { graphExamples } from './examples.ts';
import { integrate } from './sampling/integrate.ts';
import { readProblem } from './analysis/problem.ts';
import { grapher } from './tool.ts';
import { xToPixel, yToPixel } from './view/layout.ts';
import { plotsFor } from './view/plots.ts';

const surface = { width: 900, height: 660, theme: themes.light };
const { initial } = grapher;
const drawn = (change, type) => [...nodesOfType(grapher.view({ ...initial, ...change }, surface), type)];
const textOf = (change) =>
  drawn(change, 'text')
    .map((node) => node.text)
    .join(' ');
const marksOf = (change, marker) =>
  drawn(change, 'points')
    .filter((node) => node.marker === marker && node.coords.length > 40)
    .reduce((sum, node) => sum + node.coords.length / 2, 0);

test('draws the very points that it counts: dots below, and crosses above', () => {
  const { below, points } = integrate(initial);
  expect([marksOf({}, undefined), marksOf({}, 'cross')]).toEqual([below, points - below]);
});

test('draws at most 100,000 points, and says so', () => {
  expect(marksOf({ points: 150_000 }, undefined) + marksOf({ points: 150_000 }, 'cross')).toBe(100_000);
  expect(textOf({ points: 150_000 })).toContain('first 100,000 points drawn');
  expect(textOf({})).not.toContain('points drawn');
});

test('a slow function is given fewer points, so that a saved graph draws in seconds, and says so', () => {
  const expression = Array(600).fill('gamma(sin(1/x))').join('+');
  const [, thrown] = /count after ([\d,]+) of the 1,000,000,000 points/.exec(textOf({ expression, points: 1e9 }));
  expect(Number(thrown.replaceAll(',', ''))).toBeLessThan(20_000);
});

test('shows the offset only when there is one, and shows warnings and faults', () => {
  expect(textOf({})).not.toContain('yMin × width');
  expect(textOf({ y: ['-1', '2'] })).toContain('yMin × width -2');
  expect(textOf({ expression: '1/x' })).toContain('f has a pole');
  expect(textOf({ expression: 'x +' })).toContain('column 4');
});

test('every example draws with finite numbers on a phone', () => {
  for (const { document } of graphExamples) {
    const scene = grapher.view({ ...document, points: 20 }, { ...surface, width: 360, height: 480 });
    expect(JSON.stringify(scene)).not.toContain('null');
  }
});

test('refuses a document with an empty view or too many points', () => {
  const open = (change) => () => openDocument(grapher, toSavedDocument(grapher, { ...initial, ...change }));
  expect(open({})()).toEqual(initial);
  expect(open({ window: { xMin: 1, xMax: 1, yMin: 0, yMax: 1 } })).toThrow('the view is empty');
  expect(open({ points: 1e10 })).toThrow('points');
});

const [plot] = plotsFor(readProblem(initial), surface, 1, undefined).plots;
const pixel = ([x, y]) => ({ x: xToPixel(plot, x), y: yToPixel(plot, y) });

function drag(from, to, last = 'up') {
  const start = pixel(from);
  const inputs = [
    { type: 'down', ...start },
    { type: 'move', ...pixel(to) },
    { type: last, ...pixel(to) },
  ];
  return inputs.reduce((state, input) => controlGraph(state, { ...input, start, by: 'mouse' }, surface), {
    document: initial,
  }).document;
}

test('a drag resizes the rectangle by an edge, moves it by its inside, and pans outside it', () => {
  expect(drag([2, 1], [1.5, 1.3])).toMatchObject({ x: ['0', '1.5'], y: ['', ''] });
  expect(drag([0, 2], [0.5, 1])).toMatchObject({ x: ['0.5', '2'], y: ['0', '1'] });
  expect(drag([1, 1], [1.5, 0.8])).toMatchObject({ x: ['0.5', '2.5'], y: ['-0.2', '1.8'] });
  expect(Number(drag([2, 1], [-1, 1]).x[1])).toBeGreaterThan(0);
  expect(drag([-0.1, 1], [0.9, 1]).window.xMin).toBeCloseTo(plot.window.xMin - 1);
  expect(drag([2, 1], [1, 1], 'cancel')).toBe(initial);
});

test('a zoom keeps the point under it still, and 0 fits the view again', () => {
  const zoomed = controlGraph(
    { document: initial },
    { type: 'zoom', ...pixel([1, 0.5]), factor: 2, dx: 0, dy: 0 },
    surface,
  );
  expect(zoomed.document.window.xMin).toBeCloseTo((plot.window.xMin + 1) / 2);
  expect(zoomed.document.window.yMax).toBeCloseTo((plot.window.yMax + 0.5) / 2);
  expect(controlGraph(zoomed, { type: 'key', key: '0' }, surface).document).toEqual(initial);
});

test.each([
  [546, 220],
  [663, 240],
])('on a phone on its side, %d×%d, the graph has the height and the figures can be read', (width, height) => {
  const { plots, figures } = plotsFor(readProblem(initial), { width, height }, 1, undefined);
  expect(plots[0].box.height).toBeGreaterThan(height / 2);
  expect(figures.y + figures.height).toBeLessThanOrEqual(height);
  const texts = [...nodesOfType(grapher.view(initial, { ...surface, width, height }), 'text')];
  expect(texts.find(({ text }) => text === 'Reference value').size).toBeGreaterThanOrEqual(12);
});
