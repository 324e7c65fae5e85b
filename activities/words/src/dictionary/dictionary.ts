import { InputError, memo, type Problem } from '@tortile/core';
import { countOf } from '@tortile/engine';
import { decodeText, quote, refuseOver } from '@tortile/read';
import { wordsLimits } from '../limits.ts';
import { buildTrie, type Trie } from './trie.ts';

/** A list of words. It is indexed when it is first searched, and both games share the index. */
export interface Dictionary {
  /** Distinct words of the letters a to z, in the list's own order. */
  readonly words: readonly string[];
  /** Those that most people know, where the list says. */
  readonly common?: ReadonlySet<string>;
}

const wordPattern = new RegExp(`^[a-z]{1,${wordsLimits.letters}}$`);

export const isWord = (text: string): boolean => wordPattern.test(text);

export const trieOf: (dictionary: Dictionary) => Trie = memo(({ words }) => buildTrie(words));

/** A dictionary of some words, in any letter case. Repeats, and entries that are not words, are left out. */
export function createDictionary(words: Iterable<string>): Dictionary {
  return { words: [...new Set(Array.from(words, (word) => word.toLowerCase()))].filter(isWord) };
}

/** A spreadsheet saves one column with quotes, or with empty columns after it. */
function bare(line: string): string {
  let end = line.length;
  while (end > 0 && /[\s,;"\u200b]/.test(line[end - 1])) end--;
  return line.slice(0, end).replace(/^[\s,;"\u200b]+/, '');
}

/**
 * Reads a file with one word on each line. Its encoding, letter case, blank lines and repeats make no difference.
 * Lines that are not words are counted in a warning. Throws an `InputError` if it is too large, or has no words.
 */
export function readDictionary(file: Uint8Array | string): { dictionary: Dictionary; warnings: Problem[] } {
  refuseOver(file.length, wordsLimits.dictionaryBytes, 'a dictionary');
  const whole = decodeText(file).toLowerCase();
  const words: string[] = [];
  // Most lists are sorted, and while one is, it needs no set to find its repeats.
  let seen: Set<string> | undefined;
  let skipped = 0;
  let first: { line: number; text: string } | undefined;
  for (let start = 0, line = 1; start < whole.length; line++) {
    const end = whole.indexOf('\n', start);
    const written = whole.slice(start, end < 0 ? undefined : end);
    start += written.length + 1;
    const isPlain = isWord(written);
    const text = isPlain ? written : bare(written);
    if (isPlain || isWord(text)) {
      if (text <= (words.at(-1) ?? '')) seen ??= new Set(words);
      if (!seen?.has(text)) words.push(text);
      seen?.add(text);
    } else if (text !== '' && skipped++ === 0) first = { line, text };
  }
  if (words.length === 0) throw new InputError('this has no words. Put one word of the letters a to z on each line.');
  const warnings = first ? [{ line: first.line, message: describeSkipped(skipped, first.text) }] : [];
  return { dictionary: { words }, warnings };
}

function describeSkipped(count: number, first: string): string {
  const lines = countOf(count, 'line that is not a word', 'lines that are not words');
  return `skipped ${lines} of the letters a to z, ${count > 1 ? 'starting with' : 'which is'} ${quote(first)}.`;
}
