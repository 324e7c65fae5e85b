import { InputError, scene } from '@tortile/core';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  accept,
  actionsOf,
  type Activity,
  canUndo,
  newSession,
  openDocument,
  openSave,
  packLink,
  play,
  redo,
  refuse,
  rewind,
  toSave,
  toSavedDocument,
  undo,
  unpackLink,
} from './index.ts';

/** Adds up numbers. The computer moves whenever the total is a multiple of ten. */
const sums: Activity<{
  options: { from: number };
  setup: number;
  state: number;
  action: number;
  seen: number;
  ui: null;
}> = {
  id: 'sums',
  schemas: { options: v.object({ from: v.optional(v.number(), 1) }), setup: v.number(), action: v.number() },
  deal: ({ from }) => from,
  start: (from) => from,
  apply: (total, step) => (step > 0 ? accept(total + step, 'added') : refuse('Add more than 0.')),
  status: (total) => ({ turn: 0, computerToMove: total % 10 === 0, message: `${total}` }),
  observe: (total) => total,
  startUi: () => null,
  control: () => undefined,
  view: (_, frame) => scene(frame, []),
  computer: () => ({ action: 1, why: 'One more.' }),
};

function after(steps: number[]) {
  return steps.reduce(
    (session, step) => {
      const result = play(session, step);
      return result.ok ? result.state : session;
    },
    newSession(sums, {}, ''),
  );
}

const games = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 170, size: 'max' });
const totalOf = (steps: number[]) => steps.reduce((sum, step) => sum + step, 1);

describe('history', () => {
  test('a refused move says why and leaves no trace', () => {
    expect(play(after([]), 0)).toEqual({ ok: false, reason: 'Add more than 0.' });
    expect(actionsOf(after([2, 0, 3]))).toEqual([2, 3]);
  });

  test('undo goes back past the computer’s moves, marks the game as helped, and redo returns', () => {
    const game = after([2, 7, 1]);
    expect([undo(game).state, undo(game).helped, game.helped]).toEqual([3, true, false]);
    expect(canUndo(undo(undo(game)))).toBe(false);
    expect(redo(redo(undo(undo(game))))).toMatchObject({ state: 11, helped: true });
  });

  test('a new move ends what could be redone', () => {
    expect(play(undo(after([2])), 5)).toMatchObject({ state: { state: 6, undone: undefined }, events: ['added'] });
  });

  test('any moment can be gone back to', () => {
    fc.assert(
      fc.property(
        games,
        fc.nat(170),
        (steps, count) => rewind(after(steps), count).state === totalOf(steps.slice(0, count)),
      ),
    );
  });
});

describe('saves and links', () => {
  const save = toSave(after([2, 3]));

  test('a save is the deal and the moves', () => {
    expect(save).toEqual({ format: 'tortile-save', version: 1, activity: 'sums', setup: 1, actions: [2, 3] });
  });

  test('a game replays to the same state through a link', () => {
    fc.assert(
      fc.property(
        games,
        (steps) => openSave(sums, unpackLink(packLink(toSave(after(steps))))).state === totalOf(steps),
      ),
    );
  });

  test.each([
    [null, /not a Tortile save/],
    [{ ...save, version: 2 }, /newer Tortile/],
    [{ ...save, activity: 'other' }, /saved by "other"/],
    [{ ...save, actions: [2, 'x'] }, /damaged: actions\[1\]/],
    [{ ...save, actions: [2, 0] }, /move 2 is not legal. Add more than 0./],
  ])('%j is refused', (json, message) => expect(() => openSave(sums, json)).toThrow(message));

  test('a link that is cut off anywhere is refused', () => {
    const link = packLink(save);
    for (let length = 0; length < link.length; length++)
      expect(() => unpackLink(link.slice(0, length))).toThrow(InputError);
  });

  test('a link survives being wrapped in a mail and ending a sentence', () => {
    expect(unpackLink(`${packLink(save).replace(/.{20}/g, '$&%0A')}).`)).toEqual(save);
  });

  test('a link that unpacks past 10 MB is refused', () => {
    const link = `${Buffer.from(deflateSync(new Uint8Array(10_000_001), { level: 1 })).toString('base64url')}0000000`;
    expect(() => unpackLink(link)).toThrow(/limit of 10 MB/);
  });

  test('a link of format 1 opens', () => {
    expect(
      unpackLink(
        'q1ZKyy_KTSxRslIqyS8qycxJ1S1OLEtV0lEqSy0qzszPU7Iy1FFKTC7JLMssqQSqKi7NLQbKFqeWlBbA5fLzipWsoo10jGNrAQ1wtnmrb',
      ),
    ).toEqual(save);
  });
});

test('a move that a save could not hold is refused', () => {
  expect(play(after([]), '4' as never)).toEqual({ ok: false, reason: expect.stringMatching(/expected number.*"4"/) });
  expect(play(after([]), 'x' as never)).toEqual({ ok: false, reason: 'Add more than 0.' });
});

describe('migrations', () => {
  const migrations = [
    {
      name: 'count in ones, not tens',
      migrate: ({ setup, actions }) => ({ setup, actions: actions.map((n) => n * 10) }),
    },
    { name: 'drop the wrapper', migrate: ({ setup, actions }) => ({ setup: setup.wrapped.from, actions }) },
  ];
  const newer = { ...sums, migrations };
  const old = { format: 'tortile-save', version: 1, activity: 'sums', setup: { wrapped: { from: 1 } }, actions: [2] };

  test('a save gets those that it has not had, once', () => {
    expect([old, { ...old, revision: 1 }].map((save) => openSave(newer, save).state)).toEqual([21, 3]);
    const saved = toSave(openSave(newer, old));
    expect(saved).toMatchObject({ revision: 2, setup: 1, actions: [20] });
    expect(openSave(newer, saved).state).toBe(21);
  });

  test('a later revision, and a save that breaks a migration, are refused', () => {
    expect(() => openSave(newer, { ...old, revision: 3 })).toThrow(/newer Tortile \(revision 3; this one reads 2\)/);
    expect(() => openSave(newer, { ...old, setup: null })).toThrow(/damaged.*drop the wrapper/);
  });

  test('a tool’s document gets them too', () => {
    const before = { id: 'note', schema: v.string(), initial: '', view: sums.view as never };
    const tool = {
      ...before,
      schema: v.array(v.string()),
      initial: [],
      migrations: [{ name: 'lines', migrate: (text) => text.split('\n') }],
    };
    const lines = openDocument(tool, toSavedDocument(before, 'a\nb'));
    expect([lines, openDocument(tool, toSavedDocument(tool, lines))]).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
  });
});
