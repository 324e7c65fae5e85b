import { centreOf, contains, controlsOf, nodesOfType } from '@tortile/core';
import { newSession, play, seenBy, stillFrame, themes } from '@tortile/engine';
import { expect, test } from 'vitest';
import { battleship } from './activity.ts';

/** A game on a phone's screen. */
function phone(options, ...actions) {
  let game = actions.reduce((now, action) => play(now, action).state, newSession(battleship, options, 'phone'));
  const screen = {
    frame: stillFrame(game, { width: 390, height: 600 }),
    picture: () => battleship.view(seenBy(game), screen.frame),
    ids: () => controlsOf(screen.picture()).map(({ id }) => id),
    boxOf: (id) => controlsOf(screen.picture()).find((control) => control.id === id)?.box,
    texts: () => nodesOfType(screen.picture(), 'text'),
    send(input) {
      const intent = battleship.control(seenBy(game), input, screen.frame) ?? {};
      screen.frame = {
        ...screen.frame,
        ui: intent.ui ?? screen.frame.ui,
        cursor: intent.cursor ?? screen.frame.cursor,
      };
      if (intent.action) game = play(game, intent.action).state;
      return intent.action;
    },
    tap: (id) => screen.send({ type: 'press', id, by: 'touch', ...centreOf(screen.boxOf(id)) }),
  };
  return screen;
}
const ready = { type: 'ready' };
const fire = (row, col) => ({ type: 'fire', row, col });
const largest = { rows: 26, cols: 26 };

test('between two people, each fleet lies under a cover until its owner lifts it, after a reload too', () => {
  const screen = phone({ opponent: 'person' });
  const shown = ['uncover', 'ready', 'uncover'].map((id) => {
    const ids = screen.ids();
    screen.tap(id);
    return ids.includes('ship-0');
  });
  expect([...shown, screen.ids().includes('ship-0')]).toEqual([false, true, false, true]);
  expect(phone({ opponent: 'person' }, ready, ready).ids()).toEqual(['uncover']);
  expect(phone({ opponent: 'easy' }).ids()).toContain('ship-0');
});

test('on a phone, the small sea’s heat map has figures, and Heat enlarges it', () => {
  const screen = phone({ opponent: 'hard' }, ready, fire(0, 0), fire(0, 0));
  const small = screen.boxOf('swap');
  expect(screen.texts().filter((figure) => contains(small, figure))).toHaveLength(99);
  for (let press = 0; press < 2; press++) screen.send({ type: 'command', name: 'overlay' });
  expect(screen.boxOf('sea0-0').width).toBeGreaterThan(30);
});

test.each([
  ['light', 'Darker is likelier'],
  ['dark', 'Brighter is likelier'],
])('in the %s theme, a heat map with no room for figures says "%s"', (theme, legend) => {
  const screen = phone({ ...largest, opponent: 'hard' }, ready, fire(0, 0), fire(0, 0));
  screen.frame = { ...screen.frame, theme: themes[theme] };
  expect(screen.texts().map(({ text }) => text)).toContain(legend);
});

test('on the largest sea, a tap zooms in on its square, and the next one fires', () => {
  const screen = phone(largest, ready);
  const finger = centreOf(screen.boxOf('sea1-520'));
  expect(screen.tap('sea1-520')).toBeUndefined();
  expect([screen.boxOf('sea1-520').height, contains(screen.boxOf('sea1-520'), finger)]).toEqual([40, true]);
  expect(screen.tap('sea1-520')).toEqual(fire(20, 0));
  screen.tap('zoom-1');
  expect(screen.ids().filter((id) => id.startsWith('sea1-'))).toHaveLength(26 * 26);
});

test('a zoomed sea follows a drag, the cursor and each new hint', () => {
  const screen = phone(largest, ready);
  const drag = (dx) =>
    ['move', 'up'].forEach((type) => screen.send({ type, start: { x: 200, y: 200 }, x: 200 + dx, y: 200 + dx }));
  screen.tap('zoom-1');
  drag(900);
  expect(screen.ids()).toContain('sea1-0');
  screen.frame = { ...screen.frame, cursor: 'sea1-0' };
  for (let step = 0; step < 25; step++) screen.send({ type: 'key', key: 'ArrowRight' });
  expect([screen.frame.cursor, screen.ids().includes('sea1-25')]).toEqual(['sea1-25', true]);
  for (let hints = 0; hints < 2; hints++) {
    screen.frame = { ...screen.frame, hint: { action: fire(25, 25), why: '' } };
    expect(screen.ids()).toContain('sea1-675');
    drag(900);
    expect(screen.ids()).not.toContain('sea1-675');
  }
});

test.each([
  [{ fleet: [9, 2] }, /^fleet: the length of ship 1 must be/],
  [{ fleet: [2, NaN] }, /^fleet: the length of ship 2 must be/],
  [{ rows: 8, cols: 8, fleet: [8, 8, 8, 8, 8] }, /an 8×8 sea/],
  [{ rows: 11, cols: 4, fleet: [8, 8, 8] }, /an 11×4 sea/],
])('the refusal of %j reads as a sentence', (options, message) => {
  expect(() => newSession(battleship, options, '')).toThrow(message);
});
