import { controlsOf } from '@tortile/core';
import { createRandom, newSession, play, startSession, viewSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { isOffensive } from './dictionary/offensive.ts';
import { english } from './english.ts';
import { boggle, createDictionary, pathOf, rankWords, relist, scrabble, scrabbleWith, solveBoggle } from './index.ts';

const rot13 = (text) =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)));
const [bugger, tits, bint] = rot13('ohttre gvgf ovag').split(' ');
const after = (game, ...actions) => actions.reduce((now, action) => play(now, action).state, game);
const statusOf = (game) => game.activity.status(game.state);
/** All that the screen and its status line say. */
const said = (game) => `${JSON.stringify(viewSession(game))} ${statusOf(game).message}`.toLowerCase();

test('the bundled list has no crude word or slur in any form, and keeps those that only look like one', () => {
  const words = new Set(english().words);
  const crude = 'ohttre ohttref gvgf gnvt gnvtf ovag frkvrfg snegvat penccl cravfrf betnfz zbeba onfgneqf';
  const variants = 'pnfgengre xrrfgre urgnrenr oenvasnegf byqfdhnj qvqvpbv puniil cvfurq';
  expect(
    rot13(`${crude} ${variants}`)
      .split(' ')
      .filter((word) => words.has(word) || !isOffensive(word)),
  ).toEqual([]);
  const plain = 'tart sod screw assess butter cocktail crotchet hoses peer sextant shaggy titter gay lesbian';
  expect(plain.split(' ').filter((word) => !words.has(word) || isOffensive(word))).toEqual([]);
});

test('the solvers give no crude word from the bundled list, and any from another', () => {
  expect(rankWords(bugger, english()).map(({ word }) => word)).not.toContain(bugger);
  expect(solveBoggle([tits], english())).not.toContain(tits);
  expect(rankWords(bugger, createDictionary([bugger]))[0].word).toBe(bugger);
});

test('a crude word on a dealt board scores, but is not hinted or listed', () => {
  const games = Array.from({ length: 12 }, (_, seed) => newSession(boggle, { seconds: 0 }, `${seed}`));
  const game = games.find(({ setup }) => setup.common.some(isOffensive));
  const word = game.setup.common.find(isOffensive);
  const found = after(game, { type: 'word', path: pathOf(game.setup.board, word), time: 0 });
  expect(statusOf(found)).toMatchObject({ score: expect.any(Number), message: expect.stringMatching(/^\w\*+ scores/) });
  let hinted = game;
  for (let hint; (hint = boggle.hint(hinted.state, createRandom('hint')));) hinted = after(hinted, hint.action);
  expect(hinted.state.found.filter(isOffensive)).toEqual([]);
  expect(statusOf(after(hinted, { type: 'finish', time: 0 })).ending).toBe('won');
});

test.each([false, true])(
  'a saved board keeps its score, and lists crude words only from an own list (%s)',
  (ownList) => {
    const setup = { board: [tits, bint, 'xxxx', 'xxxx'], seconds: 0, common: [tits, 'its'], rare: [bint], ownList };
    const word = { type: 'word', path: [4, 5, 6, 7], time: 0 };
    const game = after(startSession(boggle, setup), word, { type: 'finish', time: 0 });
    const listed = controlsOf(viewSession(game)).filter(({ id }) => id.startsWith('word-'));
    expect(statusOf(game).score).toBe(1);
    expect(listed.map(({ id }) => id)).toEqual(ownList ? [`word-${tits}`, 'word-its'] : ['word-its']);
  },
);

test('no rack is dealt whose best word is crude, and a saved one hides it', () => {
  const { racks } = newSession(scrabble, { racks: 20, blanks: true }, 'racks').setup;
  expect(racks.filter(({ words }) => isOffensive(words[0]))).toEqual([]);
  const game = startSession(scrabble, { racks: [{ tiles: 'gebgurv', words: [bugger, 'grub', 'rug'] }] });
  expect(scrabble.hint(game.state).action.word).toBe('grub');
  const ends = [{ type: 'reveal' }, { type: 'word', word: bugger }].map((action) => after(game, action));
  expect(ends.map((end) => [statusOf(end).score, said(end).includes(bugger)])).toEqual([
    [0, false],
    [10, false],
  ]);
});

test('a game is on an own list only while one of its racks is', () => {
  const own = createDictionary(['rhythm', 'jukebox']);
  const carried = (game, list) => {
    const { setup, actions } = relist(game.state, list);
    return after(startSession(scrabble, setup), ...actions);
  };
  const dealt = newSession(
    scrabbleWith(() => own),
    { racks: 2 },
    'own',
  );
  expect(statusOf(carried(dealt, english())).level).toBe('2 racks');
  expect(statusOf(carried(after(dealt, { type: 'reveal' }), english())).level).toBe('2 racks, own list');
  const racks = [{ tiles: 'gebgurv', words: [bugger, 'grub'] }, dealt.setup.racks[0]];
  const mixed = carried(after(startSession(scrabble, { racks }), { type: 'reveal' }), own);
  expect([statusOf(mixed).level, said(mixed).includes(bugger)]).toEqual(['2 racks, own list', false]);
  expect(statusOf(carried(mixed, english())).level).toBe('2 racks');
});

test('a game with no points has a result, which counts in the average', () => {
  const ends = [
    after(newSession(boggle, {}, 'none'), { type: 'finish', time: 0 }),
    after(newSession(scrabble, { racks: 1 }, 'none'), { type: 'reveal' }),
  ];
  expect(ends.map((game) => statusOf(game).achievement.value)).toEqual([0, 0]);
});
