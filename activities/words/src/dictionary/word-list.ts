import { InputError } from '@tortile/core';
import * as v from 'valibot';
import { isWord } from './dictionary.ts';

const mostStoredWords = 20_000;

export const wordSchema = v.pipe(v.string(), v.check(isWord, 'a word has only the letters a to z'));

/** The words of a board or a rack, as a save holds them. */
export const wordListSchema = v.pipe(v.array(wordSchema), v.maxLength(mostStoredWords));

/** Refuses a deal that could be played but not opened again. */
export function checkStorable(words: readonly string[]): void {
  if (words.length > mostStoredWords)
    throw new InputError('this dictionary makes over 20,000 words from one deal. Use a list of real words.');
}
