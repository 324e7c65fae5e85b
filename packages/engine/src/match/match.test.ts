import { InputError, scene } from '@tortile/core';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { fakeTimer } from '../../../../test/fake-timer.ts';
import { accept, actionsOf, type Activity, Match, newSession, openSave, refuse } from '../index.ts';

/** Add 1 to 3 until the total is 10. Each `press` adds its id, and `peek` is an overlay that gives answers away. */
const race: Activity = {
  id: 'race',
  schemas: {
    options: v.object({ isTimed: v.optional(v.boolean(), false), hasComputer: v.optional(v.boolean(), false) }),
    setup: v.looseObject({}),
    action: v.object({ add: v.pipe(v.number(), v.integer()), time: v.optional(v.number(), 0) }),
    savedUi: v.object({ zoom: v.number() }),
    preferences: v.object({ big: v.boolean() }),
  },
  deal: (options, seed) => ({ ...options, seed }),
  start: (setup) => ({ ...setup, total: 0, turn: 0, time: 0 }),
  apply: (state, { add, time }) =>
    add > 3
      ? refuse('At most 3.')
      : accept({ ...state, total: state.total + add, turn: 1 - state.turn, time }, 'added'),
  status: ({ total, turn, time, isTimed, hasComputer }) => ({
    turn,
    computerToMove: hasComputer && turn === 1,
    time: isTimed ? time : undefined,
    ending: total >= 10 ? 'won' : undefined,
    message: `${total}`,
  }),
  observe: (state) => state,
  startUi: () => ({ zoom: 1, big: false, peek: false }),
  control(_, input, { ui, time }) {
    if (input.type === 'key') return input.key === 'r' ? { request: 'restart' } : { action: { add: 1, time } };
    if (input.type !== 'command') return undefined;
    return input.name === 'add' ? { action: { add: input.value, time } } : { ui: { ...ui, [input.name]: input.value } };
  },
  view: (_, frame) => scene(frame, []),
  computer: () => ({ action: { add: 2 }, why: 'Two more.' }),
  hint: () => ({ action: { add: 3 }, why: 'Try three.' }),
  givesAway: (_, ui) => ui.peek,
  isPreparing: ({ total }) => total < 2,
};

/** A bell that rings each second, and stops after the third. */
const bell: Activity = {
  ...race,
  start: () => ({ time: 0 }),
  apply: (state, { time }) =>
    accept({ time }, ...(Math.floor(time / 1000) > Math.floor(state.time / 1000) ? ['rang'] : [])),
  status: ({ time }) => ({ turn: 0, time, ending: time >= 3000 ? 'finished' : undefined, message: `${time}` }),
  control: () => undefined,
  wait: (time) => ({ add: 0, time }),
};

async function start(options = {}, activity = race, settings = {}) {
  const timer = fakeTimer();
  const match = new Match(activity, { timer, ...settings });
  const ends: boolean[] = [];
  match.on('end', ({ isRanked }) => ends.push(isRanked));
  await match.deal(options);
  const pass = async (milliseconds: number) => {
    await timer.pass(milliseconds);
    match.tick();
  };
  return { match, pass, ends, timer };
}

const key = (key: string) => ({ type: 'key', key, code: '', shift: false, repeat: false }) as const;
const finish = (match) => [3, 3, 3, 3].forEach((add) => match.isOver || match.command('add', add));

describe('turns', () => {
  test('the computer answers after its delay, and the person cannot move for it', async () => {
    const { match, pass } = await start({ hasComputer: true });
    expect([match.play({ add: 1 }), match.play({ add: 1 })]).toEqual([true, false]);
    await pass(499);
    expect([match.seen.total, match.task]).toEqual([1, 'computer']);
    await pass(1);
    expect([match.seen.total, match.remark, match.task]).toEqual([3, 'Two more.', undefined]);
  });

  test.each(['undo', 'close', 'deal'] as const)('%s calls off the computer’s move', async (method) => {
    const { match, pass } = await start({ hasComputer: true });
    match.play({ add: 1 });
    await match[method]();
    await pass(5000);
    expect(match.seen.total).toBe(method === 'close' ? 1 : 0);
  });

  test('a deal that fails leaves the game, and the computer still moves', async () => {
    const picky = { ...race, deal: (options) => (options.isTimed ? race.deal(undefined.x, '') : options) };
    const { match, pass } = await start({ hasComputer: true }, picky);
    match.play({ add: 1 });
    await expect(match.deal({ isTimed: 'yes' })).rejects.toThrow(InputError);
    await expect(match.deal({ isTimed: true })).rejects.toThrow(TypeError);
    await pass(500);
    expect(match.seen.total).toBe(3);
  });

  test('a refusal says why, and a computer’s illegal move is an error', async () => {
    const cheat = { ...race, computer: () => ({ action: { add: 9 }, why: '' }) };
    const { match, pass } = await start({ hasComputer: true }, cheat);
    const errors: unknown[] = [];
    match.on('error', (error) => errors.push(`${error}`));
    expect([match.play({ add: 4 }), match.remark]).toEqual([false, 'At most 3.']);
    match.play({ add: 1 });
    await pass(5000);
    expect(errors).toEqual(["Error: The computer's move was refused: At most 3."]);
  });
});

describe('the clock', () => {
  test('counts play, and not pauses or time away', async () => {
    const { match, pass } = await start({ isTimed: true });
    await pass(1200);
    match.setPaused(true);
    await pass(60_000);
    match.setPaused(false);
    await pass(300);
    match.setAway(true);
    await pass(60_000);
    expect(match.isPaused).toBe(true);
    match.setAway(false);
    await pass(500);
    match.command('add', 1);
    expect([match.isPaused, actionsOf(match.session)]).toEqual([false, [{ add: 1, time: 2000 }]]);
  });

  test('a paused game takes no move by any route, but hears settings and requests', async () => {
    const { match } = await start({ isTimed: true });
    let restarts = 0;
    match.on('restart', () => restarts++);
    match.setPaused(true);
    match.play({ add: 1 });
    match.command('add', 1);
    match.command('zoom', 2);
    await match.askForHint();
    expect([match.input(key('a')), match.input(key('r'))]).toEqual([false, true]);
    expect([match.seen.total, match.ui.zoom, match.hint, restarts]).toEqual([0, 2, undefined, 1]);
  });

  test('a real-time game waits for its player, and logs only the waits that matter', async () => {
    const { match, pass, ends } = await start({}, bell);
    await pass(5000);
    expect([match.isPaused, match.time]).toEqual([true, 0]);
    match.setPaused(false);
    for (let frame = 0; frame < 15; frame++) await pass(100);
    expect([match.seen.time, actionsOf(match.session)]).toEqual([1500, [{ add: 0, time: 1000 }]]);
    match.setAway(true);
    match.setAway(false);
    expect(match.isPaused).toBe(true);
    match.setPaused(false);
    await pass(1500);
    expect([match.status.ending, match.needsTicks, ends]).toEqual(['finished', false, [true]]);
  });
});

describe('records', () => {
  test.each([
    ['nothing', true, () => undefined],
    ['an undo before play has begun', true, (match) => (match.play({ add: 1 }), match.undo(), match.redo())],
    ['a later undo', false, (match) => (match.play({ add: 2 }), match.undo())],
    ['a hint', false, (match) => match.askForHint()],
    [
      'an overlay that gives answers away',
      false,
      (match) => (match.command('peek', true), match.command('peek', false)),
    ],
    ['a link to the start of a new deal', true, (match) => match.adopt(newSession(race, {}, 'other'))],
    ['a link to a half-played game', false, (match) => (match.play({ add: 1 }), match.adopt(match.session))],
    ['a reload', true, (match) => (match.play({ add: 1 }), match.adopt(match.session, 0, match.view()))],
    [
      'a reload of a half-played link',
      false,
      (match) => (match.play({ add: 1 }), match.adopt(match.session), match.adopt(match.session, 0, match.view())),
    ],
  ])('after %s, a result is ranked: %s', async (_, isRanked, act) => {
    const { match, ends } = await start();
    await act(match);
    finish(match);
    expect(ends).toEqual([isRanked]);
  });

  test('only the first try at a daily game is ranked, but a random deal may come up twice', async () => {
    const { match, ends } = await start({}, race, { newSeed: () => 'luck' });
    for (const seed of ['monday', 'tuesday', 'monday', undefined, undefined]) {
      await match.deal({}, seed);
      finish(match);
    }
    expect(ends).toEqual([true, true, false, true, true]);
  });
});

test('a reload brings back the pause and the view, and a new game only the preferences', async () => {
  const { match, pass } = await start({ isTimed: true });
  match.command('zoom', 3);
  match.command('big', true);
  await pass(700);
  match.setPaused(true);
  const [save, view] = JSON.parse(JSON.stringify([match.save(), match.view()]));
  const next = new Match(race, { timer: fakeTimer() });
  next.adopt(openSave(race, save), save.time, view);
  expect([next.isPaused, next.time, next.ui]).toEqual([true, 700, { zoom: 3, big: true, peek: false }]);
  await next.deal({ isTimed: true });
  expect([next.isPaused, next.time, next.ui]).toEqual([false, 0, { zoom: 1, big: true, peek: false }]);
  next.adopt(openSave(race, save), 0, { ui: { zoom: 'damaged' } });
  expect(next.ui.zoom).toBe(1);
});

test('a replay goes a move at a time, and leaves the game alone', async () => {
  const { match, pass } = await start();
  finish(match);
  match.showReplay();
  const totals = [match.seen.total];
  while (match.needsTicks) {
    await pass(900);
    totals.push(match.seen.total);
  }
  expect(totals).toEqual([0, 3, 6, 9, 12]);
  const remark = { move: 2, verdict: 'fine', text: 'Fine.' } as const;
  match.showRemark(remark);
  expect([match.seen.total, match.frame().remark, match.play({ add: 1 })]).toEqual([6, remark, false]);
  match.replay!.seek(1);
  expect(match.frame().remark).toBeUndefined();
  match.closeReplay();
  expect(match.seen.total).toBe(12);
});

test('whatever happens, the save opens as the same game, and the computer is never left to move', async () => {
  const steps = [
    (match) => match.command('add', 1),
    (match) => match.play({ add: '1' }),
    (match) => match.undo(),
    (match) => match.redo(),
    (match) => match.askForHint(),
    (match) => match.cancelTask(),
    (match) => match.setPaused(!match.isPaused),
    (match) => match.setAway(true),
    (match) => match.showReplay(1),
    (match) => match.deal({ hasComputer: true, isTimed: true }),
  ];
  const script = fc.array(fc.tuple(fc.constantFrom(...steps), fc.constantFrom(0, 100, 600)), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(script, async (script) => {
      const { match, pass } = await start({ hasComputer: true, isTimed: true });
      for (const [step, wait] of script) await Promise.all([step(match), pass(wait)]);
      match.closeReplay();
      match.setAway(false);
      match.setPaused(false);
      await pass(500);
      expect(openSave(race, JSON.parse(JSON.stringify(match.save()))).state).toEqual(match.session.state);
      expect(match.status.computerToMove && !match.isOver).toBe(false);
    }),
  );
});
