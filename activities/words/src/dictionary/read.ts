import { InputError, type Problem } from '@tortile/core';
import { countOf } from '@tortile/engine/rules';
import { decodeText, quote, refuseOver } from '@tortile/read';
import { wordsLimits } from '../limits.ts';
import { type Dictionary, foldLetters, isWord } from './dictionary.ts';
import { bare, entryOf, type Extra, styleOf } from './entries.ts';

/** The lines that were all read one way, by their count and the first of them. */
interface Tally {
  count: number;
  readonly line: number;
  readonly text: string;
  readonly word: string;
}

type Reading = Extra | 'accents' | 'skipped';

/** A word and the start of its note are within this many characters of a line. */
const longestEntry = 200;
const longestOneLineList = 5_000_000;
/** A list's style is judged from this many characters at its start. */
const sampleLength = 50_000;
/** A table's headings, as in "Rank, Word, Count". */
const columnHeadings =
  /^(?:(?:rank|no\.?|#|id)[ "]*[\t,;|][ "]*)?(?:words?|lemma|term|headword)(?:[ "]*[\t,;|][ "]*[a-z_%]+(?: [a-z]+)?)+$/i;
const mostTitleLines = 10;

function describe(reading: Reading, { count, text, word }: Tally): string {
  const example = `such as ${quote(word)} from ${quote(text)}`;
  switch (reading) {
    case 'skipped':
      return `skipped ${countOf(count, 'line that is not a word', 'lines that are not words')} of the letters a to z, ${count > 1 ? 'starting with' : 'which is'} ${quote(text)}.`;
    case 'flags':
      return `took only the stems of ${countOf(count, 'Hunspell entry', 'Hunspell entries')}, ${example}. Plurals and other forms are left out; to play them, use a list that spells them out.`;
    case 'numbers':
      return `ignored the numbers beside ${countOf(count, 'word')}, ${example}.`;
    case 'note':
      return `took only the first word of ${countOf(count, 'line')}, ${example}.`;
    case 'accents':
      return `dropped the accents from ${countOf(count, 'word')}, ${example}.`;
  }
}

/** A list that is all on one line, as "cat, dog, emu", is cut into one word a line. */
function oneALine(text: string): string {
  if (text.length > longestOneLineList) return text;
  const whole = text.trim();
  return whole.includes('\n') || !/^[^\s,;]+[,;]\s*\D/.test(whole)
    ? text
    : whole.replace(/^\[|\]$/g, '').replace(/[,;]/g, '\n');
}

/**
 * Reads a file with one word on each line, which may have Hunspell's flags, a count or a definition beside it. Its
 * encoding, letter case, blank lines and repeats make no difference. Warnings say what was left out, and that accents
 * were dropped. Throws an `InputError` if it is too large, or has no words.
 */
export function readDictionary(file: Uint8Array | string): { dictionary: Dictionary; warnings: Problem[] } {
  refuseOver(file.length, wordsLimits.dictionaryBytes, 'a dictionary');
  const whole = oneALine(decodeText(file));
  const top = whole
    .slice(0, sampleLength)
    .split('\n')
    .map((line) => bare(line).slice(0, longestEntry));
  const style = styleOf(top.filter(Boolean));
  const tallies = new Map<Reading, Tally>();
  const isHeading = (text: string): boolean => columnHeadings.test(text) || (style.isHunspell && /^\d+$/.test(text));
  const headingLine = 1 + top.slice(0, mostTitleLines).findIndex(isHeading);

  const wordIn = (written: string, line: number): string | undefined => {
    const text = bare(written).slice(0, longestEntry);
    if (text === '' || line === headingLine) return undefined;
    const entry = line < headingLine ? undefined : entryOf(text, style);
    const word = entry ? foldLetters(entry.word) : '';
    const count = (reading: Reading): void => {
      const tally = tallies.get(reading);
      if (tally) tally.count++;
      else tallies.set(reading, { count: 1, line, text, word });
    };
    if (!entry || !isWord(word)) return void count('skipped');
    if (entry.extra) count(entry.extra);
    if (word !== entry.word.toLowerCase()) count('accents');
    return word;
  };

  const words: string[] = [];
  // Most lists are sorted, and while one is, it needs no set to find its repeats.
  let seen: Set<string> | undefined;
  for (let start = 0, line = 1; start < whole.length; line++) {
    const end = whole.indexOf('\n', start);
    const written = whole.slice(start, end < 0 ? undefined : end);
    start += written.length + 1;
    const lower = written.toLowerCase();
    const word = isWord(lower) ? lower : wordIn(written, line);
    if (word === undefined) continue;
    if (word <= (words.at(-1) ?? '')) seen ??= new Set(words);
    if (!seen?.has(word)) words.push(word);
    seen?.add(word);
  }
  if (words.length === 0) throw new InputError('this has no words. Put one word of the letters a to z on each line.');
  const warnings = [...tallies].map(([reading, tally]) => ({ line: tally.line, message: describe(reading, tally) }));
  return { dictionary: { words }, warnings };
}
