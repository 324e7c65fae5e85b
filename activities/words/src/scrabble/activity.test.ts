import { controlsOf } from '@tortile/core';
import { newSession, openSave, play, startSession, stillFrame, toSave } from '@tortile/engine';
import { expect, test } from 'vitest';
import { english } from '../english.ts';
import { scrabble } from '../activity.ts';
import { scrabbleWith } from './activity.ts';

const racks = [
  { tiles: 'zetaxx?', words: ['zeta', 'tea', 'team'] },
  { tiles: 'catiiii', words: ['cat', 'at'] },
];

/** Feeds inputs through the controls. A single letter or a capitalised name is a key; anything else is a control. */
function drive(...names) {
  let session = startSession(scrabble, { racks });
  let frame = stillFrame(session);
  let said;
  for (const name of names) {
    const input = /^(.|[A-Z].*)$/.test(name) ? { type: 'key', key: name } : { type: 'press', id: name };
    const intent = scrabble.control(session.state, input, frame);
    frame = { ...frame, ui: intent?.ui ?? frame.ui };
    const result = intent?.action && play(session, intent.action);
    if (result?.ok) session = result.state;
    said = result?.reason ?? intent?.say;
    expect(JSON.stringify(scrabble.view(session.state, frame))).not.toContain('null');
  }
  return { ...scrabble.status(session.state), said, session };
}

test('the best word of each rack counts, and the top score ends a rack', () => {
  expect(drive(...'zeta', 'Enter').message).toBe('ZETA for 13 is the best there is!');
  expect(drive(...'zeta', 'Enter', 'Enter', ...'cat', 'Enter')).toMatchObject({ ending: 'won', score: 18 });
  const { ending, achievement, session } = drive(...'tea', 'Enter', 'reveal', 'enter', ...'at', 'Enter', 'reveal');
  expect([ending, achievement.value]).toEqual(['finished', Math.floor((100 * 5) / 18)]);
  expect(
    openSave(
      scrabbleWith(() => expect.unreachable()),
      toSave(session),
    ).state,
  ).toEqual(session.state);
});

test('a blank takes a typed or a chosen letter', () => {
  expect(drive(...'team', 'Enter').message).toContain('TEAM scores 3');
  const pressed = ['tile-2', 'tile-4', 'tile-1', 'slot-1', 'tile-3', 'tile-6', 'letter-m', 'enter'];
  expect(drive(...pressed).message).toContain('TEAM scores 3');
});

test('says why a letter or a word is refused', () => {
  expect(drive(...'mm').said).toBe('There is no M left in the rack.');
  expect(drive(...'xx', 'Enter').said).toBe('XX is not in the word list.');
  expect(drive(...'tea', 'Enter', ...'tea', 'Enter').said).toBe('You already have TEA.');
  expect(play(drive().session, { type: 'next' }).reason).toBe('Finish this rack first.');
});

test('every dealt rack is best played with a common word, and the hints win', () => {
  let session = newSession(scrabble, { racks: 4, blanks: true }, 'seed');
  for (const { tiles, words } of session.setup.racks)
    expect([tiles[6], english().common.has(words[0])]).toEqual(['?', true]);
  for (let advice; (advice = scrabble.hint(session.state));) session = play(session, advice.action).state;
  expect(scrabble.status(session.state).ending).toBe('won');
});

test('a save whose rack makes none of its words is refused', () => {
  const save = { ...toSave(drive().session), setup: { racks: [{ tiles: 'aaaaaaa', words: ['cat'] }] } };
  expect(() => openSave(scrabble, save)).toThrow('damaged');
});

test.each([
  [540, 280],
  [667, 200],
  [360, 400],
])('at %d×%d, a finished rack’s words are in view', (width, height) => {
  const session = play(drive().session, { type: 'reveal' }).state;
  const controls = controlsOf(scrabble.view(session.state, stillFrame(session, { width, height })));
  expect(controls.map(({ id }) => id)).toContain('word-zeta');
  expect(controls.filter(({ box }) => box.x + box.width > width || box.y + box.height > height)).toEqual([]);
});
