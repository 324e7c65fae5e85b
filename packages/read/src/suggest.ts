import { terminalLine } from './escape/terminal.ts';

const longestWord = 60;

const squeeze = (word: string): string =>
  word
    .slice(0, longestWord)
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** The edits between two words, where swapping two neighbours is one edit. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replaced = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        replaced,
        swapped ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[a.length][b.length];
}

/** The choice that a word most resembles, within `mostEdits`: a third of its length unless given. The first wins a tie. */
export function nearest(word: string, choices: Iterable<string>, mostEdits?: number): string | undefined {
  const typed = squeeze(word);
  let best: string | undefined;
  let bestEdits = (mostEdits ?? Math.max(1, Math.round(typed.length / 3))) + 1;
  for (const choice of choices) {
    const edits = distance(typed, squeeze(choice));
    if (edits < bestEdits) [best, bestEdits] = [choice, edits];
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
