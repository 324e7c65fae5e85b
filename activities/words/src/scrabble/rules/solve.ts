import { InputError } from '@tortile/core';
import { type Dictionary, trieOf } from '../../dictionary/dictionary.ts';
import { childOf, endsWord } from '../../dictionary/trie.ts';
import { checkScores, countTiles, type ScrabblePlay, playOf, readRack, usualScores } from './tiles.ts';

/** The indices of the words that some tiles can make. It follows the trie, so only beginnings of words are tried. */
function wordsFrom(dictionary: Dictionary, tiles: Int32Array): number[] {
  const { nodes, wordAt } = trieOf(dictionary);
  const found: number[] = [];
  const visit = (node: number, held: number): void => {
    const mask = nodes[node];
    if (mask & endsWord) found.push(wordAt[node >> 1]);
    for (let open = mask & (tiles[26] > 0 ? endsWord - 1 : held); open !== 0; open &= open - 1) {
      const bit = open & -open;
      const tile = held & bit ? 31 - Math.clz32(bit) : 26;
      visit(childOf(nodes, node, bit), --tiles[tile] === 0 ? held & ~bit : held);
      tiles[tile]++;
    }
  };
  visit(
    0,
    tiles.subarray(0, 26).reduce((held, count, letter) => (count > 0 ? held | (1 << letter) : held), 0),
  );
  return found;
}

/**
 * Every word that a rack makes, the best first, and ties in dictionary order. `?` is a blank, worth 0.
 * Throws an `InputError` for a bad rack or bad scores.
 *
 *     rankWords('qu?z', english())[0]; // { word: 'quiz', score: 21, blanks: [2] }
 */
export function rankWords(
  rack: string,
  dictionary: Dictionary,
  scores: readonly number[] = usualScores,
): ScrabblePlay[] {
  checkScores(scores);
  const tiles = countTiles(readRack(rack));
  return wordsFrom(dictionary, tiles)
    .sort((a, b) => a - b)
    .map((index) => playOf(dictionary.words[index], tiles, scores) as ScrabblePlay)
    .sort((a, b) => b.score - a.score);
}

/**
 * The course's function: the best word in a hand and its score, all the best words if they tie, or null.
 * It makes one pass over the words, which keep their order and spelling. For many hands, `rankWords` is faster.
 *
 *     bestScrabbleScore(['a', 'b', 'c'], usualScores, ['a', 'c', 'e']); // ['c', 3]
 */
export function bestScrabbleScore(
  dictionary: Iterable<string>,
  letterScores: readonly number[],
  hand: readonly string[] | string,
): [words: string | string[], score: number] | null {
  checkScores(letterScores);
  if (typeof hand !== 'string' && hand.some((tile) => tile.length !== 1))
    throw new InputError('each tile of a hand must be one letter, or ? for a blank.');
  const rack = hand.length === 0 ? '' : readRack([...hand].join(''));
  const tiles = countTiles(rack);
  const best = new Set<string>();
  let bestScore = -Infinity;
  for (const word of dictionary) {
    const play =
      word.length <= rack.length && /^[a-z]+$/i.test(word) && playOf(word.toLowerCase(), tiles, letterScores);
    if (!play || play.score < bestScore) continue;
    if (play.score > bestScore) best.clear();
    bestScore = play.score;
    best.add(word);
  }
  const words = [...best];
  return words.length === 0 ? null : [words.length === 1 ? words[0] : words, bestScore];
}
