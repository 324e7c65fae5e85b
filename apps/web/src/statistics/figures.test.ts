import { expect, test } from 'vitest';
import { figuresOf, groupedBy } from './figures.ts';

const game = (ending, value?, text?, more = {}) => ({
  ending,
  counts: true,
  achievement: value && { value, text, better: 'lower' },
  ...more,
});

test('a draw or a loss ends a streak, and a helped game is no best and no part of the average', () => {
  const helped = game('won', 1, '1 guess', { counts: false });
  const figures = figuresOf([
    game('won', 4, '4 guesses'),
    helped,
    game('drawn'),
    game('lost'),
    game('won', 5, '5 guesses'),
  ]);
  expect(figures).toMatchObject({ games: 5, wins: { count: 3, streak: 1, longestStreak: 2 }, average: '4.5 guesses' });
  expect(figures.best.map(({ achievement }) => achievement.value)).toEqual([4, 5]);
});

test('an old best result stays the best, but is not counted as a game', () => {
  const figures = figuresOf([game(undefined, 2, '2 guesses'), game('won', 6, '6 guesses')]);
  expect([figures.games, figures.best[0].achievement.value, figures.average]).toEqual([1, 2, '6 guesses']);
});

test.each([
  [[1000, '1,000 points'], [2501, '2,501 points'], '1,751 points'],
  [[50, '50% of the best'], [75, '75% of the best'], '62.5% of the best'],
  [[4000, '0:04.0'], [5200, '0:05.2'], '0:04.6'],
  [[60_000, '1:00'], [7_200_000, '2:00:00'], '1:00:30'],
])('an average is worded like its results: %j and %j', (one, other, average) => {
  expect(figuresOf([game('finished', ...one), game('finished', ...other)])).toMatchObject({ wins: undefined, average });
});

test('the level that was played last comes first', () => {
  const results = ['a', 'b', 'c', 'b'].map((level, time) => ({ level, time }));
  expect(groupedBy('level', results).map(([level, own]) => level + own.length)).toEqual(['b2', 'c1', 'a1']);
});

test('a measure of skill has an average and, where one way is better, a best, of the games that count', () => {
  const measured = (clicks, rate, more = {}) =>
    game('won', 1, '1', {
      measures: [
        { name: '3BV', value: clicks, text: `${clicks}` },
        { name: 'Keys a piece', value: rate, text: rate.toFixed(2), better: 'lower' },
      ],
      ...more,
    });
  const [helped, unfinished] = [{ counts: false }, { achievement: undefined }].map((more) => measured(90, 1, more));
  expect(figuresOf([measured(10, 3), measured(15, 4.5), helped, unfinished]).measures).toEqual([
    { name: '3BV', average: '12.5' },
    { name: 'Keys a piece', average: '3.75', best: '3.00' },
  ]);
});
