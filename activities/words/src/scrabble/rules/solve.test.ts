import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDictionary } from '../../dictionary/dictionary.ts';
import { bestScrabbleScore, rankWords } from './solve.ts';
import { readRack, readScores, usualScores } from './tiles.ts';

const words = ['tea', 'ate', 'zeta', 'tee', 'at'];
const scoresWith = (changes, rest) => [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => changes[letter] ?? rest);

test('gives one word, a tie in dictionary order, or null', () => {
  expect(bestScrabbleScore(words, usualScores, ['z', 'e', 't', 'a'])).toEqual(['zeta', 13]);
  expect(bestScrabbleScore(words, usualScores, ['a', 'e', 't'])).toEqual([['tea', 'ate'], 3]);
  expect(bestScrabbleScore(words, usualScores, ['t', 'e'])).toBeNull();
  expect(bestScrabbleScore(words, usualScores, [])).toBeNull();
});

test('takes scores of zero and below', () => {
  expect(bestScrabbleScore(words, scoresWith({}, -1), 'zeta')).toEqual(['at', -2]);
  expect(bestScrabbleScore(words, scoresWith({}, 0), 'eta')).toEqual([['tea', 'ate', 'at'], 0]);
});

test('a blank is worth 0, and stands in for a letter that costs', () => {
  expect(rankWords('eta?', createDictionary(['zeta']))).toEqual([{ word: 'zeta', score: 3, blanks: [0] }]);
  expect(rankWords('tea?', createDictionary(['tea']), scoresWith({ e: -5, a: -1 }, 2))).toEqual([
    { word: 'tea', score: 1, blanks: [1] },
  ]);
});

/** Tries every tile for every letter. */
function slowScore(word, tiles, scores) {
  if (word === '') return 0;
  const options = tiles.map((tile, i) =>
    tile === word[0] || tile === '?'
      ? (tile === '?' ? 0 : scores[tile.charCodeAt(0) - 97]) + slowScore(word.slice(1), tiles.toSpliced(i, 1), scores)
      : -Infinity,
  );
  return Math.max(...options);
}

test('both searches agree with trying every tile', () => {
  const text = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });
  const scoreLists = fc.array(fc.integer({ min: -3, max: 4 }), { minLength: 26, maxLength: 26 });
  const check = (list, rack, scores) => {
    const dictionary = createDictionary(list);
    const expected = dictionary.words
      .map((word) => [word, slowScore(word, [...rack], scores)])
      .filter(([, score]) => score > -Infinity)
      .sort((a, b) => b[1] - a[1]);
    expect(rankWords(rack, dictionary, scores).map(({ word, score }) => [word, score])).toEqual(expected);
    const best = expected.filter(([, score]) => score === expected[0][1]).map(([word]) => word);
    expect(bestScrabbleScore(list, scores, [...rack])).toEqual(
      best.length ? [best.length > 1 ? best : best[0], expected[0][1]] : null,
    );
  };
  fc.assert(fc.property(fc.array(text('abcz', 4), { maxLength: 30 }), text('abcz?', 6), scoreLists, check), {
    numRuns: 300,
  });
});

test('a bad rack or score list says what was expected', () => {
  expect(readRack('A b,?')).toBe('ab?');
  expect(readScores(`[${usualScores.join(', ')}]`)).toEqual(usualScores);
  expect(() => readRack('ab3')).toThrow('cannot hold "3". Give the letters a to z');
  expect(() => readRack(' ')).toThrow('empty');
  expect(() => readScores('1,2,3')).toThrow('has 3 scores. Give 26 whole numbers');
  expect(() => readScores('1,x')).toThrow('score 2, "x", is not a whole number');
  expect(() => bestScrabbleScore(words, usualScores, ['ab'])).toThrow('one letter');
});
