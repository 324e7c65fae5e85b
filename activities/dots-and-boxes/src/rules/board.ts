import { memo } from '@tortile/core';

/** Stands for the outside of the board, where a line has a box on one side only. */
export const outside: number = 64;

/** A dot, counted from the top left. */
export interface Dot {
  readonly row: number;
  readonly col: number;
}

/** Boxes are numbered in reading order. So are lines: first all that run across, then all that run down. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** The two dots of each line. */
  readonly ends: readonly (readonly [Dot, Dot])[];
  /** The two boxes beside each line, of which one may be `outside`. */
  readonly beside: readonly (readonly [number, number])[];
  /** The four lines of each box. */
  readonly sides: readonly (readonly number[])[];
}

/** Whether each line is drawn. */
export type Drawn = readonly boolean[];

export const boardOf: (rows: number, cols: number) => Board = memo((rows: number, cols: number): Board => {
  const boxAt = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : outside;
  const ends: [Dot, Dot][] = [];
  const beside: [number, number][] = [];
  for (const [down, across] of [
    [0, 1],
    [1, 0],
  ]) {
    for (let row = 0; row + down <= rows; row++) {
      for (let col = 0; col + across <= cols; col++) {
        ends.push([
          { row, col },
          { row: row + down, col: col + across },
        ]);
        beside.push([boxAt(row - across, col - down), boxAt(row, col)]);
      }
    }
  }
  const sides = Array.from({ length: rows * cols }, (_, box) =>
    beside.flatMap((boxes, line) => (boxes.includes(box) ? [line] : [])),
  );
  return { rows, cols, ends, beside, sides };
});

export const columnLetters: string = 'ABCDEFGHI';

/** A line by its dots, such as "B2–C2". */
export function nameOfLine({ ends }: Board, line: number): string {
  return ends[line].map(({ row, col }) => `${columnLetters[col]}${row + 1}`).join('–');
}

/** The line between two dots, if they are neighbours on the board. */
export function lineBetween({ ends }: Board, a: Dot, b: Dot): number | undefined {
  const same = (one: Dot, other: Dot): boolean => one.row === other.row && one.col === other.col;
  const line = ends.findIndex(([from, to]) => (same(from, a) && same(to, b)) || (same(from, b) && same(to, a)));
  return line < 0 ? undefined : line;
}

export function openLines(drawn: Drawn): number[] {
  return drawn.flatMap((isDrawn, line) => (isDrawn ? [] : [line]));
}

export function openSides({ sides }: Board, drawn: Drawn, box: number): number[] {
  return sides[box].filter((line) => !drawn[line]);
}

export function withLine(drawn: Drawn, line: number): Drawn {
  return drawn.map((isDrawn, index) => isDrawn || index === line);
}

/** The boxes beside an open line that have so many open sides, that line included. */
function boxesWith(board: Board, drawn: Drawn, line: number, open: number): number[] {
  return board.beside[line].filter((box) => box !== outside && openSides(board, drawn, box).length === open);
}

/** The boxes that an open line would close. */
export function closedBy(board: Board, drawn: Drawn, line: number): number[] {
  return boxesWith(board, drawn, line, 1);
}

/** Whether an open line would be the third side of a box. */
export function isThirdSide(board: Board, drawn: Drawn, line: number): boolean {
  return boxesWith(board, drawn, line, 2).length > 0;
}
