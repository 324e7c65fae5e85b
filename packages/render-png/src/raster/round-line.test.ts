import { createCanvas } from 'canvas';
import { beforeAll, expect, test } from 'vitest';
import { loadNative } from '../native.ts';
import { strokeRoundLine } from './hard-shapes.ts';

beforeAll(loadNative);

// It starts in the middle and runs off every side.
const spiral = Array.from({ length: 900 }, (_, i) => [(i / 16) * Math.cos(i / 30), (i / 16) * Math.sin(i / 30)]).flat();

function newContext(transform) {
  const context = createCanvas(90, 90).getContext('2d');
  context.rect(0, 0, 90, 70);
  context.clip();
  context.setTransform(...transform);
  return context;
}

test.each([
  [0.6, [1, 0, 0, 1, 45, 45]],
  [1, [1, 0, 0, 1, 45.3, 44.5]],
  [4, [1.2, 0.9, -0.9, 1.2, 45, 45]],
  [0.1, [40, 0, 0, 40, 45, 45]],
])('a line %d wide covers what Cairo’s does, under a clip and %j', (lineWidth, transform) => {
  const [ours, cairo] = [newContext(transform), newContext(transform)];
  expect(strokeRoundLine(ours as never, spiral, lineWidth, '#ff8000')).toBe(true);
  Object.assign(cairo, { lineWidth, strokeStyle: '#ff8000', lineCap: 'round', lineJoin: 'round' });
  cairo.beginPath();
  for (let i = 0; i < spiral.length; i += 2) cairo.lineTo(spiral[i], spiral[i + 1]);
  cairo.stroke();
  const [found, wanted] = [ours, cairo].map((context) => [...context.getImageData(0, 0, 90, 90).data]);
  const gaps = found.flatMap((value, i) =>
    i % 4 === 3 || found[i | 3] + wanted[i | 3] === 510 ? Math.abs(value - wanted[i]) : [],
  );
  expect(Math.max(...gaps)).toBeLessThan(64);
  expect(ours.getTransform().e).toBe(transform[4]);
});

test('stretched pens are left to Cairo', () => {
  expect(strokeRoundLine(newContext([2, 0, 0, 1, 45, 45]) as never, spiral, 1, 'red')).toBe(false);
});
