import {
  accept,
  computerSeat,
  refuse,
  type Result,
  type Seating,
  seatingEntries,
  type Status,
  wholeSchema,
} from '@tortile/engine/rules';
import * as v from 'valibot';
import { type Board, letters, type Marks, openLines, withMark } from './board.ts';

/** Who plays. Whoever moves first is X. These are also the whole setup. */
export type TicTacToeOptions = Seating;

/** Marks a cell, counted from 0 in reading order, and in the cube from the top layer down. */
export interface TicTacToeAction {
  readonly cell: number;
}

/** A game as it stands. Nothing in it is secret. */
export interface TicTacToeSeen {
  readonly options: TicTacToeOptions;
  readonly marks: Marks;
  /** The seat to move: 0 is X and 1 is O. */
  readonly turn: number;
  /** The cell that was marked last. */
  readonly last?: number;
  /** The cells of the line that won. */
  readonly line?: readonly number[];
}

export const optionsSchema: v.GenericSchema<unknown, TicTacToeOptions> = v.object(seatingEntries());

export function actionSchema({ cells }: Board): v.GenericSchema<unknown, TicTacToeAction> {
  return v.object({ cell: wholeSchema(0, cells - 1) });
}

export function startGame(board: Board, options: TicTacToeOptions): TicTacToeSeen {
  return { options, marks: Array<null>(board.cells).fill(null), turn: 0 };
}

export function isOver({ marks, line }: TicTacToeSeen): boolean {
  return line !== undefined || !marks.includes(null);
}

export function isPersonToMove(game: TicTacToeSeen): boolean {
  return !isOver(game) && game.turn !== computerSeat(game.options);
}

export function markCell(board: Board, game: TicTacToeSeen, cell: number): Result<TicTacToeSeen> {
  const { options, marks, turn } = game;
  if (isOver(game)) return refuse('The game is over. Start a new one.');
  const mark = marks[cell];
  if (mark === undefined) return refuse(`There is no such cell. They are numbered from 0 to ${board.cells - 1}.`);
  if (mark !== null) return refuse(`${letters[mark]} already has ${board.nameOf(cell)}. Choose an empty one.`);
  const [line] = openLines(board, marks, cell, turn, board.side - 1);
  const next = { options, marks: withMark(marks, cell, turn), turn: 1 - turn, last: cell };
  return line ? accept({ ...next, line }, 'mark', 'line') : accept(next, 'mark');
}

export function statusOf(board: Board, game: TicTacToeSeen): Status {
  const { options, turn, last, line } = game;
  const againstComputer = options.opponent !== 'person';
  const computerToMove = turn === computerSeat(options);
  const played = last === undefined ? '' : `${letters[1 - turn]} took ${board.nameOf(last)}. `;
  if (line && !againstComputer) return { turn, ending: 'finished', message: `${played}${letters[1 - turn]} wins!` };
  if (line && computerToMove) return { turn, ending: 'won', message: `${played}You win!` };
  if (line) return { turn, ending: 'lost', message: `${played}The computer wins.` };
  if (isOver(game)) return { turn, ending: 'drawn', message: 'The board is full. It is a draw.' };
  if (!againstComputer) return { turn, message: `${played}${letters[turn]} to move.` };
  return {
    turn,
    computerToMove,
    message: played + (computerToMove ? 'The computer is thinking.' : `Your move, as ${letters[turn]}.`),
  };
}
