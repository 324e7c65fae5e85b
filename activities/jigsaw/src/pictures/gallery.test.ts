import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { gallery, repainted } from './gallery.ts';

/** Rounded, since engines may differ in the last digits of a sine. */
const fingerprint = (picture) =>
  createHash('sha256')
    .update(JSON.stringify(picture.draw(), (_, value) => (typeof value === 'number' ? Math.round(value * 7.3) : value)))
    .digest('hex')
    .slice(0, 8);

// A save holds only a picture's name and seed. If one of these changes, so does someone's half-done puzzle.
test('each picture stays as it was released', () => {
  expect(gallery.map((picture) => `${picture.name} ${fingerprint(picture)}`)).toMatchInlineSnapshot(`
    [
      "hill-town 8f5948a2",
      "courtyard 65e9b514",
      "rose-window 401f18a3",
      "koi-pond 36137e87",
      "star-chart 2f15ad26",
      "botanical 7bb94dad",
      "night-wind 6c7642eb",
      "butterflies af35b85b",
      "balloons 4bb73932",
      "birches f0d7ce11",
      "quilt 31b9acc4",
      "library bab98a24",
      "cranes 30643e78",
    ]
  `);
});

test('a seed paints the same picture each time, and another seed another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => fingerprint(repainted('library', seed)));
  expect([again === first, other === first]).toEqual([true, false]);
});
