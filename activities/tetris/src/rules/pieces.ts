import { memo } from '@tortile/core';

/** A piece's rows from the top, with `#` for a block and `.` for a gap. */
export type Shape = readonly string[];

/** The tutorial's seven pieces, in its order: I, J, L, O, S, T, Z. A `/` ends each row. */
export const classicPieces: readonly string[] = [
  '####',
  '#../###',
  '..#/###',
  '##/##',
  '.##/##.',
  '.#./###',
  '##./.##',
];

/** The tutorial's seven colours, and five more for pieces that a player adds. */
export const classicColours: readonly string[] = [
  ...['red', 'yellow', 'magenta', 'pink', 'cyan', 'green', 'orange'],
  ...['white', 'chartreuse', 'tan', 'medium purple', 'silver'],
];

/** The bounds of a board's side, of a piece's side, and of how many pieces a set has. */
export const tetrisLimits = { leastSide: 4, mostSide: 100, pieceSide: 5, pieces: classicColours.length } as const;

/** The shape that a text such as `#../###` describes. */
export function shapeOf(piece: string): Shape {
  return piece.split('/');
}

/** A quarter turn to the left: `new[oldCols − 1 − c][r] = old[r][c]`. The search for a piece's routes asks for it very often. */
export const turnLeft: (shape: Shape) => Shape = memo((shape: Shape): Shape => {
  const cols = shape[0].length;
  return Array.from({ length: cols }, (_, row) => shape.map((line) => line[cols - 1 - row]).join(''));
});

/** A shape after some quarter turns to the left. */
export function turned(shape: Shape, turns: number): Shape {
  return turns % 4 === 0 ? shape : turned(turnLeft(shape), (turns + 3) % 4);
}

/** Where a shape's blocks are, as `[row, col]`. */
export function blocksOf(shape: Shape): [row: number, col: number][] {
  return shape.flatMap((line, row) =>
    [...line].flatMap((cell, col): [number, number][] => (cell === '#' ? [[row, col]] : [])),
  );
}

/** A shape without the empty rows and columns around it. With no blocks, it has no rows. */
export function trimShape(shape: Shape): Shape {
  const blocks = blocksOf(shape);
  if (blocks.length === 0) return [];
  const cols = blocks.map(([, col]) => col);
  const [left, right] = [Math.min(...cols), Math.max(...cols) + 1];
  return shape
    .slice(blocks[0][0], blocks[blocks.length - 1][0] + 1)
    .map((line) => line.padEnd(right, '.').slice(left, right));
}

/** Why a piece such as `#../###` cannot be played on a board, if it cannot. */
export function pieceProblem(piece: string, rows: number, cols: number): string | undefined {
  const shape = trimShape(shapeOf(piece));
  if (shape.length === 0) return 'It is empty. Give it at least one block.';
  if (shape[0].length > cols)
    return `It is ${shape[0].length} wide and cannot fit ${cols} columns. Make it narrower, or the board wider.`;
  if (shape.length > rows)
    return `It is ${shape.length} tall and cannot fit ${rows} rows. Make it shorter, or the board taller.`;
  return undefined;
}
