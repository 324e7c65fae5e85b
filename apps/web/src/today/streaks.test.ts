import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isPlayableDay } from './dailies.ts';
import { longestStreak, shareText } from './share.ts';
import { daysKept, streakOn } from './streaks.ts';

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

test('a day is in a streak only if its game was finished on that very day', () => {
  const results = ['2027-03-09', '2027-03-10', '2027-03-11'].map((day) => ({ day, date: '2027-03-10' }));
  expect([...daysKept(results)]).toEqual(['2027-03-10']);
});

test('a lost game is shared as lost, and a jigsaw with its size', () => {
  const { results } = JSON.parse(readFileSync('test/fixtures/backup-3.json', 'utf8'));
  expect(
    shareText('2027-01-01', results, (id) => id, '')
      .split('\n')
      .slice(1, 3),
  ).toEqual(['✅ jigsaw: 150 pieces in 21:05', '❌ timeline: Lost, with 4 points']);
});
