import { newSession, openSave, play, seenBy, startSession, stillFrame, toSave } from '@tortile/engine';
import { expect, test } from 'vitest';
import { boggle, boggleWith, createDictionary, readBoard, readRack, relist, scrabble, scrabbleWith } from './index.ts';
import { pathOf } from './boggle/rules/board.ts';

const after = (game, ...actions) => actions.reduce((now, action) => play(now, action).state, game);
const reopened = (game) => openSave(game.activity, JSON.parse(JSON.stringify(toSave(game))));
const statusOf = (game) => game.activity.status(game.state);
const listOf = (words) => createDictionary(words.split(' '));
const word = (text) => ({ type: 'word', word: text });

test('only the bundled list sets records', () => {
  const own = () => listOf('tea toe sit net');
  const finishes = [boggle, boggleWith(own)].map((activity) => {
    const game = newSession(activity, {}, 'records');
    const path = pathOf(game.setup.board, game.setup.common[0]);
    const found = after(game, { type: 'word', path, time: 0 });
    return play(found, { type: 'finish', time: 0 }).state ?? found;
  });
  for (const activity of [scrabble, scrabbleWith(own)]) {
    const game = newSession(activity, { racks: 1 }, 'records');
    finishes.push(after(game, word(game.setup.racks[0].words[0])));
  }
  expect(finishes.map((game) => 'achievement' in statusOf(reopened(game)))).toEqual([true, false, true, false]);
});

test('a board saved from an own list before it was marked sets no record', () => {
  const saved = (rare) => ({
    format: 'tortile-save',
    version: 1,
    activity: 'boggle',
    setup: { board: ['catx', 'xxxx', 'xxxx', 'xxxx'], seconds: 0, common: ['cat', 'tac'], rare },
    actions: [
      { type: 'word', path: [0, 1, 2], time: 0 },
      { type: 'finish', time: 0 },
    ],
  });
  expect([[], ['act']].map((rare) => statusOf(openSave(boggle, saved(rare))).achievement?.value)).toEqual([
    undefined,
    1,
  ]);
});

test.each([false, true])('a week’s spellings fill ten racks (blanks: %s)', (blanks) => {
  const spellings = listOf('rhythm jukebox awkward zigzag puzzle squawk hippopotamus');
  const { racks } = reopened(
    newSession(
      scrabbleWith(() => spellings),
      { racks: 10, blanks },
      'week',
    ),
  ).setup;
  expect(racks.map(({ words }) => words.length > 0)).toEqual(Array(10).fill(true));
});

test('a new list reaches the rack in play, and leaves finished racks alone', () => {
  const racks = [
    { tiles: 'catxxxx', words: ['cat'] },
    { tiles: 'dogzqqq', words: ['dog', 'go', 'do'] },
    { tiles: 'vvvvvvw', words: ['vw'] },
  ];
  const game = after(startSession(scrabble, { racks }), word('cat'), { type: 'next' }, word('go'), word('do'));
  const list = listOf('zog go');
  const next = openSave(scrabble, { ...toSave(game), ...relist(game.state, list) });
  expect(next.state.tried).toEqual([['cat'], ['go']]);
  expect(next.setup.racks.slice(0, 2)).toEqual([
    { ...racks[0], isBundled: true },
    { tiles: 'dogzqqq', words: ['zog', 'go'] },
  ]);
  expect(list.words).toContain(next.setup.racks[2].words[0]);
  expect(relist(next.state, list)).toBeUndefined();
});

test('Space enters a typed Boggle word, and accents play as plain letters', () => {
  const game = startSession(boggle, { board: ['etes', 'xxxx', 'xxxx', 'xxxx'], seconds: 0, common: ['ete'], rare: [] });
  const send = (frame, input) => ({ ...frame, ...boggle.control(seenBy(game), input, frame) });
  const frame = { ...stillFrame(game), cursor: 'die-9' };
  const keys = [...'été '].map((key) => ({ type: 'key', key }));
  expect(keys.reduce(send, frame).action).toMatchObject({ type: 'word', path: [0, 1, 2] });
  expect(send(frame, { type: 'command', name: 'type', value: 'Été!' }).ui.typed).toBe('ete');
  expect([readRack('Été?'), readBoard('ét/és')]).toEqual(['ete?', ['et', 'es']]);
});
