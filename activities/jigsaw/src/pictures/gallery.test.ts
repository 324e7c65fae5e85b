import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { gallery, repainted } from './gallery.ts';

/** Numbers are rounded, since engines may differ in the last digits of a sine. The order of keys means nothing. */
function steady(_, value) {
  if (typeof value === 'number') return Math.round(value * 7.3);
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const fingerprint = (picture) =>
  createHash('sha256').update(JSON.stringify(picture.draw(), steady)).digest('hex').slice(0, 8);

// A save holds only a picture's name and seed. If one of these changes, so does someone's half-done puzzle.
test('each picture stays as it was released', () => {
  expect(gallery.map((picture) => `${picture.name} ${fingerprint(picture)}`)).toMatchInlineSnapshot(`
    [
      "hill-town ef412893",
      "courtyard 8c9224f1",
      "rose-window 37cabb4b",
      "koi-pond a9fc05b4",
      "star-chart 7baefae5",
      "botanical 7ca1cb67",
      "night-wind ede3b2bc",
      "butterflies b4ea0425",
      "balloons 5b484a0e",
      "birches 48d407d1",
      "quilt 990e641c",
      "library 25c67de0",
      "cranes f53e8635",
    ]
  `);
});

test('a seed paints the same picture each time, and another seed another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => fingerprint(repainted('library', seed)));
  expect([again === first, other === first]).toEqual([true, false]);
});
