// The games whose own tests finish with a pointer, finished by keyboard alone, and then replayed and dealt again.
import { mastermind } from '@tortile/codebreaker';
import { dotsAndBoxes } from '@tortile/dots-and-boxes';
import { newSession, startSession, toSave } from '@tortile/engine';
import { minesweeper } from '@tortile/minesweeper';
import { qubic, ticTacToe } from '@tortile/tic-tac-toe';
import { boggle, scrabble } from '@tortile/words';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

async function tabTo(app: App, caption: string) {
  const focused = () => app.page.evaluate(() => document.activeElement!.closest('button')?.innerText);
  for (let tabs = 0; tabs < 25 && (await focused()) !== caption; tabs++) await app.page.keyboard.press('Tab');
  expect(await focused()).toBe(caption);
  await app.keys('Enter');
}

const pressing = (kind: string, numbers: number[]) => async (app: App) => {
  for (const number of numbers) await app.pressByKeys(`${kind}-${number}`);
};

const twoPlayers = { opponent: 'person' };
const racks = newSession(scrabble, {}, 'keys');

test.each(
  [
    [newSession(ticTacToe, twoPlayers, ''), pressing('cell', [0, 1, 4, 2, 8])],
    [newSession(qubic, twoPlayers, ''), pressing('cell', [0, 3, 21, 22, 42, 12, 63])],
    [newSession(dotsAndBoxes, { ...twoPlayers, rows: 2, cols: 2 }, ''), pressing('line', [...Array(12).keys()])],
    [
      startSession(minesweeper, { rows: 3, cols: 5, mines: 2, mode: 'classic', order: [11, 13, 0] }),
      pressing('cell', [0, 10, 12, 14]),
    ],
    [
      startSession(mastermind, { pegs: 4, colours: 6, repeats: true, tries: 10, secret: [2, 4, 3, 0] }),
      (app) => app.keys(...'3541', 'Enter'),
    ],
    [racks, (app) => app.keys(...racks.setup.racks.flatMap(({ words }) => ['Enter', ...words[0], 'Enter']).slice(1))],
    [
      startSession(boggle, { board: ['cats', 'oren', 'dilp', 'qitm'], seconds: 180, common: ['cat', 'rod'], rare: [] }),
      (app) => app.keys('Enter', ...'cat', 'Enter').then(() => tabTo(app, 'Finish')),
    ],
  ].map(([game, play]) => [game.activity.id, toSave(game), play]),
)('%s', async (id, start, play) => {
  const app = await openApp(id, { start });
  await play(app);
  expect(await app.ending()).not.toBeNull();
  await tabTo(app, 'Replay');
  await tabTo(app, 'Done');
  await tabTo(app, 'Play again');
  expect(await app.ending()).toBeNull();
});
