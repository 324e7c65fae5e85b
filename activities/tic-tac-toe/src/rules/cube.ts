import { type Board, makeBoard } from './board.ts';

/** Where a cell is, with each count from 0. Layer 0 is at the top, and row 0 at the back. */
export interface Place {
  readonly layer: number;
  readonly row: number;
  readonly col: number;
}

export const columnLetters: string = 'ABCD';

export function placeOf(cell: number): Place {
  return { layer: cell >> 4, row: (cell >> 2) & 3, col: cell & 3 };
}

export const cube: Board = makeBoard(4, 3, (cell) => {
  const { layer, row, col } = placeOf(cell);
  return `${columnLetters[col]}${row + 1} on layer ${layer + 1}`;
});
