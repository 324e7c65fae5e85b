import { centreOf, controlsOf } from '@tortile/core';
import { createRandom, newSession, openSave, play, startSession, stillFrame, toSave } from '@tortile/engine';
import { expect, test } from 'vitest';
import { createDictionary } from '../dictionary/dictionary.ts';
import { boggle } from '../activity.ts';
import { boggleWith } from './activity.ts';

const setup = {
  board: ['cats', 'xxex', 'xxxx', 'qitx'],
  seconds: 60,
  common: ['cats', 'quit', 'cat'],
  rare: ['cates'],
};
const word = (path, time = 0) => ({ type: 'word', path, time });

/** Feeds inputs through the controls, as a page does. A string is a key, and a function is given a finder of dice. */
function drive(...inputs) {
  let session = startSession(boggle, setup);
  let frame = stillFrame(session);
  let said;
  const die = (cell) => ({ id: `die-${cell}`, ...centreOf(controlsOf(boggle.view(session.state, frame))[cell].box) });
  for (const input of inputs) {
    const intent = boggle.control(
      session.state,
      typeof input === 'string' ? { type: 'key', key: input } : input(die),
      frame,
    );
    frame = { ...frame, ui: intent?.ui ?? frame.ui };
    const result = intent?.action && play(session, intent.action);
    if (result?.ok) session = result.state;
    said = result?.reason ?? intent?.say;
  }
  return { found: session.state.found, said };
}

const pointer = (type, cell) => (die) => ({ type, ...die(cell), start: die(0) });
const tap = (cell) => (die) => ({ type: 'press', ...die(cell) });

test('words can be typed, tapped or traced', () => {
  expect(drive(...'quitz', 'Backspace', 'Enter').found).toEqual(['quit']);
  expect(drive(...'dog', 'Enter').said).toBe('DOG is not on the board.');
  expect(drive(...[12, 0, 1, 2, 6, 2, 2].map(tap)).found).toEqual(['cat']);
  expect(
    drive(pointer('down', 0), ...[2, 6, 2, 3].map((cell) => pointer('move', cell)), pointer('up', 3)).found,
  ).toEqual(['cats']);
  expect(drive(pointer('down', 0), pointer('move', 2), pointer('cancel', 2)).found).toEqual([]);
});

test.each([
  [[0, 1], 'at least 3 letters'],
  [[0, 1, 14], 'neighbouring'],
  [[0, 1, 0], 'only once'],
  [[13, 14, 17], 'neighbouring'],
  [[2, 1, 0], 'TAC is not in the word list'],
  [[0, 1, 2], 'You already have CAT'],
])('refuses the path %j', (path, reason) => {
  const { state } = play(startSession(boggle, setup), word([0, 1, 2]));
  expect(play(state, word(path)).reason).toContain(reason);
});

test('time ends the game, and a late word does not count', () => {
  let { state: session } = play(startSession(boggle, setup), word([0, 1, 2, 6, 3], 59_999));
  session = play(session, word([0, 1, 2], 60_000)).state;
  expect(boggle.status(session.state)).toMatchObject({ ending: 'finished', score: 2, time: 60_000 });
  const words = controlsOf(boggle.view(session.state, stillFrame(session))).filter(({ id }) => id.startsWith('word-'));
  expect(words.map(({ id }) => id)).toEqual(['word-cats', 'word-quit', 'word-cat']);
});

test('following the hints finds every word, and the save replays with no list at all', () => {
  let session = newSession(boggle, { size: 5 }, 'seed');
  const { common, rare } = session.setup;
  expect(common.length).toBeGreaterThanOrEqual(40);
  expect([...common, ...rare].filter((text) => text.length < 4)).toEqual([]);
  const random = createRandom('hints');
  for (let advice; (advice = boggle.hint(session.state, random));) session = play(session, advice.action).state;
  expect(boggle.status(session.state).ending).toBe('won');
  const listless = boggleWith(() => expect.unreachable());
  expect(openSave(listless, JSON.parse(JSON.stringify(toSave(session)))).state).toEqual(session.state);
});

test('a list too small for any board is refused', () => {
  expect(() =>
    newSession(
      boggleWith(() => createDictionary(['zzzzz'])),
      {},
      'a',
    ),
  ).toThrow('too few words');
});
