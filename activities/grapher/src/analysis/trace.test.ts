import { expect, test } from 'vitest';
import { compile } from '../expression/expression.ts';
import { ticks } from '../numbers.ts';
import { trace } from './trace.ts';

function branchesOf(text, xMin, xMax, yMin, yMax) {
  return trace(compile(text), { xMin, xMax, yMin, yMax }, { width: 400, height: 300 }).map((branch) => ({
    xs: branch.filter((_, i) => i % 2 === 0),
    ys: branch.filter((_, i) => i % 2 === 1),
  }));
}

test.each([
  ['tan(x)', [-Math.PI / 2, Math.PI / 2]],
  ['1/x', [0]],
  ['0.001/(x - 0.1234)', [0.1234]],
  ['floor(x)', [-2, -1, 0, 1, 2, 3]],
  ['x % 2', [-2, 0, 2]],
  ['abs(x)/x', [0]],
  ['x if x < 1 else x + 0.2', [1]],
])('no line crosses a break of %s', (text, breaks) => {
  const branches = branchesOf(text, -2.9, 3.3, -5, 5);
  for (const x of breaks) expect(branches.filter(({ xs }) => xs[0] < x - 1e-9 && xs.at(-1) > x + 1e-9)).toEqual([]);
  expect(branches.filter(({ xs }) => xs.at(-1) - xs[0] > 0.1)).toHaveLength(breaks.length + 1);
});

test.each(['atan(1e6*x)', 'cbrt(x)', 'abs(x)', 'x if x < 1 else 2 - x', 'sin(500*x)', 'sin(x)/x'])(
  '%s is one line',
  (text) => {
    expect(branchesOf(text, -2.9, 3.3, -5, 5)).toHaveLength(1);
  },
);

test('a semicircle reaches the axis at both ends', () => {
  const [{ xs, ys }, ...others] = branchesOf('sqrt(4-x**2)', -2.9, 3.3, -1, 3);
  expect(others).toEqual([]);
  expect([xs[0], ys[0], xs.at(-1), ys.at(-1)]).toEqual([-2, 0, 2, 0].map((value) => expect.closeTo(value, 4)));
});

test.each([
  ['sin(x)/x', 1],
  ['(1 - cos(x))/x**2', 0.5],
  ['(exp(x) - 1 - x)/x**2', 0.5],
])('%s has no spike at 0', (text, limit) => {
  for (const xMax of [0.1, 0.1373]) {
    const ys = branchesOf(text, -0.1, xMax, -2, 2).flatMap((branch) => branch.ys);
    expect(ys.length).toBeGreaterThan(399);
    expect(Math.max(...ys.map((y) => Math.abs(y - limit)))).toBeLessThan(0.04);
  }
});

test.each(['exp(-1e14*(x - 0.3137)**2)', '1/(1 + 1e16*(x - 0.3137)**2)', 'x*x - x*x + (0.3137 < x < 0.3137001)'])(
  'the peak of %s is drawn to its top',
  (text) => expect(Math.max(...branchesOf(text, -3, 3, -1, 2).flatMap(({ ys }) => ys))).toBeGreaterThan(0.99),
);

test('ticks are round', () => {
  expect(ticks(-0.05, 0.72, 8)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]);
  expect(ticks(-7, 13, 5)).toEqual([-5, 0, 5, 10]);
});
