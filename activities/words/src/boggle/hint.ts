import type { Advice, Random } from '@tortile/engine/rules';
import { isHidden } from '../dictionary/offensive.ts';
import { boggleScore, pathOf } from './rules/board.ts';
import type { BoggleAction, BoggleState } from './rules/play.ts';

/** Points to a word that is still to find: one a little longer than a word already found, or else a long common one. */
export function hint({ setup, found, time, isOver }: BoggleState, random: Random): Advice<BoggleAction> | undefined {
  const left = [setup.common, setup.rare]
    .map((words) => words.filter((word) => !found.includes(word) && !isHidden(word, setup)))
    .find((words) => words.length > 0);
  if (isOver || !left) return undefined;
  const stemOf = (word: string): string | undefined =>
    found.find((stem) => word.startsWith(stem) && !isHidden(stem, setup));
  const longer = left.filter(stemOf);
  const word = random.pick(longer.length > 0 ? longer : left.slice(0, Math.ceil(left.length / 3)));
  const path = pathOf(setup.board, word);
  const stem = stemOf(word);
  const opening = word.slice(0, Math.ceil(word.length / 2)).toUpperCase();
  const clue = stem
    ? `${stem.toUpperCase()} grows into a word of ${word.length} letters`
    : `A word of ${word.length} letters starts ${opening}…`;
  return (
    path && {
      action: { type: 'word', path, time },
      why: `${clue} from the ringed die. It scores ${boggleScore(word)}.`,
    }
  );
}
