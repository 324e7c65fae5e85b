import { centreOf, controlsOf, hitTest } from '@tortile/core';
import {
  type Input,
  newSession,
  openSave,
  play,
  type Session,
  stillFrame,
  toSave,
  undo,
  viewSession,
} from '@tortile/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dotsAndBoxes, type DotsAndBoxesParts } from './index.ts';
import { layOut } from './view/layout.ts';

const newGame = (options: object) => newSession(dotsAndBoxes, options, '');

function after(session: Session<DotsAndBoxesParts>, ...lines: number[]): Session<DotsAndBoxesParts> {
  for (const line of lines) {
    const result = play(session, { line });
    if (!result.ok) throw new Error(result.reason);
    session = result.state;
  }
  return session;
}

// On 2×2, lines 0 to 5 run across and lines 6 to 11 run down.
const small = newGame({ rows: 2, cols: 2 });

test('closing a box scores and moves again', () => {
  const { state } = after(small, 0, 2, 6, 7);
  expect(state).toMatchObject({ owners: [1, null, null, null], turn: 1 });
  expect(dotsAndBoxes.status(state)).toMatchObject({
    computerToMove: true,
    message: 'The computer took 1 box, and moves again.',
  });
});

test('one line can close two boxes, and undo takes back only that line', () => {
  const before = after(small, 0, 1, 2, 3, 6, 8);
  const game = after(before, 7);
  expect(game.state).toMatchObject({ owners: [0, 0, null, null], turn: 0 });
  expect(undo(game).state).toEqual(before.state);
});

test('a win against the computer is a record for that size and strength', () => {
  const { state } = after(small, 0, 1, 2, 3, 6, 8, 7, 4, 5, 9, 11, 10);
  expect(dotsAndBoxes.status(state)).toMatchObject({
    ending: 'won',
    message: 'You win by 4 boxes to 0!',
    achievement: { value: 4 },
  });
});

test('bad moves and boards are refused with a reason', () => {
  expect(play(after(small, 0), { line: 0 })).toEqual({
    ok: false,
    reason: 'A1–B1 is already drawn. Choose another line.',
  });
  for (const line of [-1, 12, 0.5])
    expect(play(small, { line })).toMatchObject({ reason: expect.stringContaining('0 to 11') });
  for (const rows of [1, 9, 2.5, '3']) expect(() => newGame({ rows })).toThrow('from 2 to 8');
  expect(() => openSave(dotsAndBoxes, { ...toSave(small), setup: { rows: 1e9 } })).toThrow(/damaged/);
});

test('any order of lines shares out every box, and the save reopens', () => {
  const side = fc.integer({ min: 2, max: 8 });
  const games = fc.tuple(side, side).chain(([rows, cols]) => {
    const lines = [...Array(2 * rows * cols + rows + cols).keys()];
    return fc.tuple(fc.constant({ rows, cols }), fc.shuffledSubarray(lines, { minLength: lines.length }));
  });
  fc.assert(
    fc.property(games, ([size, lines]) => {
      const game = after(newGame(size), ...lines);
      expect(game.state.owners.filter((owner) => owner !== null)).toHaveLength(size.rows * size.cols);
      expect(openSave(dotsAndBoxes, JSON.parse(JSON.stringify(toSave(game)))).state).toEqual(game.state);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [360, 480, 8, 8],
  [360, 480, 8, 2],
  [390, 600, 2, 8],
  [900, 660, 4, 4],
  [1280, 720, 2, 8],
])('at %i×%i, every control of %i×%i boxes is in the frame and can be pressed', (width, height, rows, cols) => {
  const scene = viewSession(newGame({ rows, cols }), { width, height });
  const controls = controlsOf(scene);
  expect(controls).toHaveLength(2 * rows * cols + rows + cols);
  for (const { id, box } of controls) {
    expect(hitTest(scene, centreOf(box))).toBe(id);
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
  }
});

test('the arrow keys reach every line', () => {
  const game = newGame({ rows: 2, cols: 3 });
  const reached = new Set(['line-0']);
  for (const cursor of reached) {
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
      const input: Input = { type: 'key', key, code: key, shift: false, repeat: false };
      reached.add(dotsAndBoxes.control(game.state, input, { ...stillFrame(game), cursor })?.cursor ?? cursor);
    }
  }
  expect(reached.size).toBe(17);
});

test('a drag from dot to dot draws the line between them, and a short one draws nothing', () => {
  const frame = stillFrame(small);
  const { x, y, cell } = layOut(frame.width, frame.height, 2, 2).grid;
  const start = { x: x + cell, y: y + cell };
  const drag = (across: number, down: number) => {
    const end = { x: start.x + across * cell, y: start.y + down * cell };
    const input: Input = { type: 'up', id: undefined, ...end, start, shift: false, secondary: false, by: 'touch' };
    return dotsAndBoxes.control(small.state, input, frame)?.action?.line;
  };
  expect([drag(1, 0.1), drag(0, -0.9), drag(0.2, 0)]).toEqual([3, 7, undefined]);
});
