import { contains, controlsOf } from '@tortile/core';
import {
  canUndo,
  createRandom,
  newSession,
  openSave,
  play,
  seenBy,
  startSession,
  stillFrame,
  toSave,
  viewSession,
} from '@tortile/engine';
import { describe, expect, test } from 'vitest';
import { battleship } from '../activity.ts';
import { layoutProblem, randomLayout, shipName } from './fleet.ts';
import { layOutPlacing } from '../view/layout.ts';

const across = (row, col = 0) => ({ row, col, upright: false });
const rows = [0, 1, 2, 3, 4].map((row) => across(row));
const setupFor = (opponent) => ({ opponent, rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2], layouts: [rows, rows] });
const fresh = (opponent = 'hard') => startSession(battleship, setupFor(opponent));
const ready = { type: 'ready' };
const fire = (row, col) => ({ type: 'fire', row, col });
const after = (session, ...actions) => actions.reduce((now, action) => play(now, action).state, session);
const messageOf = (session) => battleship.status(session.state).message;

describe('rules', () => {
  test('turns alternate, and a sunk ship is named', () => {
    const game = after(fresh(), ready, fire(4, 0));
    expect(battleship.status(game.state)).toMatchObject({ computerToMove: true, message: 'You hit at A5.' });
    expect(messageOf(after(game, fire(9, 9), fire(4, 1), fire(0, 2)))).toBe(
      'You sank the Destroyer at B5. The computer hit at C1.',
    );
    expect([0, 1, 2, 3, 4].map((ship) => shipName(game.setup, ship)).join()).toBe(
      'Carrier,Battleship,Cruiser,Submarine,Destroyer',
    );
  });

  test('the first to sink all five wins, and then sees both fleets', () => {
    const hits = [5, 4, 3, 3, 2].flatMap((length, row) => Array.from({ length }, (_, col) => fire(row, col)));
    const game = after(fresh(), ready, ...hits.flatMap((shot) => [shot, shot]).slice(0, -1));
    expect(battleship.status(game.state)).toMatchObject({ ending: 'won', achievement: { value: 17, better: 'lower' } });
    expect(seenBy(game).layouts).toEqual([rows, rows]);
    expect(play(game, fire(9, 9)).ok).toBe(false);
  });

  test.each([
    [[], fire(0, 0), 'not ready'],
    [[], { type: 'arrange', ships: rows.with(4, across(0, 4)) }, 'The Carrier and the Destroyer would overlap at E1'],
    [[], { type: 'arrange', ships: rows.with(0, across(0, 6)) }, 'The Carrier would stick out'],
    [[], { type: 'arrange', ships: [] }, 'has 5 ships'],
    [[ready], fire(0, 10), 'outside the sea, which ends at J10'],
    [[ready], { type: 'arrange', ships: rows }, 'battle has begun'],
    [[ready, fire(1, 1), fire(1, 1)], fire(1, 1), 'B2 has been fired at already'],
  ])('after %j, refuses %j', (before, action, reason) => {
    expect(play(after(fresh(), ...before), action)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test.each([
    [{ rows: 101, cols: 100 }, 'from 4 to 26 rows'],
    [{ rows: 5, cols: 5 }, 'covers 17 squares, and a 5×5 sea takes at most 12'],
    [{ rows: 4, cols: 4, fleet: [5] }, 'where the longest is 4'],
    [{ fleet: [] }, 'from 1 to 10 ships'],
    [{ fleet: [0] }, 'from 1 to 8'],
  ])('refuses the options %j', (options, message) => {
    expect(() => newSession(battleship, options, '')).toThrow(message);
  });

  test('refuses a save whose ships overlap', () => {
    const save = toSave(fresh());
    const setup = { ...save.setup, layouts: [rows, rows.with(1, across(0))] };
    expect(() => openSave(battleship, { ...save, setup })).toThrow('would overlap');
  });

  test('no seat sees the other fleet, and between two people the battle shows neither', () => {
    const battle = after(fresh(), ready, fire(0, 0));
    expect(battleship.observe(battle.state, 1).layouts).toEqual([undefined, rows]);
    expect(battleship.observe(battle.state, 0).charts[1].shots).toEqual([{ cell: 0, hit: true }]);
    const stages = [0, 1, 2, 3].map((count) => after(fresh('person'), ...new Array(count).fill(ready)));
    expect(stages.map((game) => seenBy(game).layouts.map(Boolean).join())).toEqual([
      'true,false',
      'false,false',
      'false,true',
      'false,false',
    ]);
    expect(canUndo(stages[3])).toBe(false);
  });
});

describe('random fleets', () => {
  test('every layout is equally likely', () => {
    // A ship of 3 and one of 2 lie in a row of 6 in 6 ways. Placed one by one, two ways would each come up 1 time in 4.
    const sea = { rows: 1, cols: 6, fleet: [3, 2] };
    const random = createRandom('fair');
    const counts = new Map();
    for (let trial = 0; trial < 3000; trial++) {
      const key = randomLayout(sea, random)
        .map(({ col }) => col)
        .join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(70);
  });

  test.each([
    [4, 26, [8, 8, 8, 8, 8, 8, 4]],
    [12, 13, [8, 8, 8, 8, 8, 8, 8, 8, 7, 7]],
    [4, 4, [4, 4]],
  ])('%i×%i takes the crowded fleet %j', (height, cols, fleet) => {
    const { setup } = newSession(battleship, { rows: height, cols, fleet }, 'crowd');
    expect(setup.layouts.map((ships) => layoutProblem(setup, ships))).toEqual([undefined, undefined]);
  });
});

describe('placing', () => {
  const size = { width: 390, height: 600 };
  function layoutAfter(...inputs) {
    let session = fresh();
    let frame = stillFrame(session, size);
    for (const input of inputs) {
      const { action, ui = frame.ui } = battleship.control(seenBy(session), input, frame) ?? {};
      frame = { ...frame, ui };
      session = (action && play(session, action).state) ?? session;
    }
    return seenBy(session).layouts[0];
  }
  const key = (name) => ({ type: 'key', key: name });
  const enter = { type: 'press', id: 'ship-4', by: 'keyboard' };
  const { cell } = layOutPlacing(fresh().setup, size.width, size.height).grid;
  const drag = (cols, down) =>
    ['down', 'up'].map((type) => ({ type, id: 'ship-4', start: { x: 0, y: 0 }, x: cols * cell, y: down * cell }));

  test('a drag moves a ship, stops at the edge, and is undone on another ship', () => {
    expect(layoutAfter(...drag(3, 2))[4]).toEqual(across(6, 3));
    expect(layoutAfter(...drag(30, 30))[4]).toEqual(across(9, 8));
    expect(layoutAfter(...drag(0, -1))).toEqual(rows);
  });

  test('keys lift, move, turn and put down', () => {
    expect(layoutAfter(enter, key('ArrowDown'), key('ArrowRight'), enter)[4]).toEqual(across(5, 1));
    expect(layoutAfter(enter, key('r'), enter)[4]).toEqual({ row: 4, col: 0, upright: true });
    expect(layoutAfter(enter, key('ArrowDown'), key('Escape'))).toEqual(rows);
  });

  test('a tap turns a hemmed-in ship into the nearest room', () => {
    const ships = layoutAfter({ type: 'press', id: 'ship-1', by: 'touch' });
    expect(ships[1].upright).toBe(true);
    expect(layoutProblem(fresh().setup, ships)).toBeUndefined();
  });
});

test('every square is a named control inside the frame, and the enemy sea gives nothing away', () => {
  for (const [width, height] of [
    [360, 480],
    [390, 600],
    [457, 325],
    [634, 340],
    [640, 240],
    [844, 260],
    [900, 660],
    [1280, 720],
  ]) {
    const controls = controlsOf(viewSession(after(fresh(), ready, fire(0, 0), fire(5, 5)), { width, height }));
    expect(controls.slice(0, 2).map(({ label }) => label)).toEqual(['A1, hit', 'B1']);
    expect(
      controls.filter(({ box }) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height),
    ).toEqual([]);
  }
});

test('on a phone on its side, the seas take the height of the frame', () => {
  const heights = (session) =>
    controlsOf(viewSession(session, { width: 844, height: 260 })).map(({ box }) => box.height);
  expect(layOutPlacing(fresh().setup, 457, 325).grid.cell).toBeGreaterThanOrEqual(20);
  expect(Math.min(...heights(fresh()), ...heights(after(fresh(), ready)))).toBeGreaterThanOrEqual(20);
});

test('the heat map puts no figure on a square that has a mark', () => {
  const game = after(fresh(), ready, fire(9, 9), fire(7, 7));
  const scene = viewSession(game, { width: 1280, height: 720 });
  const textsIn = (node) => (node.type === 'text' ? [node] : (node.children ?? []).flatMap(textsIn));
  const figuresOn = (cell) => {
    const { box } = controlsOf(scene).find(({ id }) => id === `sea0-${cell}`);
    return textsIn(scene.root).filter((figure) => contains(box, figure)).length;
  };
  expect([76, 77].map(figuresOn)).toEqual([1, 0]);
});
