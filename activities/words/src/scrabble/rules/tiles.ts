import { InputError } from '@tortile/core';
import { countOf, type Random } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { foldLetters } from '../../dictionary/dictionary.ts';
import { wordsLimits } from '../../limits.ts';
import { letterAt } from '../../dictionary/trie.ts';

/** The usual scores, from a to z. */
export const usualScores: readonly number[] = [
  1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
];

const tilesInBag = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

export const alphabet = 'abcdefghijklmnopqrstuvwxyz';
export const blank = '?';

const largestScore = 1e12;

/** Draws tiles from a full bag of the 98 letters. */
export function drawTiles(count: number, random: Random): string {
  const bag = tilesInBag.flatMap((copies, letter) => [...alphabet[letter].repeat(copies)]);
  return random.shuffle(bag).slice(0, count).join('');
}

/** Reads a hand: letters in either case, and `?` for a blank. Throws an `InputError` that says what was expected. */
export function readRack(typed: string): string {
  const rack = foldLetters(typed).replace(/[\s,]/g, '');
  const stray = /[^a-z?]/u.exec(rack);
  const expected = 'Give the letters a to z, and ? for a blank, such as "retain?".';
  if (stray) throw new InputError(`a rack cannot hold ${quote(stray[0])}. ${expected}`);
  if (rack === '') throw new InputError(`this rack is empty. ${expected}`);
  if (rack.length > wordsLimits.tiles) throw new InputError('a rack may have at most 1,000 tiles.');
  return rack;
}

export function checkScores(scores: readonly number[], shown: readonly unknown[] = scores): void {
  const expected = 'Give 26 whole numbers, for the letters a to z.';
  const bad = scores.findIndex((score) => !Number.isInteger(score) || Math.abs(score) > largestScore);
  if (bad >= 0)
    throw new InputError(
      `score ${bad + 1}, ${quote(`${shown[bad]}`)}, is not a whole number within ±10¹². ${expected}`,
    );
  if (scores.length !== 26) throw new InputError(`this list has ${countOf(scores.length, 'score')}. ${expected}`);
}

/** Reads 26 scores with commas or spaces between them. Throws an `InputError` that says what was expected. */
export function readScores(typed: string): number[] {
  const words = typed.replaceAll('−', '-').match(/[^\s,;[\]()]+/g) ?? [];
  const scores = words.map(Number);
  checkScores(scores, words);
  return scores;
}

/** How many of each letter a rack has; entry 26 is its blanks. */
export function countTiles(rack: string): Int32Array {
  const counts = new Int32Array(27);
  for (let i = 0; i < rack.length; i++) counts[rack[i] === blank ? 26 : letterAt(rack, i)]++;
  return counts;
}

/** A word made from a rack. */
export interface ScrabblePlay {
  readonly word: string;
  readonly score: number;
  /** The places in the word that blanks fill. */
  readonly blanks: readonly number[];
}

/** The best way to make a word from some tiles, if there is one. A spare blank stands in for a letter that scores below 0. */
export function playOf(word: string, tiles: Int32Array, scores: readonly number[]): ScrabblePlay | undefined {
  const blanks: number[] = [],
    costly: number[] = [];
  const scoreAt = (at: number): number => scores[letterAt(word, at)];
  let score = 0;
  for (let at = 0; at < word.length; at++) {
    if (--tiles[letterAt(word, at)] < 0) blanks.push(at);
    else {
      score += scoreAt(at);
      if (scoreAt(at) < 0) costly.push(at);
    }
  }
  for (let at = 0; at < word.length; at++) tiles[letterAt(word, at)]++;
  if (blanks.length > tiles[26]) return undefined;
  for (const at of costly.sort((a, b) => scoreAt(a) - scoreAt(b)).slice(0, tiles[26] - blanks.length)) {
    score -= scoreAt(at);
    blanks.push(at);
  }
  return { word, score, blanks };
}
