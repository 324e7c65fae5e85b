import { newSession, play } from '@tortile/engine';
import { expect, test } from 'vitest';
import { defaultHandling, readHandling, tetris } from '../index.ts';
import { emptyBoard } from './board.ts';
import { blocksOf, shapeOf } from './pieces.ts';
import { halfTurnFallingPiece, modernPieces } from './srs.ts';

const after = (game, ...actions) => actions.reduce((now, action) => play(now, action).state ?? now, game);
const started = (options) => after(newSession(tetris, options, 'half'), { type: 'start', time: 0 });
const cellsOf = ({ shape, row, col }) => blocksOf(shape).map(([r, c]) => [row + r, col + c]);

test('in the open, a half turn is two quarter turns', () => {
  const game = started({});
  const turn = { type: 'turnLeft', time: 0 };
  expect(after(game, { type: 'turnHalf', time: 0 }).state.falling).toEqual(after(game, turn, turn).state.falling);
});

test('a T that lies flat on the floor is kicked up a row to point down', () => {
  const piece = { kind: 5, shape: shapeOf(modernPieces[5]), row: 4, col: 3, turns: 0 };
  const turned = halfTurnFallingPiece(emptyBoard(6, 10), piece).piece;
  expect(cellsOf(turned).join(' ')).toBe('4,3 4,4 4,5 5,4');
});

test('the classic rules refuse it', () => {
  expect(play(started({ mode: 'classic' }), { type: 'turnHalf', time: 0 }).ok).toBe(false);
});

test('stored keys without one are kept, and it gets a key that they leave free', () => {
  const { turnHalf: _, ...keys } = defaultHandling.keys;
  expect(readHandling({ ...defaultHandling, keys })).toEqual(defaultHandling);
  const wasd = readHandling({ ...defaultHandling, delay: 90, keys: { ...keys, left: ['a'] } });
  expect(wasd).toMatchObject({ delay: 90, keys: { left: ['a'], turnHalf: ['v'] } });
});

test('a finished game gives its pieces a second and its keys a piece, with a held key as one', () => {
  let game = started({ mode: 'sprint' });
  for (let time = 400; game.state.stage === 'playing'; time += 400) {
    const held = { type: 'left', time: time - 100, repeat: { delay: 10, interval: 10 } };
    game = after(game, held, { type: 'release', time }, { type: 'drop', time });
  }
  expect(tetris.status(game.state).measures).toMatchObject([
    { name: 'Pieces a second', value: 2.5, text: '2.50' },
    { name: 'Keys a piece', value: 2, text: '2.00' },
  ]);
});

test('a drag of three steps is three keys, however they are grouped', () => {
  const step = (times) => ({ type: 'left', time: 0, times });
  const games = [[step(3)], [step(1), step(2)]].map((steps) => after(started({}), ...steps));
  expect(games.map(({ state }) => state.presses)).toEqual([3, 3]);
});
