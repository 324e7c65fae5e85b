// The words that a game on the bundled list never lists, hints or defines. A save holds every word that scores, and
// older ones hold slurs too, so they are held back where words are shown.
import { memo } from '@tortile/core';
import type { Dictionary } from './dictionary.ts';
import { packedCrude, packedLeftOut } from './offensive.generated.ts';
import { unpack } from './unpack.ts';

const crude = memo(() => unpack(packedCrude));
const offensive = memo(() => new Set([...crude().words, ...unpack(packedLeftOut).words]));

/** The lists whose words score in a game: with the bundled one, the crude words that it lacks. */
export function scoringLists(dictionary: Dictionary): Dictionary[] {
  return dictionary.isBundled ? [dictionary, crude()] : [dictionary];
}

/** Whether most people know a word that scores. With a list that does not say, all are common. */
export function isCommon(word: string, dictionary: Dictionary): boolean {
  return scoringLists(dictionary).some(({ common }) => common?.has(word) ?? true);
}

export const isOffensive = (word: string): boolean => offensive().has(word);

/** Whether a word stays off the screen. A person's own list is shown as it is. */
export function isHidden(word: string, dealt: { readonly ownList?: boolean }): boolean {
  return !dealt.ownList && isOffensive(word);
}

/** A word as the screen shows it: a hidden one that the player found keeps only its first letter. */
export function masked(word: string, dealt: { readonly ownList?: boolean }): string {
  return isHidden(word, dealt) ? word[0].padEnd(word.length, '*') : word;
}
