import { controlsOf, hitTest, centreOf } from '@tortile/core';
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
  viewSession,
} from '@tortile/engine';
import { describe, expect, test } from 'vitest';
import { bagels, bagelsArena, chooseGuess, clueFor, mastermind, mastermindArena, possibleCodes } from './index.ts';

const random = createRandom('test');
const guess = (text) => ({ type: 'guess', code: [...text].map(Number) });
const clue = (row, exact, near) => ({ type: 'clue', row, exact, near });
const statusOf = (game) => game.activity.status(game.state);
const hiding = (activity, text, options = {}) =>
  startSession(activity, { ...newSession(activity, options, '').setup, secret: guess(text).code });
const setting = (activity, code?) => after(newSession(activity, { breaker: 'computer' }, ''), { type: 'hide', code });

function after(game, ...actions) {
  for (const action of actions) {
    const result = play(game, action);
    if (!result.ok) throw new Error(result.reason);
    game = result.state;
  }
  return game;
}

describe('when the player guesses', () => {
  test('clues are sorted, and the secret is seen only at the end', () => {
    const game = after(hiding(bagels, '012'), guess('215'));
    expect(statusOf(game).message).toMatch(/^Fermi Pico\. 42 codes are possible, with 9 guesses left/);
    expect(seenBy(game)).not.toHaveProperty('secret');
    const won = after(game, guess('012'));
    expect(statusOf(won)).toMatchObject({ ending: 'won', achievement: { value: 2, better: 'lower' } });
    expect(seenBy(won).secret).toEqual([0, 1, 2]);
    expect(openSave(bagels, JSON.parse(JSON.stringify(toSave(won)))).state).toEqual(won.state);
  });

  test('the game is lost when the tries run out', () => {
    const game = after(hiding(mastermind, '5555', { tries: 4 }), ...['0000', '1111', '2222', '3333'].map(guess));
    expect(statusOf(game)).toMatchObject({ ending: 'lost', message: expect.stringContaining('white, white') });
    expect(play(game, guess('5555')).ok).toBe(false);
  });

  test.each([
    [guess('12'), 'A code has 3 digits, and this has 2.'],
    [guess('121'), 'No digit may be used twice, and this repeats 1.'],
    [guess('345'), 'That was guess 1. Try another code.'],
    [clue(0, 3, 0), 'The computer gives the clues in this game.'],
    [{ type: 'hide' }, 'The code is already hidden.'],
  ])('%j is refused', (action, reason) => {
    expect(play(after(hiding(bagels, '012'), guess('345')), action)).toEqual({ ok: false, reason });
  });

  test('the review judges each guess by what was known', () => {
    const game = after(hiding(mastermind, '1234'), ...['0000', '0001', '1234'].map(guess));
    const remarks = mastermind.review(game.setup, actionsOf(game));
    expect(remarks.map(({ move }) => move)).toEqual([1, 2, 3]);
    // Four reds leave 625, 500, 150, 20 or no codes: 511.98 on average.
    expect(remarks[0]).toMatchObject({ verdict: 'mistake', text: expect.stringContaining('leaves 512 on average') });
    expect(remarks[1].text).toContain('Clue 1 had ruled this code out.');
  });
});

describe.each([mastermind, bagels])('as the tries of $id run out', (activity) => {
  const hintFor = (game) => activity.hint(seenBy(game), random).action;
  const dealt = (seed) => newSession(activity, { tries: 4 }, `${seed}`);

  test('the last hint could be the code, and the review calls best only a guess that could', () => {
    let lastTries = 0;
    for (let seed = 0; seed < 12; seed++) {
      const openings = activity === bagels ? ['012', '013', '014'] : ['0000', '0001', '0012'];
      const game = after(dealt(seed), ...openings.map(guess));
      const fits = (code) =>
        game.state.rows.every((row) => `${Object.values(clueFor(row.guess, code))}` === `${Object.values(row.clue)}`);
      expect(fits(hintFor(game).code)).toBe(true);
      const probe = { type: 'guess', code: chooseGuess(game.state).code };
      const verdictOn = (action) => activity.review(game.setup, [...actionsOf(game), action])[3].verdict;
      expect(verdictOn({ type: 'guess', code: game.setup.secret })).toBe('best');
      expect(verdictOn(probe)).toBe(fits(probe.code) ? 'best' : 'mistake');
      lastTries += Number(!fits(probe.code));
    }
    expect(lastTries).toBeGreaterThan(0);
  });

  test('with two left, no guess tells more codes apart than the hint', () => {
    const game = after(dealt(1), ...(activity === bagels ? ['012', '345'] : ['0000', '0112']).map(guess));
    const [all, left] = [possibleCodes({ ...game.state, rows: [] }), possibleCodes(game.state)];
    const groups = (code) => new Set(left.map((other) => JSON.stringify(clueFor(code, other)))).size;
    expect(groups(hintFor(game).code)).toBe(Math.max(...all.map(groups)));
  });
});

describe('when the computer guesses', () => {
  test('with two false clues, the text, the button and the hint correct the same one', () => {
    const game = after(
      setting(bagels, [7, 8, 9]),
      guess('012'),
      clue(0, 0, 1),
      guess('345'),
      clue(1, 0, 1),
      guess('789'),
      clue(2, 3, 0),
    );
    const corrected = (now) => [
      /clue (\d) should be/.exec(statusOf(now).message)[1],
      controlsOf(viewSession(now)).find(({ id }) => id === 'submit').label,
      bagels.hint(seenBy(now), random).action.row + 1,
    ];
    expect(corrected(game)).toEqual(['1', 'Correct clue 1', 1]);
    expect(corrected(after(game, clue(0, 0, 0)))).toEqual(['2', 'Correct clue 2', 2]);
  });

  test('contradictory clues are named, and either can be corrected', () => {
    const game = after(
      setting(mastermind),
      guess('0011'),
      clue(0, 0, 0),
      guess('2233'),
      clue(1, 1, 0),
      guess('0144'),
      clue(2, 3, 0),
    );
    expect(statusOf(game)).toMatchObject({
      turn: 0,
      message: expect.stringContaining('Clues 1 and 3 cannot both be true'),
    });
    expect(play(game, guess('5555')).ok).toBe(false);
    for (const correction of [clue(0, 1, 1), clue(2, 1, 0)])
      expect(statusOf(after(game, correction)).computerToMove).toBe(true);
  });

  test('a clue that no code could give is refused', () => {
    const game = after(setting(mastermind), guess('0011'));
    expect(play(game, clue(0, 3, 1)).reason).toContain('no other place');
    expect(play(game, clue(0, 3, 2)).reason).toContain('counts 5 pegs');
    expect(play(game, clue(1, 0, 0)).reason).toContain('no guess 2');
  });

  test('a code on the board is hidden from the computer, and shows up a false clue', () => {
    const game = after(setting(bagels, [7, 8, 9]), guess('012'), clue(0, 0, 1), guess('789'), clue(1, 3, 0));
    expect(bagels.observe(game.state, 1)).not.toHaveProperty('secret');
    expect(statusOf(game).message).toContain('clue 1 should be: Bagels');
    const ended = after(game, bagels.hint(seenBy(game), random).action);
    expect(statusOf(ended).ending).toBe('finished');
    expect(bagels.review(ended.setup, actionsOf(ended)).map(({ verdict }) => verdict)).toEqual([
      'mistake',
      'best',
      'best',
    ]);
  });

  test.each([
    [{ pegs: 5, colours: 10 }, '90917'],
    [{ pegs: 6, colours: 7, repeats: false }, '605142'],
    [{ pegs: 2, colours: 2 }, '11'],
  ])('it cracks a code of %j', (options, secret) => {
    let game = after(newSession(mastermind, { ...options, breaker: 'computer' }, ''), { type: 'hide' });
    for (let row = 0; !statusOf(game).ending; row++) {
      const { action } = mastermind.computer(mastermind.observe(game.state, 1), random);
      game = after(game, action, { type: 'clue', row, ...clueFor(action.code, guess(secret).code) });
    }
    expect(game.state).toMatchObject({ step: 'cracked', secret: guess(secret).code });
  });

  test('it has no guess when no code fits', () => {
    const rows = [{ guess: [0, 0], clue: { exact: 0, near: 1 } }];
    expect(chooseGuess({ kind: { pegs: 2, colours: 2, repeats: true }, rows })).toBeUndefined();
  });
});

test('the stored strategies reach the published totals', () => {
  expect(runArena(mastermindArena, 1296, '')).toMatchObject({ total: 5626, worst: 5, winRate: 1 });
  expect(runArena(bagelsArena, 720, '')).toMatchObject({ total: 3575, winRate: 1 });
});

test('impossible settings and damaged saves are refused with the limit', () => {
  expect(() => newSession(mastermind, { pegs: 6, colours: 7 }, '')).toThrow('117,649 codes, and the limit is 100,000');
  expect(() => newSession(bagels, { pegs: 6 }, '')).toThrow('151,200 codes');
  expect(() => newSession(mastermind, { pegs: 7, repeats: false }, '')).toThrow('at most 6 places');
  expect(() => newSession(mastermind, { pegs: 1e9, repeats: false }, '')).toThrow('from 2 to 8');
  const save = toSave(hiding(mastermind, '0129'));
  expect(() => openSave(mastermind, save)).toThrow('only 6 colours');
});

test('keys fill a row, and a refused guess keeps its pegs', () => {
  const game = hiding(bagels, '012');
  let frame = stillFrame(game);
  const type = (key) => {
    const intent = bagels.control(seenBy(game), { type: 'key', key, code: '', shift: false, repeat: false }, frame);
    frame = { ...frame, ui: intent.ui ?? frame.ui };
    return intent;
  };
  [...'095'].forEach(type);
  type('Backspace');
  expect(type('9').say).toContain('twice');
  expect(type('Enter').action).toEqual(guess('09'));
  type('3');
  expect(type('Enter').action).toEqual(guess('093'));
  expect(frame.ui.pegs).toEqual([null, null, null]);
});

test.each([
  [360, 480],
  [900, 660],
  [640, 320],
])('every control can be pressed at %i×%i', (width, height) => {
  const largest = { pegs: 5, colours: 10, tries: 15 };
  for (const game of [
    after(hiding(mastermind, '01234', largest), guess('98765')),
    after(setting(bagels), guess('012')),
  ]) {
    const picture = viewSession(game, { width, height });
    const controls = controlsOf(picture);
    expect(controls.length).toBeGreaterThan(8);
    for (const { id, box } of controls) {
      expect(hitTest(picture, centreOf(box))).toBe(id);
      expect([box.x >= 0, box.y >= 0, box.x + box.width <= width, box.y + box.height <= height]).not.toContain(false);
    }
  }
});

test('on a phone on its side, each colour is wide enough for a finger', () => {
  const game = newSession(mastermind, {}, '');
  const scene = mastermind.view(seenBy(game), stillFrame(game, { width: 530, height: 290 }));
  const colours = controlsOf(scene).filter(({ id }) => id.startsWith('colour-'));
  expect(colours.map(({ box }) => Math.min(box.width, box.height) >= 44)).toEqual(Array(6).fill(true));
});
