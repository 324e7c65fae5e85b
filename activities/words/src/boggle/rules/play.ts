import { InputError, memo } from '@tortile/core';
import {
  accept,
  clockText,
  countOf,
  createRandom,
  refuse,
  type Result,
  type Status,
  timeSchema,
  wholeSchema,
} from '@tortile/engine/rules';
import * as v from 'valibot';
import type { Dictionary } from '../../dictionary/dictionary.ts';
import { isCommon, isHidden, masked, scoringLists } from '../../dictionary/offensive.ts';
import { checkStorable, wordListSchema } from '../../dictionary/word-list.ts';
import { areNeighbours, type BoggleBoard, boggleScore, rollBoard, spell, totalScore } from './board.ts';
import { solveBoggle } from './solve.ts';

/** What the player chooses. */
export interface BoggleOptions {
  readonly size: 4 | 5;
  /** 0 is no time limit. */
  readonly seconds: number;
  /** Asks for the bundled list, whatever list the player has chosen, so that everyone gets the same board. */
  readonly bundled?: boolean;
}

/** The board's words are stored with it, so that a saved game needs no list and outlives any change to one. */
export interface BoggleSetup {
  readonly board: BoggleBoard;
  readonly seconds: number;
  /** Longest first, then in alphabetical order. With a list that does not say what is common, all are. */
  readonly common: readonly string[];
  readonly rare: readonly string[];
  /** Whether it was dealt from a list other than the bundled one. Such a game sets no record. */
  readonly ownList?: boolean;
}

/** How a game stands. It holds the answers, and `observe` hides none of them. */
export interface BoggleState {
  readonly setup: BoggleSetup;
  /** In the order that they were found. */
  readonly found: readonly string[];
  readonly lastPath: readonly number[];
  readonly time: number;
  readonly isOver: boolean;
}

/** A word as the dice that spell it, numbered from 0 in reading order; time passing; or an early end. */
export type BoggleAction =
  | { readonly type: 'word'; readonly path: readonly number[]; readonly time: number }
  | { readonly type: 'wait' | 'finish'; readonly time: number };

const seconds = wholeSchema(0, 3600);
const cell = wholeSchema(0, 24);

export const schemas = {
  options: v.object({
    size: v.optional(v.picklist([4, 5]), 4),
    seconds: v.optional(seconds, 180),
    bundled: v.optional(v.boolean()),
  }),
  setup: v.object({
    board: v.pipe(
      v.array(v.pipe(v.string(), v.regex(/^[a-z]{4,5}$/))),
      v.check(
        (rows) => rows.length > 0 && rows.every((row) => row.length === rows.length),
        'the board must be 4×4 or 5×5',
      ),
    ),
    seconds,
    common: wordListSchema,
    rare: wordListSchema,
    ownList: v.optional(v.boolean()),
  }),
  action: v.variant('type', [
    v.object({ type: v.literal('word'), path: v.pipe(v.array(cell), v.maxLength(25)), time: timeSchema }),
    v.object({ type: v.picklist(['wait', 'finish']), time: timeSchema }),
  ]),
};

/** Big Boggle takes words of four letters or more. */
export const minLengthOn = (board: BoggleBoard): number => (board.length === 5 ? 4 : 3);

const byLength = (a: string, b: string): number => b.length - a.length || (a < b ? -1 : 1);

/** A board with fewer common words than this is shaken again, up to `mostShakes` times. */
const enoughWords = 40;
const mostShakes = 100;

export function deal({ size, seconds }: BoggleOptions, seed: string, dictionary: Dictionary): BoggleSetup {
  const random = createRandom(seed);
  const shake = (): BoggleSetup => {
    const board = rollBoard(size, random);
    const words = scoringLists(dictionary)
      .flatMap((list) => solveBoggle(board, list, minLengthOn(board)))
      .sort(byLength);
    const common = words.filter((word) => isCommon(word, dictionary));
    return { board, seconds, common, rare: words.filter((word) => !isCommon(word, dictionary)) };
  };
  let best = shake();
  for (let shakes = 1; shakes < mostShakes && best.common.length < enoughWords; shakes++) {
    const next = shake();
    if (next.common.length > best.common.length) best = next;
  }
  if (best.common.length === 0)
    throw new InputError('this dictionary has too few words to fill a board. Use a larger one.');
  checkStorable([...best.common, ...best.rare]);
  return dictionary.isBundled ? best : { ...best, ownList: true };
}

export function start(setup: BoggleSetup): BoggleState {
  return { setup, found: [], lastPath: [], time: 0, isOver: false };
}

export function isListed({ common, rare }: BoggleSetup, word: string): boolean {
  return common.includes(word) || rare.includes(word);
}

/** The words that the player is told of: all but the hidden ones, unless they have been found. */
export const wordsToShow: (setup: BoggleSetup, found: readonly string[]) => Pick<BoggleSetup, 'common' | 'rare'> = memo(
  (setup, found) => {
    const isShown = (word: string): boolean => !isHidden(word, setup) || found.includes(word);
    return { common: setup.common.filter(isShown), rare: setup.rare.filter(isShown) };
  },
);

/** Why a path is not a new word, if it is not. */
export function faultOf({ setup, found }: BoggleState, path: readonly number[]): string | undefined {
  const { board } = setup;
  const isPath = path.every(
    (cell, i) =>
      cell < board.length ** 2 && path.indexOf(cell) === i && (i === 0 || areNeighbours(board, path[i - 1], cell)),
  );
  if (!isPath) return 'A word must run through neighbouring dice, and use each only once.';
  const word = spell(board, path);
  if (word.length < minLengthOn(board)) return `A word needs at least ${minLengthOn(board)} letters.`;
  if (found.includes(word)) return `You already have ${masked(word, setup).toUpperCase()}.`;
  return isListed(setup, word) ? undefined : `${masked(word, setup).toUpperCase()} is not in the word list.`;
}

export function apply(game: BoggleState, action: BoggleAction): Result<BoggleState> {
  if (game.isOver) return refuse('The game is over.');
  const { setup } = game;
  const limit = setup.seconds * 1000 || Infinity;
  const time = Math.max(game.time, action.time);
  if (time >= limit) return accept({ ...game, time: limit, isOver: true }, 'time');
  if (action.type !== 'word') return accept({ ...game, time, isOver: action.type === 'finish' });
  const fault = faultOf(game, action.path);
  if (fault) return refuse(fault);
  const found = [...game.found, spell(setup.board, action.path)];
  const isOver = found.length === setup.common.length + setup.rare.length;
  return accept({ setup, found, lastPath: action.path, time, isOver }, 'word');
}

export function status({ setup, found, time, isOver }: BoggleState): Status {
  const { board, seconds, ownList } = setup;
  const level = `${board.length}×${board.length}, ${seconds ? clockText(seconds * 1000) : 'untimed'}${ownList ? ', own list' : ''}`;
  const score = totalScore(found);
  const tally = `${countOf(found.length, 'word')} for ${countOf(score, 'point')}`;
  const last = found.at(-1);
  if (!isOver) {
    const message = last
      ? `${masked(last, setup).toUpperCase()} scores ${boggleScore(last)}. You have ${tally}.`
      : `Trace or type words of ${minLengthOn(board)} letters or more.`;
    return { turn: 0, time, score, level, message };
  }
  const { common, rare } = wordsToShow(setup, found);
  const hasAll = found.length === common.length + rare.length;
  return {
    turn: 0,
    time,
    score,
    level,
    ending: hasAll ? 'won' : 'finished',
    message: `${time === seconds * 1000 && seconds > 0 ? 'Time is up. ' : ''}You found ${hasAll ? 'all ' : ''}${tally}.`,
    ...(!ownList && { achievement: { value: score, better: 'higher', text: countOf(score, 'point') } }),
  };
}
