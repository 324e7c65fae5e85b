// A game as someone else's program plays it: plain data in, a plain move out.
import { InputError } from '@tortile/core';
import type { Activity, Parts } from './activity.ts';
import type { Arena, Outcome } from './arena.ts';
import type { Random } from './random.ts';
import { listOf } from './wording.ts';

/** What JSON holds. */
export type Plain = null | boolean | number | string | readonly Plain[] | { readonly [key: string]: Plain };

/** Chooses the moves of one seat, for one game. It is typed as a method, so that any game's contest is a `Contest`. */
export type Strategy<P extends Parts> = { choose(seen: P['seen'], random: Random): P['action'] }['choose'];

/** What can be chosen about a contest. One that a game does not have is an `InputError`. */
export interface ContestOptions {
  /** The opponent, or Minesweeper's board. */
  readonly level?: string;
  readonly rows?: number;
  readonly cols?: number;
}

/** A game that is ready for its first move. */
export interface Deal<P extends Parts> {
  readonly setup: P['setup'];
  /** The seat of the player that is measured. */
  readonly seat: number;
  /** What is played before anyone is asked for a move. */
  readonly opening?: readonly P['action'][];
}

/** A way to measure any player of a game. Each game is an ordinary one, which can be saved and reviewed. */
export interface Contest<P extends Parts = Parts> extends Omit<Arena, 'playGame'> {
  readonly activity: Activity<P>;
  /** The levels that this game has, and the one that was chosen. */
  readonly levels: readonly string[];
  readonly level?: string;
  /** A legal player in Python, whose comments explain the view. */
  readonly starter: string;
  /** What a move is, as in "a square from 0 to 8". */
  readonly moveIs: string;
  /** Where there are `mostGames`, `index` says which. In a game for two, it says who starts. */
  deal(index: number, seed: string): Deal<P>;
  /** What the player is given. */
  view(seen: P['seen']): { readonly [key: string]: Plain };
  /** Undefined if what the player gave is no move at all. The rules then judge it. */
  actionOf(move: Plain, seen: P['seen']): P['action'] | undefined;
  ours(): Strategy<P>;
  atRandom(): Strategy<P>;
  /** In a game for two, the move of the other seat. */
  opponent?(state: P['state'], seat: number, random: Random): P['action'];
  /** Where a person can play against the program: a game in which it has the computer's seat. */
  versus?(index: number, seed: string): P['setup'];
  /** Undefined until the game is over. */
  outcome(state: P['state'], seat: number): Outcome | undefined;
  /** The value of a game that is given up here. Giving up is never better than playing on. */
  forfeit?(state: P['state']): number;
}

/** Makes a game's contest. */
export type MakeContest<P extends Parts = Parts> = (options?: ContestOptions) => Contest<P>;

/** The level that the options choose, which is the first unless given. It refuses a size unless the board `hasSize`. */
export function chosenLevel<Level extends string>(
  { level, rows, cols }: ContestOptions,
  levels: readonly Level[],
  hasSize: boolean = false,
): Level {
  if (!hasSize && (rows ?? cols)) throw new InputError('this game has one board. Leave out the rows and columns.');
  const found = levels.find((name) => name === (level ?? name));
  if (found || level === undefined) return found ?? levels[0];
  throw new InputError(
    levels.length > 0
      ? `this game has no level "${level.slice(0, 40)}". Choose ${listOf(levels, 'or')}.`
      : 'this game has no levels. Leave the level out.',
  );
}

/** The opponents of a game for two. */
export const opponentLevels = ['baseline', 'random', 'easy', 'medium', 'hard'] as const;

/** An opponent in a sentence, such as "the easy computer". */
export function opponentName(level: string): string {
  return level === 'random' ? 'random play' : level === 'baseline' ? 'the baseline' : `the ${level} computer`;
}

/** Whether a move is so many whole numbers. */
export function areWholes(move: Plain, count: number): move is readonly number[] {
  return Array.isArray(move) && move.length === count && move.every(Number.isSafeInteger);
}

/** Cells in reading order, as a list of rows. */
export function rowsOf<Cell>(cells: readonly Cell[], cols: number): Cell[][] {
  return Array.from({ length: cells.length / cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
