import { createRandom } from '@tortile/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDictionary } from '../../dictionary/dictionary.ts';
import { areNeighbours, boggleScore, pathOf, readBoard, rollBoard, spell } from './board.ts';
import { solveBoggle } from './solve.ts';

const solve = (board, words, least) => solveBoggle(readBoard(board), createDictionary(words.split(' ')), least).sort();

test('words run through neighbours, use each die once, and are listed once', () => {
  expect(solve('cat/dog', 'cat cog dot tact cot at goat gad act dag cattle')).toEqual(
    'cat cog cot dag dot gad goat'.split(' '),
  );
  expect(solve('aa/aa', 'aaa aaaa aaaaa')).toEqual(['aaa', 'aaaa']);
});

test('Qu is two letters', () => {
  expect(solve('qi/ta', 'quit qat qi qua quai')).toEqual(['qua', 'quai', 'quit']);
  expect(solve('qi/ta', 'quit qua', 4)).toEqual(['quit']);
});

test('scores by length', () => {
  expect([3, 4, 5, 6, 7, 8, 17].map((length) => boggleScore('a'.repeat(length)))).toEqual([1, 1, 2, 3, 5, 11, 11]);
});

test('on boards small and large, the solver finds just the words that have a path', () => {
  const letter = fc.constantFrom(...'aehoquvz');
  const text = (minLength, maxLength) => fc.string({ unit: letter, minLength, maxLength });
  const boards = fc
    .integer({ min: 1, max: 8 })
    .chain((cols) => fc.array(text(cols, cols), { minLength: 1, maxLength: 7 }));
  const check = (board, words, least) => {
    const dictionary = createDictionary(words);
    const expected = dictionary.words.filter((word) => word.length >= least && pathOf(board, word)).sort();
    expect(solveBoggle(board, dictionary, least).sort()).toEqual(expected);
    expect(solveBoggle(board, dictionary, least)).toHaveLength(expected.length);
    for (const word of expected) {
      const path = pathOf(board, word);
      expect(spell(board, path)).toBe(word);
      expect(
        new Set(path).size === path.length && path.slice(1).every((cell, i) => areNeighbours(board, cell, path[i])),
      ).toBe(true);
    }
  };
  const words = fc.array(text(1, 5), { minLength: 40, maxLength: 60 });
  const full: [string[], string[], number] = [
    ['aehoquvz', 'zvuqohea', 'aehoquvz', 'quaezvho'],
    ['zv', 'oh', 'quo', 'ohv'],
    2,
  ];
  fc.assert(fc.property(boards, words, fc.integer({ min: 1, max: 4 }), check), { numRuns: 150, examples: [full] });
});

test('a board with too many paths for the fast search is still solved', () => {
  expect(solve('a'.repeat(16), 'aaa aaaaaaaa aaaaaaaab')).toEqual(['aaa', 'aaaaaaaa']);
});

test('the dice are the real ones: J and B share a die, and there is one Qu', () => {
  const random = createRandom('dice');
  const boards = Array.from({ length: 300 }, () => rollBoard(4, random).join(''));
  expect(new Set(boards.join('')).size).toBe(26);
  expect(boards.filter((board) => board.length !== 16 || /[jb].*[jb]|q.*q/.test(board))).toEqual([]);
  expect(rollBoard(5, random).map((row) => row.length)).toEqual([5, 5, 5, 5, 5]);
});

test.each(['abcdefghijklmnoq', 'ABCD EFGH IJKL MNOQu', 'abcd/efgh/ijkl/mnoqu', 'a,b,c,d\ne,f,g,h\ni,j,k,l\nm,n,o,q\n'])(
  'reads %j',
  (typed) => {
    expect(readBoard(typed)).toEqual(['abcd', 'efgh', 'ijkl', 'mnoq']);
  },
);

test.each([
  ['abc', 'has 3 letters. Give 16 or 25'],
  ['', 'has 0 letters'],
  ['abc/de', 'have 3, 2 letters'],
  ['ab1/def', 'this has "1"'],
  ['aſ/de', 'this has "ſ"'],
  [`${'a'.repeat(101)}/`, 'at most 100'],
])('refuses %j', (typed, message) => expect(() => readBoard(typed)).toThrow(message));
