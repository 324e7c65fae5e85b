import fc from 'fast-check';
import svgpath from 'svgpath';
import { expect, test } from 'vitest';
import { flattenPath, InputError, parsePath, path, PathBuilder } from './index.ts';

test('a path takes an SVG string, however tightly it is written', () => {
  expect(path('m1,2 3-4h.5.5V1e1z l1 1', {}).data).toEqual({
    verbs: 'MLLLLZML',
    coords: [1, 2, 4, -2, 4.5, -2, 5, -2, 5, 10, 1, 2, 2, 3],
  });
  expect(parsePath('M0 0a5 5 0 0110 0')).toEqual(parsePath('M 0 0 A 5 5 0 0 1 10 0'));
  expect(parsePath(' ')).toEqual({ verbs: '', coords: [] });
});

/** The svgpath library's reading, as points. */
function reference(source) {
  const outline = new PathBuilder();
  const methods = { M: 'moveTo', L: 'lineTo', Q: 'quadraticCurveTo', C: 'bezierCurveTo' };
  svgpath(source)
    .abs()
    .unshort()
    .unarc()
    .iterate(([letter, ...values], _, x, y) => {
      if (letter === 'H') outline.lineTo(values[0], y);
      else if (letter === 'V') outline.lineTo(x, values[0]);
      else outline[methods[letter]](...values);
    });
  return outline.build();
}

const lengthOf = (points) =>
  points.reduce(
    (sum, x, i) => (i > 1 && i % 2 === 0 ? sum + Math.hypot(x - points[i - 2], points[i + 1] - points[i - 1]) : sum),
    0,
  );
const areaOf = (points) =>
  points.reduce(
    (sum, x, i) => (i > 1 && i % 2 === 0 ? sum + (points[i - 2] * points[i + 1] - x * points[i - 1]) / 2 : sum),
    0,
  );

test('every command goes where the svgpath library takes it', () => {
  const number = fc.integer({ min: -50, max: 50 });
  const radius = fc.integer({ min: 10, max: 60 });
  const flag = fc.constantFrom(0, 1);
  const shapes = Object.entries({ L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2 }).map(([letter, count]) => [
    letter,
    Array(count).fill(number),
  ]);
  const step = fc.oneof(
    ...[...shapes, ['A', [radius, radius, number, flag, flag, number, number]]].map(([letter, values]) =>
      fc.tuple(fc.constantFrom(letter, letter.toLowerCase()), ...values).map((parts) => parts.join(' ')),
    ),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      const source = `M3 4 ${steps.join('')}`;
      const [[ours], [theirs]] = [parsePath(source), reference(source)].map((data) => flattenPath(data, 60));
      const length = lengthOf(theirs);
      expect(ours.slice(-2)).toEqual(theirs.slice(-2).map((value) => expect.closeTo(value, 3)));
      expect(Math.abs(lengthOf(ours) - length)).toBeLessThanOrEqual(length / 1000 + 1e-6);
      expect(Math.abs(areaOf(ours) - areaOf(theirs))).toBeLessThanOrEqual(length ** 2 / 10_000 + 1e-6);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['L0 0', 'needs "M" at character 1, but has "L0 0"'],
  ['M0 0 L5', 'needs a number at character 8, but has its end'],
  ['M0 0 X5 5', 'needs a number at character 6, but has "X5 5"'],
  ['M0 0 A1 1 0 2 0 5 5', 'needs 0 or 1 at character 13'],
  ['M0 0 Z 5', 'needs a command at character 8'],
])('%s is refused', (source, message) => {
  expect(() => parsePath(source)).toThrow(InputError);
  expect(() => parsePath(source)).toThrow(message);
});
