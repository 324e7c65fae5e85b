import type { Scene } from '@tortile/core';
import type { Activity, Advice, Random, Remark, Strength } from '@tortile/engine/rules';
import type { Frame, Input, Intent } from '@tortile/engine/view';
import type { Board } from './rules/board.ts';
import type { TicTacToeAction, TicTacToeOptions, TicTacToeSeen } from './rules/play.ts';

/** The types of both games. */
export interface TicTacToeParts {
  options: TicTacToeOptions;
  setup: TicTacToeOptions;
  state: TicTacToeSeen;
  action: TicTacToeAction;
  seen: TicTacToeSeen;
  ui: {
    /** Whether to show each square's outcome in 3×3, or the threats in the cube. The command `overlay` switches it. */
    readonly overlay: boolean;
    /** How far the model of the cube is turned, in radians; and during a drag, how far it was when that began. */
    readonly angle: number;
    readonly grabbed?: number;
  };
}

/** Either game. Both have hints, a computer player and a review. */
export type TicTacToeActivity = Required<Pick<Activity<TicTacToeParts>, 'hint' | 'computer' | 'review'>> &
  Activity<TicTacToeParts>;

export type GameFrame = Frame<TicTacToeParts>;

/** What sets one of the two games apart. */
export interface Variant {
  readonly id: string;
  readonly board: Board;
  /** What the overlay shows, as a sentence for the status line. */
  readonly overlay: string;
  choose(game: TicTacToeSeen, strength: Strength, random: Random): Advice<TicTacToeAction>;
  /** Comments on a move, given the game before it. */
  judge(game: TicTacToeSeen, cell: number): Omit<Remark, 'move'> | undefined;
  view(game: TicTacToeSeen, frame: GameFrame): Scene;
  /** Input that only this game has. */
  control?(input: Input, frame: GameFrame): Intent<TicTacToeParts> | undefined;
}
