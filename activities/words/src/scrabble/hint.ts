import type { Advice } from '@tortile/engine/rules';
import { type ScrabbleAction, type ScrabbleState, isOver, roundOf } from './rules/play.ts';

/** Describes the best word by its length and its first and last letters. */
export function hint(game: ScrabbleState): Advice<ScrabbleAction> | undefined {
  if (isOver(game)) return undefined;
  if (game.isRevealed) return { action: { type: 'next' }, why: 'This rack is finished. Go on to the next.' };
  const { top, listed, score } = roundOf(game);
  const best = listed.at(0);
  if (!best || (best.score < top.score && best.score <= score))
    return { action: { type: 'reveal' }, why: 'Only a crude word scores more. Press Reveal to go on.' };
  const { word } = best;
  const isGiven = (at: number): boolean => at < word.length / 2 - 1 || at === 0 || at === word.length - 1;
  const pattern = [...word.toUpperCase()].map((letter, at) => (isGiven(at) ? letter : '_')).join(' ');
  return {
    action: { type: 'word', word },
    why: `${best.score < top.score ? 'A good' : 'The best'} word has ${word.length} letters: ${pattern}`,
  };
}
