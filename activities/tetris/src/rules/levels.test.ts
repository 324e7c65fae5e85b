import { newSession, openSave, play, toSave } from '@tortile/engine';
import { expect, test } from 'vitest';
import { tetris } from '../activity.ts';
import { levelOf } from './state.ts';

const started = (options) => play(newSession(tetris, options, 'levels'), { time: 0, type: 'start' }).state;

/** The game after an I is dropped into the gap of a row that lacks only it. */
function afterSingle(options, lines) {
  const { state } = started(options);
  const board = [...state.board.slice(0, -2), '0.........', '000....000'];
  const falling = { ...state.falling, shape: ['####'], turns: 0, row: 23, col: 3 };
  return tetris.apply({ ...state, board, falling, lines }, { time: 0, type: 'drop' }).state;
}

test.each([
  [{ startLevel: 10 }, 64],
  [{ startLevel: 15, endless: true }, 7],
  [{ mode: 'sprint', startLevel: 10 }, 1000],
  [{ mode: 'classic', startLevel: 10 }, 400],
  [{ mode: 'classic', levels: true, startLevel: 15 }, 60],
])('with %j, a piece falls a row in %i ms', (options, time) => {
  const game = started(options);
  const fallen = (at) => play(game, { time: at, type: 'wait' }).state.state.falling.row - game.state.falling.row;
  expect([fallen(time - 1), fallen(time)]).toEqual([0, 1]);
});

test('a starting level multiplies the score, and holds until the lines catch up', () => {
  expect(afterSingle({ startLevel: 5 }, 0).score).toBe(500);
  expect([9, 48, 49].map((lines) => levelOf(afterSingle({ startLevel: 5 }, lines)))).toEqual([5, 5, 6]);
  expect(() => started({ startLevel: 16 })).toThrow('from 1 to 15');
});

test('Endless goes on where Marathon ends, and its level keeps rising', () => {
  expect([{}, { endless: true }].map((options) => afterSingle(options, 149).stage)).toEqual(['complete', 'playing']);
  expect(afterSingle({ endless: true }, 205)).toMatchObject({ score: 2100, fallIn: 7 });
});

test('each start and length has its own records', () => {
  const options = [{}, { startLevel: 5 }, { endless: true }, { mode: 'ultra', endless: true, startLevel: 5 }];
  expect(options.map((one) => tetris.status(started(one).state).level)).toEqual([
    'Marathon',
    'Marathon from level 5',
    'Endless',
    'Ultra',
  ]);
});

test('a save from before these options starts at level 1 and ends at 150 lines', () => {
  const { format, version, activity } = toSave(started({}));
  const { state } = openSave(tetris, {
    format,
    version,
    activity,
    setup: { mode: 'marathon', seed: 'old' },
    actions: [],
  });
  expect(state.options).toMatchObject({ startLevel: 1, endless: false });
});
