import { expect, test } from 'vitest';
import { figuresOf } from './figures.ts';

test('a figure that is still to come is never 0, and one that was stopped is not awaited', () => {
  expect(figuresOf(undefined, true)).toEqual({ mean: '…', error: '', won: '…', lost: '…' });
  expect(figuresOf(undefined, false)).toEqual({ mean: '–', error: '', won: '–', lost: '–' });
  const report = { mean: 4.476, standardError: 0.021, winRate: 0.46, lossRate: 0 };
  expect(figuresOf(report, true)).toEqual({ mean: '4.48', error: '± 0.02', won: '46%', lost: '0%' });
});
