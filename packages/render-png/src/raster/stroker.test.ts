import { styleOf } from '@tortile/core';
import { createCanvas } from 'canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverageOf } from './coverage.ts';
import { traceStroke } from './stroker.ts';

const area = { x: 0, y: 0, width: 64, height: 64 };

/** How many pixels are clearly in one picture and clearly not in the other. */
function differences(pixels, context) {
  const { data } = context.getImageData(0, 0, 64, 64);
  return data.filter((value, i) => i % 4 === 3 && Math.abs(value - pixels[i]) > 128).length;
}

/** Corners on a coarse grid, so that no segment is shorter than the pen is wide. */
const corners = fc
  .uniqueArray(fc.nat(35), { minLength: 3, maxLength: 7 })
  .map((cells) => cells.flatMap((cell) => [(cell % 6) * 15.1 - 6, Math.floor(cell / 6) * 14.3 - 4]));

function tracedOn(coords, matrix) {
  const context = createCanvas(64, 64).getContext('2d');
  context.setTransform(...matrix);
  for (let i = 0; i < coords.length; i += 2) context.lineTo(coords[i], coords[i + 1]);
  return context;
}

test('a fill covers what Cairo’s does, by either rule', () => {
  fc.assert(
    fc.property(corners, fc.constantFrom('nonzero', 'evenodd'), (coords, rule) => {
      const cairo = tracedOn(coords, [1, 0, 0, 1, 0, 0]);
      cairo.fill(rule);
      const pixels = coverageOf(area, rule, (add) => {
        for (let i = 0; i < coords.length; i += 2) add(coords.at(i - 2), coords.at(i - 1), coords[i], coords[i + 1], 1);
      });
      expect(differences(pixels, cairo)).toBe(0);
    }),
  );
});

test('a stroke covers what Cairo’s does, with any caps, joins and dashes', () => {
  const styles = fc.record({
    strokeWidth: fc.integer({ min: 2, max: 8 }),
    cap: fc.constantFrom('butt', 'round', 'square'),
    join: fc.constantFrom('miter', 'round', 'bevel'),
    dash: fc.constantFrom([], [], [9.7], [12.3, 9.1]),
    dashOffset: fc.constantFrom(0, 3.3, 40.1),
  });
  const matrices = fc.constantFrom([1, 0, 0, 1, 0, 0], [-0.8, 0.3, 0.2, 1.1, 50, -9]);
  fc.assert(
    fc.property(corners, styles, matrices, fc.boolean(), (open, style, matrix, wantsClosing) => {
      const isClosed = wantsClosing && style.dash.length === 0;
      const cairo = tracedOn(open, matrix);
      if (isClosed) cairo.closePath();
      Object.assign(cairo, { lineWidth: style.strokeWidth, lineCap: style.cap, lineJoin: style.join });
      cairo.setLineDash(style.dash);
      cairo.lineDashOffset = style.dashOffset;
      cairo.stroke();
      const line = { coords: isClosed ? [...open, open[0], open[1]] : open, isClosed };
      const pixels = coverageOf(area, 'nonzero', (add) => traceStroke([line], styleOf(style), matrix, add));
      expect(differences(pixels, cairo)).toBe(0);
    }),
  );
});
