import { type Shape, turned } from './pieces.ts';

/** Rows from the top. `.` is an empty cell, and `a`, `b`, … are blocks of the first piece, the second, … */
export type Board = readonly string[];

/** A piece on its way down. `row` and `col` are the top left corner of its shape. */
export interface FallingPiece {
  /** Its place in the set of pieces, from 0. */
  readonly kind: number;
  readonly shape: Shape;
  readonly row: number;
  readonly col: number;
  /** Quarter turns to the left since it appeared, from 0 to 3. */
  readonly turns: number;
}

const firstKind = 'a'.charCodeAt(0);

/** A board with nothing on it. */
export function emptyBoard(rows: number, cols: number): Board {
  return new Array<string>(rows).fill('.'.repeat(cols));
}

/** Which piece a cell's block came from. */
export function kindOfCell(cell: string): number {
  return cell.charCodeAt(0) - firstKind;
}

/** Whether a cell is on the board and empty. */
export function isFree(board: Board, row: number, col: number): boolean {
  return row >= 0 && row < board.length && board[row][col] === '.';
}

function fits(board: Board, shape: Shape, row: number, col: number): boolean {
  for (let r = shape.length - 1; r >= 0; r--) {
    const line = shape[r];
    for (let c = 0; c < line.length; c++) if (line[c] === '#' && !isFree(board, row + r, col + c)) return false;
  }
  return true;
}

/** A piece at the top of the board, in the middle. */
export function newFallingPiece(board: Board, shape: Shape, kind: number = 0): FallingPiece {
  return { kind, shape, row: 0, col: Math.floor(board[0].length / 2) - Math.floor(shape[0].length / 2), turns: 0 };
}

/** Whether every block of the piece is on an empty cell. */
export function fallingPieceIsLegal(board: Board, { shape, row, col }: FallingPiece): boolean {
  return fits(board, shape, row, col);
}

/** Moves the piece, or returns the same piece where it would not fit. */
export function moveFallingPiece(board: Board, piece: FallingPiece, drow: number, dcol: number): FallingPiece {
  const row = piece.row + drow,
    col = piece.col + dcol;
  return fits(board, piece.shape, row, col) ? { ...piece, row, col } : piece;
}

/** The piece turned about its middle, whether or not it fits there. */
export function turnedPiece(piece: FallingPiece, way: 'left' | 'right'): FallingPiece {
  const turns = way === 'left' ? 1 : 3;
  const shape = turned(piece.shape, turns);
  const shift = Math.floor(piece.shape.length / 2) - Math.floor(shape.length / 2);
  return { ...piece, shape, row: piece.row + shift, col: piece.col - shift, turns: (piece.turns + turns) % 4 };
}

/** Turns the piece a quarter, or returns the same piece where it would not fit. There are no kicks. */
export function rotateFallingPiece(board: Board, piece: FallingPiece, way: 'left' | 'right' = 'left'): FallingPiece {
  const rotated = turnedPiece(piece, way);
  return fallingPieceIsLegal(board, rotated) ? rotated : piece;
}

/** Where the piece would land if it fell straight down. */
export function dropFallingPiece(board: Board, piece: FallingPiece): FallingPiece {
  let { row } = piece;
  while (fits(board, piece.shape, row + 1, piece.col)) row++;
  return row === piece.row ? piece : { ...piece, row };
}

/** The board with the piece's blocks on it. */
export function placeFallingPiece(board: Board, { kind, shape, row, col }: FallingPiece): Board {
  const block = String.fromCharCode(firstKind + kind);
  const placed = board.slice();
  shape.forEach((line, r) => {
    for (let c = 0; c < line.length; c++) {
      if (line[c] === '#')
        placed[row + r] = placed[row + r].slice(0, col + c) + block + placed[row + r].slice(col + c + 1);
    }
  });
  return placed;
}

/** The board without its full rows, and which rows those were. */
export function removeFullRows(board: Board): { readonly board: Board; readonly fullRows: readonly number[] } {
  const fullRows: number[] = [];
  for (let row = 0; row < board.length; row++) if (!board[row].includes('.')) fullRows.push(row);
  if (fullRows.length === 0) return { board, fullRows };
  const kept = board.filter((line) => line.includes('.'));
  return { board: [...emptyBoard(fullRows.length, board[0].length), ...kept], fullRows };
}
