import { expect, test } from 'vitest';
import { gallery, pictures } from '../activities/jigsaw/src/index.ts';
import { flatShare } from './flat-pieces.ts';

test.each(gallery)('at 1,000 pieces, under 5% of $name is one flat colour', async (picture) => {
  expect(await flatShare(picture)).toBeLessThan(0.05);
});

test('the same measure finds the plain water of the reef', async () => {
  expect(await flatShare(pictures.find(({ name }) => name === 'reef')!)).toBeGreaterThan(0.25);
});

test('the gallery has twelve pictures or more, some of them tall', () => {
  expect(gallery.length).toBeGreaterThanOrEqual(12);
  expect(gallery.filter(({ width, height }) => height > width).length).toBeGreaterThanOrEqual(3);
});
