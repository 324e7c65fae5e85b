import { memo } from '@tortile/core';

/** The size of a board. Its cells are numbered from 0, row by row. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
}

/** All that a player knows. It has no place for the mines, and none for flags, which can be wrong. */
export interface Position extends Board {
  /** The number in each open cell, and −1 for a covered one. */
  readonly cells: readonly number[];
}

export const covered = -1;

/** The shortest side that a board may have, and the most cells. */
export const minesweeperLimits = { leastSide: 2, cells: 10_000 } as const;
export const mostCells: number = minesweeperLimits.cells;

/** The cells around each cell. */
export type Neighbours = readonly (readonly number[])[];

const neighbourTable = memo(
  (rows: number, cols: number): Neighbours =>
    Array.from({ length: rows * cols }, (_, cell) => cellsWithin({ rows, cols }, cell, 1)),
  3,
);

export const neighboursOn = ({ rows, cols }: Board): Neighbours => neighbourTable(rows, cols);

/** The other cells at most `reach` rows and columns away. */
export function cellsWithin({ rows, cols }: Omit<Board, 'mines'>, cell: number, reach: number): number[] {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  const found: number[] = [];
  for (let r = Math.max(0, row - reach); r <= Math.min(rows - 1, row + reach); r++) {
    for (let c = Math.max(0, col - reach); c <= Math.min(cols - 1, col + reach); c++) {
      if (r !== row || c !== col) found.push(r * cols + c);
    }
  }
  return found;
}

/** How many steps of a chess king lie between two cells. */
export function distance({ cols }: Board, a: number, b: number): number {
  return Math.max(Math.abs(Math.floor(a / cols) - Math.floor(b / cols)), Math.abs((a % cols) - (b % cols)));
}

/** The cells whose value passes a test. */
export function cellsWhere<Value>(values: ArrayLike<Value>, test: (value: Value, cell: number) => boolean): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < values.length; cell++) if (test(values[cell], cell)) found.push(cell);
  return found;
}
