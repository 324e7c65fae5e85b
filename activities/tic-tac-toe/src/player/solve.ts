import { type Board, emptyCells, makeBoard, type Marks, openLines, withMark } from '../rules/board.ts';

const names = [
  'top left',
  'top middle',
  'top right',
  'middle left',
  'centre',
  'middle right',
  'bottom left',
  'bottom middle',
  'bottom right',
];

export const square: Board = makeBoard(3, 2, (cell) => `the ${names[cell]}`);

/** How a game ends for one side if both play perfectly. */
export type Outcome = 'win' | 'draw' | 'loss';

const known = new Map<number, number>();

/** What marking an empty square is worth to a seat: 0 for a draw, and further from 0 the sooner it wins or loses. */
export function valueOfMove(marks: Marks, cell: number, seat: number): number {
  if (openLines(square, marks, cell, seat, 2).length > 0) return emptyCells(marks).length;
  const after = withMark(marks, cell, seat);
  const key = after.reduce<number>((sum, mark) => sum * 3 + (mark ?? 2), seat);
  let value = known.get(key);
  if (value === undefined) {
    const replies = emptyCells(after).map((reply) => valueOfMove(after, reply, 1 - seat));
    value = replies.length > 0 ? 0 - Math.max(...replies) : 0;
    known.set(key, value);
  }
  return value;
}

export function outcomeOfMove(marks: Marks, cell: number, seat: number): Outcome {
  const value = valueOfMove(marks, cell, seat);
  return value > 0 ? 'win' : value < 0 ? 'loss' : 'draw';
}
