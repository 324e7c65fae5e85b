import editsBetween from 'damerau-levenshtein';
import { terminalLine } from './escape/terminal.ts';

const longestWord = 60;

const squeeze = (word: string): string =>
  word
    .slice(0, longestWord)
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** The choice that a word most resembles, within `mostEdits`: a third of its length unless given. The first wins a tie. */
export function nearest(word: string, choices: Iterable<string>, mostEdits?: number): string | undefined {
  const typed = squeeze(word);
  let best: string | undefined;
  let bestEdits = (mostEdits ?? Math.max(1, Math.round(typed.length / 3))) + 1;
  for (const choice of choices) {
    const other = squeeze(choice);
    if (Math.abs(other.length - typed.length) >= bestEdits) continue;
    const edits = editsBetween(typed, other).steps;
    if (edits >= bestEdits) continue;
    best = choice;
    bestEdits = edits;
  }
  return best;
}

/** A user's word in quotes for a message: cut short if it is long, and with no control characters. */
export function quote(word: string): string {
  return `"${terminalLine(word.length > longestWord ? `${word.slice(0, longestWord)}…` : word)}"`;
}

/** ` Did you mean "green"?`, to follow a sentence, or nothing if no choice is near. */
export function didYouMean(word: string, choices: Iterable<string>, mostEdits?: number): string {
  const choice = nearest(word, choices, mostEdits);
  return choice === undefined ? '' : ` Did you mean ${quote(choice)}?`;
}
