import { expect, test } from 'vitest';
import { isPlayableDay } from './dailies.ts';
import { longestStreak } from './share.ts';
import { streakOn } from './streaks.ts';

const kept = new Set([
  '2027-12-30',
  '2027-12-31',
  '2028-01-01',
  '2028-02-28',
  '2028-02-29',
  '2028-03-01',
  '2028-03-02',
]);

test.each([
  ['2028-01-01', 3],
  ['2028-01-02', 3],
  ['2028-01-03', 0],
  ['2028-03-02', 4],
])('the streak on %s is %i days', (day, length) => {
  expect(streakOn(day, kept)).toBe(length);
});

test('the longest streak need not be alive', () => {
  expect([longestStreak(kept), longestStreak(new Set())]).toEqual([4, 0]);
});

test('only a real day that has come has games', () => {
  const days = ['2024-02-29', '2023-02-29', '2024-13-01', '2024-2-1', '9999-01-01', ''];
  expect(days.filter(isPlayableDay)).toEqual(['2024-02-29']);
});
