import { expect, test } from 'vitest';
import { workClock } from './work-clock.ts';

/** What the clock reads after 1,000 steps that take these milliseconds. */
function after(stepMs: (step: number) => number): number {
  let now = 0;
  const clock = workClock(() => now);
  return Array.from({ length: 1000 }, (_, step) => ((now += stepMs(step)), clock())).at(-1);
}

test('neither a pause nor a busy machine adds to the work', () => {
  const quiet = after(() => 0.1);
  expect(after((step) => (step === 500 ? 3_600_000 : 0.1))).toBe(quiet);
  expect(after((step) => (step % 5 ? 0.1 : 30))).toBe(quiet);
});

test('steps that are all long cost what they take', () => {
  expect(after(() => 20) / 20_000).toBeCloseTo(1, 1);
});
