import { dropFallingPiece, type FallingPiece, fallingPieceIsLegal, moveFallingPiece } from './board.ts';
import type { TetrisSeen } from './state.ts';
import { tryTurn } from './moves.ts';

/** Enough for the longest piece to find room to turn. */
const rowsToSteerIn = 2;

/** Everywhere that a piece can land by shifts and turns in the next few rows, and then a straight drop. */
export function landingsOf(seen: TetrisSeen, start: FallingPiece): FallingPiece[] {
  const { board } = seen;
  if (!fallingPieceIsLegal(board, start)) return [];
  const keyOf = ({ turns, row, col }: FallingPiece): string => `${turns} ${row} ${col}`;
  const reached = new Map([[keyOf(start), start]]);
  for (const piece of reached.values()) {
    const neighbours = [
      moveFallingPiece(board, piece, 0, -1),
      moveFallingPiece(board, piece, 0, 1),
      moveFallingPiece(board, piece, 1, 0),
      tryTurn(seen, piece, 'left')?.piece,
      tryTurn(seen, piece, 'right')?.piece,
    ];
    for (const next of neighbours) if (next && next.row <= start.row + rowsToSteerIn) reached.set(keyOf(next), next);
  }
  return [...reached.values()]
    .filter((piece) => !reached.has(keyOf({ ...piece, row: piece.row + 1 })))
    .map((piece) => dropFallingPiece(board, piece));
}
