import { controlsOf } from '@tortile/core';
import { newSession, play, seenBy, startSession, stillFrame, viewSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { minesweeper } from './index.ts';

const after = (game, ...actions) => actions.reduce((now, action) => play(now, action).state, game);
const measuresOf = ({ state }) => minesweeper.status(state).measures?.map(({ name, text }) => `${name} ${text}`);

// 1 * 1 0
// 1 1 1 0    One opening shows all but the top left number, so its 3BV is 2.
// 0 0 0 0
test('a win gives its 3BV, its speed and its efficiency', () => {
  const game = startSession(minesweeper, { rows: 3, cols: 4, mines: 1, mode: 'classic', order: [1, 5] });
  const opened = after(game, { type: 'open', cell: 11, time: 0 });
  const won = after(opened, { type: 'flag', cell: 1, time: 100 }, { type: 'chord', cell: 4, time: 800 });
  expect(measuresOf(won)).toEqual(['3BV 2', '3BV a second 2.50', 'Efficiency 67%']);
  expect(measuresOf(after(opened, { type: 'open', cell: 1, time: 5 }))).toBeUndefined();
});

test('clicking every opening first, and then every other number, is 100% efficient', () => {
  for (const seed of 'abcde') {
    const game = newSession(minesweeper, { level: 'intermediate', mode: 'no-guess' }, seed);
    const safe = [...Array(256).keys()].filter((cell) => !game.setup.order.includes(cell));
    const clear = (cells) =>
      [game.setup.start, ...cells].reduce((now, cell) => play(now, { type: 'open', cell, time: 9 }).state ?? now, game);
    const { cells } = clear(safe).state.field;
    expect(measuresOf(clear(safe.toSorted((a, b) => cells[a] - cells[b])))).toContain('Efficiency 100%');
  }
});

test('Expert turns upright on an upright phone, where all its width shows and the arrows follow the screen', () => {
  const game = newSession(minesweeper, { level: 'expert' }, 'upright');
  const phone = { width: 390, height: 740 };
  const boxes = controlsOf(viewSession(game, phone)).filter(({ id }) => id.startsWith('cell-'));
  expect(boxes).toHaveLength(480);
  const next = (surface, key) =>
    minesweeper.control(seenBy(game), { type: 'key', key }, { ...stillFrame(game, surface), cursor: 'cell-0' }).cursor;
  expect([next(phone, 'ArrowRight'), next(phone, 'ArrowDown')]).toEqual(['cell-30', 'cell-1']);
  expect([next({}, 'ArrowRight'), next({}, 'ArrowDown')]).toEqual(['cell-1', 'cell-30']);
});
