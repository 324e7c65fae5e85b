import type { Advice, Random } from '@tortile/engine/rules';
import { type Board, letters, winningCells } from '../rules/board.ts';
import type { TicTacToeAction, TicTacToeSeen } from '../rules/play.ts';

/** A sentence that starts with a cell's name. */
export function about(board: Board, cell: number, rest: string): string {
  return `${board.nameOf(cell).replace(/^./, (first) => first.toUpperCase())} ${rest}`;
}

export function advise(board: Board, cell: number, rest: string): Advice<TicTacToeAction> {
  return { action: { cell }, why: about(board, cell, rest) };
}

/** Completes a line, if one can be completed. */
export function winNow(
  board: Board,
  { marks, turn }: TicTacToeSeen,
  random: Random,
): Advice<TicTacToeAction> | undefined {
  const wins = winningCells(board, marks, turn);
  return wins.length > 0 ? advise(board, random.pick(wins), 'completes a line.') : undefined;
}

/** Blocks a line that the other side would complete next. */
export function block(
  board: Board,
  { marks, turn }: TicTacToeSeen,
  random: Random,
): Advice<TicTacToeAction> | undefined {
  const threats = winningCells(board, marks, 1 - turn);
  if (threats.length === 0) return undefined;
  const other = letters[1 - turn];
  const why =
    threats.length > 1
      ? `blocks one line, but ${other} has another.`
      : `blocks a line that ${other} was about to complete.`;
  return advise(board, random.pick(threats), why);
}

/** The cells that share the highest score. */
export function bestOf(cells: readonly number[], score: (cell: number) => number): number[] {
  const scores = cells.map(score);
  const best = Math.max(...scores);
  return cells.filter((_, index) => scores[index] === best);
}
