import { type Activity, newSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { owners } from './owners.ts';

test.each([
  ['bagels', { pegs: 4, tries: 6, breaker: 'computer' }],
  ['battleship', { opponent: 'person', rows: 8, fleet: [3, 2] }],
  ['boggle', { size: 5, seconds: 0 }],
  ['dots-and-boxes', { rows: 2, opponent: 'hard' }],
  ['mastermind', { colours: 8, repeats: false }],
  ['minesweeper', { level: 'expert', mode: 'opening' }],
  ['minesweeper', { level: 'custom', rows: 7, cols: 8, mines: 9 }],
  ['qubic', { opponent: 'easy', first: 'computer' }],
  ['scrabble', { racks: 2, blanks: true }],
  ['tetris', { endless: true, startLevel: 7 }],
  ['tetris', { mode: 'classic', rows: 9, pieces: ['##'], levels: true, startLevel: 3 }],
])('the setup of %s with %j gives back the options that deal it again', async (id, options) => {
  const activity = (await owners[id]()) as Activity;
  const { setup } = newSession(activity, options, 'again');
  expect(newSession(activity, activity.optionsOf!(setup), 'again').setup).toEqual(setup);
});
