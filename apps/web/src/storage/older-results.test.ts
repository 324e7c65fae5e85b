import { dotsAndBoxes } from '@tortile/dots-and-boxes';
import { newSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { figuresOf, groupedBy } from '../statistics/figures.ts';
import { migrateResult } from './older-results.ts';

const stored = (activity, level, ending, value?, text?) => ({
  ...{ activity, level, ending, counts: true, time: 0 },
  achievement: value && { value, text, better: 'higher' },
});

test('stored wins and losses at Dots and boxes come under the level that the game gives', () => {
  const { level } = dotsAndBoxes.status(newSession(dotsAndBoxes, { rows: 2, cols: 3, opponent: 'easy' }, '').state);
  const results = [
    stored('dots-and-boxes', '2×3, easy', 'won', 4, '4 boxes'),
    stored('dots-and-boxes', 'Against the easy computer, 3×2', 'lost'),
  ].map(migrateResult);
  expect(groupedBy('level', results).map(([name]) => name)).toEqual([level]);
  expect(figuresOf(results)).toMatchObject({ games: 2, wins: { count: 1 } });
});

test('a stored 9 and 0 at Boggle average 4.5', () => {
  const results = [stored('boggle', '4×4, 3:00', 'finished', 9, '9 points'), stored('boggle', '4×4, 3:00', 'finished')];
  expect(figuresOf(results.map(migrateResult)).average).toBe('4.5 points');
});

test('a Timeline that ran out of lives is lost', () => {
  expect(migrateResult(stored('timeline', 'Daily', 'finished', 3, '3 points')).ending).toBe('lost');
});

test('any other result stays as it is', () => {
  const others = [
    stored('timeline', 'Party', 'finished'),
    stored('boggle', '4×4, 3:00, own list', 'finished'),
    stored('tetris', 'Sprint', 'finished'),
    stored('tetris', 'Classic with your own pieces', 'finished'),
    stored('tetris', 'The computer plays', 'finished'),
    stored('minesweeper', 'Expert', 'lost'),
  ];
  expect(others.map(migrateResult)).toEqual(others);
});
