import { controlsOf, nodesOfType } from '@tortile/core';
import { actionsOf, createRandom, newSession, play, rewind, seenBy, stillFrame, viewSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { qubic, ticTacToe } from '../index.ts';

const played = (activity, cells) =>
  cells.reduce((game, cell) => play(game, { cell }).state, newSession(activity, { opponent: 'person' }, ''));
const remarksOn = (game) => game.activity.review(game.setup, actionsOf(game));

function pictureOf(game, remark) {
  const then = rewind(game, remark.move);
  const picture = game.activity.view(seenBy(then), { ...stillFrame(then), remark });
  return {
    lines: nodesOfType(picture, 'polyline').filter(({ dash }) => dash).length,
    label: nodesOfType(picture, 'group').findLast(({ label }) => / (forks|wins) at /.test(label ?? ''))?.label,
  };
}

test('the review names and draws the fork that a move allowed', () => {
  // X has opposite corners around O's centre. O's corner forces X to block in the last corner, which forks.
  const game = played(ticTacToe, [0, 4, 8, 2]);
  const remark = remarksOn(game).at(-1);
  expect(remark.text).toMatch(/X can fork at the bottom.left/);
  expect(pictureOf(game, remark)).toEqual({ lines: 2, label: expect.stringMatching(/^X forks at the bottom.left/) });
});

test.each([
  [ticTacToe, [0, 4, 1, 8], 2],
  [qubic, [0, 21, 1, 42, 2, 60], 3],
])('the review draws the line that a move left open', (activity, cells, cell) => {
  const game = played(activity, cells);
  const remark = remarksOn(game).at(-1);
  expect(remark).toMatchObject({ verdict: 'mistake', reply: [{ cell }] });
  expect(pictureOf(game, remark)).toEqual({ lines: 1, label: expect.stringContaining('X wins at') });
});

test.each([
  [ticTacToe, 9, 40],
  [qubic, 64, 3],
])('in random games, every reply is legal, wins, and is drawn with its lines', (activity, size, games) => {
  let replies = 0;
  for (let seed = 0; seed < games; seed++) {
    let game = played(activity, []);
    for (const cell of createRandom(`${seed}`).shuffle([...Array(size).keys()]))
      game = play(game, { cell }).state ?? game;
    for (const remark of remarksOn(game).filter(({ reply }) => reply)) {
      const then = rewind(game, remark.move);
      const end = remark.reply.reduce((now, action) => play(now, action).state, then);
      expect([end.state.line?.length, end.state.turn]).toEqual([size === 9 ? 3 : 4, 1 - then.state.turn]);
      expect(pictureOf(game, remark).lines).toBeGreaterThanOrEqual(Math.min(2, remark.reply.length));
      replies++;
    }
  }
  expect(replies).toBeGreaterThan(games / 2);
});

test('on a phone, the cube’s cells are large enough for a finger', () => {
  const cells = controlsOf(viewSession(played(qubic, []), { width: 390, height: 560 })).filter(({ id }) =>
    id.startsWith('cell'),
  );
  expect(cells).toHaveLength(64);
  expect(Math.min(...cells.flatMap(({ box }) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
});
