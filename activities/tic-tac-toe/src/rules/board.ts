/** The cells of a board, numbered in reading order, and the straight lines through them. */
export interface Board {
  /** How many cells a line has. */
  readonly side: number;
  readonly cells: number;
  readonly lines: readonly (readonly number[])[];
  /** For each cell, the indexes of the lines that it is on. */
  readonly linesThrough: readonly (readonly number[])[];
  /** A cell's name, as it reads in the middle of a sentence. */
  nameOf(cell: number): string;
}

/** A board with the same number of cells along each of its dimensions. */
export function makeBoard(side: number, dimensions: number, nameOf: Board['nameOf']): Board {
  const places = Array.from({ length: side }, (_, place) => place);
  // Along each axis, a line stays at one place, counts up or counts down.
  const courses = [...places.map((place) => places.map(() => place)), places, [...places].reverse()];
  let walks = [places.map(() => 0)];
  for (let axis = 0; axis < dimensions; axis++)
    walks = walks.flatMap((walk) => courses.map((course) => walk.map((cell, step) => cell * side + course[step])));
  const lines = walks.filter(([first, second]) => first < second);
  const cells = side ** dimensions;
  const linesThrough = Array.from({ length: cells }, (_, cell) =>
    lines.flatMap((line, index) => (line.includes(cell) ? [index] : [])),
  );
  return { side, cells, lines, linesThrough, nameOf };
}

/** Who has marked each cell: seat 0 (X), seat 1 (O) or nobody. */
export type Marks = readonly (number | null)[];

/** The letter of each seat. X moves first. */
export const letters: readonly string[] = ['X', 'O'];

/** The cells that nobody has marked. */
export function emptyCells(marks: Marks): number[] {
  return marks.map((_, cell) => cell).filter((cell) => marks[cell] === null);
}

/** The marks after one more. */
export function withMark(marks: Marks, cell: number, seat: number): Marks {
  return marks.map((mark, index) => (index === cell ? seat : mark));
}

/** The lines through an empty cell that hold `count` marks of a seat and none of the other's. */
export function openLines(
  board: Board,
  marks: Marks,
  cell: number,
  seat: number,
  count?: number,
): (readonly number[])[] {
  return board.linesThrough[cell]
    .map((index) => board.lines[index])
    .filter((line) => line.every((other) => marks[other] !== 1 - seat))
    .filter((line) => count === undefined || line.filter((other) => marks[other] === seat).length === count);
}

/** The empty cells that would complete a line for a seat. */
export function winningCells(board: Board, marks: Marks, seat: number): number[] {
  return emptyCells(marks).filter((cell) => openLines(board, marks, cell, seat, board.side - 1).length > 0);
}

/** Whether marking an empty cell would threaten two lines at once. */
export function forks(board: Board, marks: Marks, cell: number, seat: number): boolean {
  return openLines(board, marks, cell, seat, board.side - 2).length > 1;
}
