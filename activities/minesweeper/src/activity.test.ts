import { centreOf, controlsOf, hitTest } from '@tortile/core';
import {
  actionsOf,
  createRandom,
  newSession,
  openSave,
  play,
  runArena,
  seenBy,
  startSession,
  stillFrame,
  toSave,
} from '@tortile/engine';
import { describe, expect, test } from 'vitest';
import { minesweeper, minesweeperArena } from './index.ts';

const move =
  (type) =>
  (cell, time = 0) => ({ type, cell, time });
const [open, flag, chord] = ['open', 'flag', 'chord'].map(move);
const statusOf = (game) => minesweeper.status(game.state);
const hintFor = (game) => minesweeper.hint(seenBy(game), createRandom(''));

function after(game, ...actions) {
  return actions.reduce((before, action) => {
    const result = play(before, action);
    expect(result.reason).toBeUndefined();
    return result.state;
  }, game);
}

/** A game whose mines are the stars of a picture. */
function board(...rows) {
  const signs = [...rows.join('')];
  const mines = [...signs.keys()].filter((cell) => signs[cell] === '*');
  const order = [...mines, signs.indexOf('.')];
  return startSession(minesweeper, {
    rows: rows.length,
    cols: rows[0].length,
    mines: mines.length,
    mode: 'classic',
    order,
  });
}

// After cell 0 the middle row reads 1 1 2 1 1, over a covered row.
const wall = () => after(board('.....', '.....', '.*.*.'), open(0));

describe('the rules', () => {
  test('a clear cell opens its area, and hides the mines', () => {
    expect(seenBy(wall()).cells).toEqual([0, 0, 0, 0, 0, 1, 1, 2, 1, 1, -1, -1, -1, -1, -1]);
    const tossUps = [board('..*', '...'), board('...', '..*')].map((game) => seenBy(after(game, open(0))));
    expect(tossUps[0]).toEqual(tossUps[1]);
  });

  test('the first click is safe on the fullest boards', () => {
    for (let cell = 0; cell < 16; cell++) {
      const first = (mode, mines) =>
        after(newSession(minesweeper, { level: 'custom', rows: 4, cols: 4, mines, mode }, 's'), open(cell));
      expect(statusOf(first('classic', 15)).ending).toBe('won');
      expect(seenBy(first('opening', 7)).cells[cell]).toBe(0);
    }
  });

  test('chords win the game, with its time as a record', () => {
    const moves = [flag(11), flag(13), chord(6), chord(9, 61_250)];
    const won = after(wall(), ...moves);
    expect(statusOf(won)).toMatchObject({
      ending: 'won',
      level: '5×3 with 2 mines',
      achievement: { value: 61_250, text: '1:01.2' },
    });
    expect(openSave(minesweeper, JSON.parse(JSON.stringify(toSave(won)))).state).toEqual(won.state);
  });

  test.each([
    [open(0), 'already open'],
    [flag(0), 'already open'],
    [open(11), 'has a flag'],
    [open(15), 'not on the board'],
    [chord(7), 'That 2 has 1 flag around it'],
    [chord(0), 'Nothing is left'],
    [chord(12), 'Only an open number'],
  ])('%j is refused', (action, reason) => {
    expect(play(after(wall(), flag(11)), action).reason).toContain(reason);
  });

  test.each([
    [{ rows: 9, cols: 9, mines: 81 }, 'at most 80 mines'],
    [{ rows: 9, cols: 9, mines: 73, mode: 'opening' }, 'at most 72 mines'],
    [{ rows: 9, cols: 9, mines: 21, mode: 'no-guess' }, 'at most 20 mines'],
    [{ rows: 3, cols: 9, mines: 2, mode: 'no-guess' }, 'at least 4 rows'],
    [{ rows: 101, cols: 100, mines: 1 }, '10,100 cells, and the limit is 10,000'],
    [{ mines: 2.5 }, 'whole number'],
  ])('the settings %j are refused', (options, limit) => {
    expect(() => newSession(minesweeper, { level: 'custom', ...options }, '')).toThrow(limit);
  });

  test.each([{ order: [1, 1, 2] }, { order: [1, 2] }, { order: [1, 2, 15] }, { start: 4 }, { rows: 1e9 }])(
    'a save damaged by %j is refused',
    (damage) => {
      const save = toSave(wall());
      expect(() => openSave(minesweeper, { ...save, setup: { ...save.setup, ...damage } })).toThrow('damaged');
    },
  );
});

describe('advice', () => {
  test('a hint names the numbers, and does not trust a flag', () => {
    expect(hintFor(wall()).why).toMatch(/^The ringed 1 at row 2, .* so row 3, column \d is safe/);
    const misled = after(wall(), flag(10), flag(12), flag(14));
    expect(hintFor(misled)).toMatchObject({
      action: { type: 'flag' },
      why: expect.stringContaining('Its flag is wrong'),
    });
  });

  test('a loss says that a safe move existed, and the review finds the flag to blame', () => {
    const lost = after(wall(), flag(10), chord(5));
    expect(statusOf(lost)).toMatchObject({ ending: 'lost', message: expect.stringContaining('A safe move existed') });
    expect(minesweeper.review(lost.setup, actionsOf(lost))).toMatchObject([
      { move: 1, verdict: 'best' },
      { move: 2, verdict: 'mistake', text: 'You flagged row 3, column 1, which had no mine.' },
      { move: 3, verdict: 'mistake', text: expect.stringContaining('row 3, column 2 at a risk of 100%') },
    ]);
  });

  test('odds too tangled to count are shown as estimates', () => {
    const { setup, state } = newSession(minesweeper, { level: 'custom', rows: 50, cols: 50, mines: 1000 }, '');
    const clear = [...state.field.cells.keys()].filter((cell) => !setup.order.includes(cell));
    const game = createRandom('')
      .shuffle(clear)
      .slice(0, 700)
      .reduce((before, cell) => play(before, open(cell)).state ?? before, startSession(minesweeper, setup));
    const { say, ui } = minesweeper.control(seenBy(game), { type: 'command', name: 'overlay' }, stillFrame(game));
    expect(say).toContain('estimates');
    const scene = minesweeper.view(seenBy(game), { ...stillFrame(game), ui });
    const labels = controlsOf(scene).map(({ label }) => label);
    expect(JSON.stringify(scene)).toContain('The odds are estimates');
    expect(labels.join()).toMatch(/covered, about \d+% chance/);
  });

  test('a game lost with the odds on shows its mines', () => {
    const lost = after(wall(), open(11));
    const frame = stillFrame(lost);
    const labelsWith = (overlay) =>
      controlsOf(minesweeper.view(seenBy(lost), { ...frame, ui: { ...frame.ui, overlay } })).map(({ label }) => label);
    expect(labelsWith(true)).toEqual(labelsWith(false));
  });

  test('a lost coin toss is no mistake', () => {
    const lost = after(board('..*', '...'), open(0), open(2));
    expect(statusOf(lost).message).toContain("No safe move existed. That cell's risk was 50%");
    expect(minesweeper.review(lost.setup, actionsOf(lost)).at(-1)).toMatchObject({ move: 2, verdict: 'best' });
  });

  test.each([
    [{ level: 'expert' }, 2],
    [{ level: 'custom', rows: 8, cols: 8, mines: 16 }, 30],
    [{ level: 'custom', rows: 4, cols: 4, mines: 4 }, 30],
  ])('no-guess boards of %j are cleared by proofs alone', (options, games) => {
    for (let seed = 0; seed < games; seed++) {
      let game = newSession(minesweeper, { ...options, mode: 'no-guess' }, `${seed}`);
      expect(play(game, open(game.setup.order[0])).reason).toContain('Start at the cell with the target');
      while (!statusOf(game).ending) {
        const { action, why } = hintFor(game);
        expect(why).toMatch(/^Start at|^The ringed/);
        game = after(game, action);
      }
      expect(statusOf(game).ending).toBe('won');
    }
  });

  test('the computer wins a fair share of expert games', () => {
    // Three standard errors under 39%; the benchmark measures the rate itself.
    expect(runArena(minesweeperArena, 60, 'test').winRate).toBeGreaterThan(0.2);
  });
});

describe('an expert board on a phone', () => {
  const game = after(newSession(minesweeper, { level: 'expert' }, 'phone'), open(0));
  const field = seenBy(game);
  const still = stillFrame(game, { width: 360, height: 480 });
  const boxOf = (frame, cell) =>
    controlsOf(minesweeper.view(field, frame)).find(({ id }) => id === `cell-${cell}`)?.box;
  const canPress = (frame, cell) =>
    !!boxOf(frame, cell) && hitTest(minesweeper.view(field, frame), centreOf(boxOf(frame, cell))) === `cell-${cell}`;

  test('has cells for fingers, and drags to its far corner', () => {
    expect(boxOf(still, 0).width).toBeGreaterThanOrEqual(28);
    expect(canPress(still, 479)).toBe(false);
    const { ui } = minesweeper.control(field, { type: 'move', x: -900, y: -900, start: { x: 200, y: 200 } }, still);
    expect(canPress({ ...still, ui }, 479)).toBe(true);
  });

  test('a mouse that slips still presses, unless it is dragged away', () => {
    const wide = stillFrame(game);
    const release = (x) => {
      const pointer = { id: 'cell-479', x, y: 300, start: { x: 300, y: 300 }, secondary: false, by: 'mouse' };
      const { ui } = minesweeper.control(field, { ...pointer, type: 'move' }, wide);
      return minesweeper.control(field, { ...pointer, type: 'up' }, { ...wide, ui })?.action;
    };
    expect([release(308), release(400)]).toEqual([open(479), undefined]);
  });

  test('follows the cursor and the hint', () => {
    const { ui, cursor } = minesweeper.control(
      field,
      { type: 'key', key: 'ArrowDown' },
      { ...still, cursor: 'cell-28' },
    );
    expect([cursor, canPress({ ...still, ui }, 29)]).toEqual(['cell-29', true]);
    expect(canPress({ ...still, hint: { action: open(479), why: '' } }, 479)).toBe(true);
  });

  test.each([
    [false, false, 'touch', 'open'],
    [false, true, 'touch', 'flag'],
    [true, false, 'touch', 'flag'],
    [true, true, 'touch', 'open'],
    [true, true, 'mouse', 'flag'],
  ])('flag mode %s and a secondary press %s by %s means %s', (flagging, secondary, by, type) => {
    const press = { type: 'press', id: 'cell-479', secondary, by };
    expect(minesweeper.control(field, press, { ...still, ui: { ...still.ui, flagging } }).action.type).toBe(type);
  });
});

test('each hint brings its cell back into view, even if it is the same cell', () => {
  const game = newSession(minesweeper, { level: 'expert' }, 'far');
  const field = seenBy(game);
  let frame = stillFrame(game, { width: 390, height: 500 });
  const showsCorner = () => controlsOf(minesweeper.view(field, frame)).some(({ id }) => id === 'cell-0');
  for (let hints = 0; hints < 2; hints++) {
    frame = { ...frame, hint: minesweeper.hint(field) };
    expect(showsCorner()).toBe(true);
    for (const type of ['move', 'up'])
      frame = { ...frame, ...minesweeper.control(field, { type, start: { x: 200, y: 480 }, x: 200, y: 60 }, frame) };
    expect(showsCorner()).toBe(false);
  }
});
