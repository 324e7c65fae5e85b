// Boards as they were seen: every block is `a`, whichever piece it came from.
import { type Board, type FallingPiece, placeFallingPiece } from '../rules/board.ts';
import { classicPieces, type Shape, shapeOf, trimShape, turnLeft } from '../rules/pieces.ts';

export const pieceNames: readonly string[] = [...'IJLOSTZ'];
export const classicShapes: readonly Shape[] = classicPieces.map(shapeOf);
export const kinds = { I: 0, O: 3, T: 5 } as const;

/** No game has a larger piece, so more blocks than this are not one. */
const mostBlocks = 6;

export function isSame(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  return a?.join() === b?.join();
}

export function withPiece(board: Board, piece: FallingPiece): Board {
  return placeFallingPiece(board, { ...piece, kind: 0 });
}

export function differences(a: Board, b: Board): [row: number, col: number][] {
  return a.flatMap((line, row) =>
    line === b[row]
      ? []
      : [...line].flatMap((cell, col): [number, number][] => (cell === b[row][col] ? [] : [[row, col]])),
  );
}

/** The piece that a board has beside its settled blocks, if it has all of those and one piece more. */
export function pieceIn(board: Board | undefined, settled: Board): FallingPiece | undefined {
  const cells = board ? differences(board, settled) : [];
  if (cells.length === 0 || cells.length > mostBlocks || cells.some(([row, col]) => settled[row][col] !== '.')) return;
  const [top, bottom] = [cells[0][0], cells[cells.length - 1][0]];
  const marked = settled
    .slice(top, bottom + 1)
    .map((line, down) =>
      [...line].map((_, col) => (cells.some((cell) => cell[0] === top + down && cell[1] === col) ? '#' : '.')).join(''),
    );
  const shape = trimShape(marked);
  const isJoined = [shape, turnLeft(shape)].every((lines) => lines.every((line) => line.includes('#')));
  const col = Math.min(...cells.map((cell) => cell[1]));
  return isJoined ? { kind: 0, shape, row: top, col, turns: 0 } : undefined;
}

export function kindOf(shape: Shape): number {
  return classicShapes.findIndex((classic) => isSame(classic, shape));
}

/** Whether there are blocks where a new piece would come. */
export function isFull(board: Board): boolean {
  const middle = board[0].length >> 1;
  return board.slice(0, 2).some((line) => line.slice(middle - 2, middle + 2).includes('a'));
}
