import { describe, expect, test } from 'vitest';
import { Experiment, integrate } from './integrate.ts';
import { pointStream } from './points.ts';

const circle = { expression: 'math.sqrt(4-x**2)', x: [0, 2], y: [0, 2] };
const once = (expression, x, y) => integrate({ expression, x, y, points: 2000 });

describe.each(['random', 'sobol'])('%s points', (method) => {
  test.each([
    ['x**2', [0, 2], [0, 4], 8 / 3],
    ['math.sqrt(4-x**2)', [0, 2], [0, 2], Math.PI],
    ['sqrt(1-x**2)', [-2, 2], [-1, 1], Math.PI / 2],
    ['cos(x)', [0, 4], [-1, 1], Math.sin(4)],
    ['x + 5', [1, 2], [6, 7], 6.5],
    ['-exp(x)', [0, 'ln(3)'], undefined, -2],
  ])('estimate %s', (expression, x, y, exact) => {
    const result = integrate({ expression, x, y, method, points: 20_000 });
    expect(Math.abs(result.estimate - exact)).toBeLessThan(4 * result.standardError);
    expect(result.standardError).toBeLessThan(result.area / 250);
    expect(result.reference).toBeCloseTo(exact, 9);
    expect(result.estimate).toBe((result.below / result.points) * result.area + result.offset);
  });

  test('the 95% interval holds π for 93% to 97% of 1,000 seeds', () => {
    const intervals = Array.from(
      { length: 1000 },
      (_, seed) => integrate({ ...circle, method, points: 4096, seed: `${seed}` }).interval,
    );
    const held = intervals.filter(([low, high]) => low <= Math.PI && Math.PI <= high).length;
    expect(held).toBeGreaterThanOrEqual(930);
    expect(held).toBeLessThanOrEqual(970);
  });

  test('a run in uneven slices counts what a whole run does', () => {
    const experiment = new Experiment({ ...circle, method, points: 5003, seed: 'a' });
    for (const most of [1, 13, 700, 701, 4099, 9999]) experiment.advance(most);
    expect(experiment.estimates()).toEqual([integrate({ ...circle, method, points: 5003, seed: 'a' })]);
  });

  test('no hits is not a certain 0', () => {
    const result = integrate({ expression: 'exp(-1e12*(x-0.3)**2)', x: [0, 1], method, points: 1000 });
    expect(result.below).toBe(0);
    expect(result.standardError).toBeGreaterThan(0);
    expect(result.interval[1]).toBeGreaterThan(result.reference);
    expect(result.warnings).toEqual([expect.stringContaining('No points fell below')]);
  });
});

test('each scramble puts one of 256 points in every box of area 1/256', () => {
  const [xs, ys] = [new Float64Array(2048), new Float64Array(2048)];
  pointStream('sobol', 'a', { xMin: 0, xMax: 1, yMin: 0, yMax: 1 })(2048, xs, ys);
  for (let across = 1; across <= 256; across *= 2) {
    const boxes = [...xs].map((x, i) => [i % 8, Math.floor(x * across), Math.floor((ys[i] * 256) / across)].join());
    expect(new Set(boxes).size).toBe(2048);
  }
});

test.each([
  ['1/sqrt(x)', [0, 1], 2],
  ['1/sqrt(1-x*x)', [-1, 1], Math.PI],
  ['log(x)', [0, 1], -1],
  ['floor(x)', [0, 5.5], 12.5],
  ['sin(300*x)', [0, 10], (1 - Math.cos(3000)) / 300],
  ['1e6*exp(-1e12*(x-0.3137)**2)', [0, 1], Math.sqrt(Math.PI)],
  ['1e6*exp(-1e12*x**2)', [-1, 1], Math.sqrt(Math.PI)],
  ['(exp(x)-1-x)/x**2', [-0.01, 0.01], 0.01 + 1e-6 / 36],
])('the reference for %s', (expression, x, exact) => expect(once(expression, x).reference).toBeCloseTo(exact, 6));

test.each([
  ['(1-x)**(-2/3)', [0, 1], 3],
  ['(1-x)**-0.75', [0, 1], 4],
  ['x**-0.75', [0, 1], 4],
  ['(x-5)**-0.9', [5, 6], 10],
  ['(x-1000)**-0.5', [1000, 1004], 4],
  ['abs(x-0.3)**-0.75', [0, 1], 4 * (0.3 ** 0.25 + 0.7 ** 0.25)],
  ['(1-x)**-0.75', [0, 2], 4],
  ['log(1-x)/sqrt(1-x)', [0, 1], -4],
  ['x**-0.75*(1-x)**-0.25', [0, 1], Math.PI * Math.SQRT2],
  ['sqrt(tan(x))', [0, 'pi/2'], Math.PI / Math.SQRT2],
  ['1/sqrt(2-x*x)', [-2, 2], Math.PI],
  ['log(abs(sin(x)))', [0, '10*pi'], -10 * Math.PI * Math.LN2],
  ['1/cbrt(x-1)', [0, 9], 4.5],
])('the reference for %s has eight digits, wherever its pole is', (expression, x, exact) =>
  expect(Math.abs(once(expression, x).reference / exact - 1)).toBeLessThan(1e-8),
);

test.each([
  ['x%1', 1e5, 0.5],
  ['x%1', 2 ** 30, 0.5],
  ['x - floor(x)', 512e6, 0.5],
  ['sin(pi*x)**2', 102_400, 0.5],
  ['(x%1)**200', 1e5, 1 / 201],
])('the y range holds %s up to %d, whose period divides any even step', (expression, to, mean) => {
  const { rectangle, estimate, standardError, warnings } = integrate({ expression, x: [0, to] });
  expect(rectangle.yMax).toBe(1);
  expect(Math.abs(estimate - mean * to)).toBeLessThan(4 * standardError);
  expect(warnings.join()).not.toContain('may not exist');
});

test.each([
  ['x**2', [0, 2], [0, 4]],
  ['x + 2', [0, 1], [0, 3]],
  ['sin(x)', [0, 5], [-1, 1]],
  ['0', [0, 1], [0, 1]],
  ['3*exp(-1e12*(x-0.3)**2)', [0, 1], [0, 3]],
])('finds the y range of %s', (expression, x, [yMin, yMax]) =>
  expect(once(expression, x).rectangle).toMatchObject({ yMin, yMax }),
);

describe('warnings', () => {
  test.each([
    ['1/x', [-1, 1], '0'],
    ['1/(x**2-2*x+1)', [0, 2.3], '1'],
    ['1/(1-cos(x))', [-1, 2], '0'],
    ['1/(x**2-2)', [0, 2], '1.41421'],
    ['1/(x**2-2)', [0, 40], '1.4142'],
    ['tan(x)', [0, 3], '1.5708'],
    ['tan(x)', [0, 'pi/2'], '1.5708'],
    ['1 + 1e-9/(x-0.3)', [0, 1], '0.3'],
  ])('%s has a pole and no reference', (expression, x, place) => {
    const { warnings, reference } = once(expression, x);
    expect(warnings[0]).toBe(`f has a pole at x = ${place}, so the integral may not exist.`);
    expect(reference).toBeNull();
  });

  test.each(['sin(x)/x', 'x*log(abs(x))', '1/(x*x+0.01)', 'floor(x)', 'sqrt(1-x*x)', '2'])(
    '%s has none',
    (expression) => {
      expect(once(expression, [-1, 1]).warnings).toEqual([]);
    },
  );

  test('says where f is undefined, and when the graph leaves the rectangle', () => {
    expect(once('sqrt(x)', [-1, 1]).warnings).toEqual(['f is undefined from x = -1 to 0. It counts as 0 there.']);
    expect(once('x^(1/3)', [-1, 1]).warnings).toEqual([expect.stringContaining('write cbrt(x)')]);
    expect(once('x**2', [0, 2], [0, 3]).warnings).toEqual([expect.stringMatching(/leaves the rectangle.* 0 to 4\./)]);
    expect(once('1 + sqrt(x)', [-1, 1], [1, 2]).warnings[1]).toContain('leaves the rectangle');
  });
});

test.each([
  [{ x: [2, 0] }, 'the x range 2:0 is reversed'],
  [{ y: [1, '2/2'] }, 'the y range 1:1 is empty'],
  [{ x: [0, 'inf'] }, 'the upper x bound is infinite'],
  [{ x: ['1/0', 1] }, 'the lower x bound is undefined'],
  [{ x: ['', 1] }, 'the lower x bound: column 1: this is empty'],
  [{ y: [0, '2x'] }, 'the upper y bound: column 2: this must be a number'],
  [{ x: [-1e308, 1e308] }, 'too large'],
  [{ x: [1, 1 + 1e-15] }, 'too narrow'],
  [{ points: 1e9 + 1 }, 'from 1 to 1,000,000,000'],
])('refuses %j', (change, message) => expect(() => integrate({ ...circle, ...change })).toThrow(message));

test.each([
  ['x', ['5', ''], { yMin: 5, yMax: 10 }],
  ['-x', ['0', ''], { yMin: 0, yMax: 1 }],
  ['x', ['', '0'], { yMin: -1, yMax: 0 }],
])('for %s, the blank bound of %j is found beyond the other', (expression, y, heights) => {
  const { rectangle, warnings } = integrate({ expression, x: [0, 1], y, points: 100 });
  expect(rectangle).toMatchObject(heights);
  expect(warnings[0]).toContain('The graph leaves the rectangle');
});
