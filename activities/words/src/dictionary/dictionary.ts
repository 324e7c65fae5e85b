import { memo } from '@tortile/core';
import { wordsLimits } from '../limits.ts';
import { buildTrie, type Trie } from './trie.ts';

/** A list of words. It is indexed when it is first searched, and both games share the index. */
export interface Dictionary {
  /** Distinct words of the letters a to z, in the list's own order. */
  readonly words: readonly string[];
  /** Those that most people know, where the list says. */
  readonly common?: ReadonlySet<string>;
  /** Set on the bundled list. Only its games set records, since scores on different lists cannot be compared. */
  readonly isBundled?: boolean;
}

const wordPattern = new RegExp(`^[a-z]{1,${wordsLimits.letters}}$`);

export const isWord = (text: string): boolean => wordPattern.test(text);

export const trieOf: (dictionary: Dictionary) => Trie = memo(({ words }) => buildTrie(words));

const plainSpellings: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Text in lower case and without accents, as it is played: "Été" is "ete", and "cœur" is "coeur". */
export function foldLetters(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => plainSpellings[letter]);
}

/** A dictionary of some words, in any letter case and with any accents. Repeats, and entries that are not words, are left out. */
export function createDictionary(words: Iterable<string>): Dictionary {
  return { words: [...new Set(Array.from(words, (word) => (isWord(word) ? word : foldLetters(word))))].filter(isWord) };
}
