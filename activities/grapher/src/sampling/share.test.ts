import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Experiment, throwShare } from './integrate.ts';

test('points that are shared among threads give the tallies of one thread', () => {
  const points = fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.constantFrom(16, 32, 64, 4096, 70_000));
  fc.assert(
    fc.property(points, fc.nat(7), fc.constantFrom('random', 'sobol', 'both'), (points, threads, method) => {
      const task = { expression: 'sin(x)', x: ['0', '3'], points, seed: `${points}`, method } as const;
      const [alone, shared] = [new Experiment(task), new Experiment(task)];
      alone.complete();
      shared.complete(shared.share(threads).map(throwShare));
      expect(shared.progress()).toEqual(alone.progress());
      expect(shared.estimates()[0].points).toBe(points);
    }),
    { numRuns: 60 },
  );
});
