import { type Board, type FallingPiece, fallingPieceIsLegal, isFree, turnedPiece } from './board.ts';

/** The seven pieces of the Super Rotation System, each in the square that it turns in. */
export const modernPieces: readonly string[] = [
  '..../####/..../....',
  '#../###/...',
  '..#/###/...',
  '##/##',
  '.##/##./...',
  '.#./###/...',
  '##./.##/...',
];

const iPiece = 0;
const tPiece = 5;

/** A turn to the right tries five offsets, x right and y up. A line is for a piece after 0, 1, 2 or 3 turns to the left. */
const kicks = {
  usual: [
    [0, 0, -1, 0, -1, 1, 0, -2, -1, -2],
    [0, 0, -1, 0, -1, -1, 0, 2, -1, 2],
    [0, 0, 1, 0, 1, 1, 0, -2, 1, -2],
    [0, 0, 1, 0, 1, -1, 0, 2, 1, 2],
  ],
  long: [
    [0, 0, -2, 0, 1, 0, -2, -1, 1, 2],
    [0, 0, 1, 0, -2, 0, 1, -2, -2, 1],
    [0, 0, 2, 0, -1, 0, 2, 1, -1, -2],
    [0, 0, -1, 0, 2, 0, -1, 2, 2, -1],
  ],
};

/** The Super Rotation System has no half turn. These six offsets are those that TETR.IO's players are used to. */
const halfKicks = [
  [0, 0, 0, 1, 1, 1, -1, 1, 1, 0, -1, 0],
  [0, 0, -1, 0, -1, 2, -1, 1, 0, 2, 0, 1],
  [0, 0, 0, -1, -1, -1, 1, -1, -1, 0, 1, 0],
  [0, 0, 1, 0, 1, 2, 1, 1, 0, 2, 0, 1],
];

/** A turned piece, and which of the five offsets it took, from 0. */
export interface Kick {
  readonly piece: FallingPiece;
  readonly kick: number;
}

function firstThatFits(board: Board, piece: FallingPiece, offsets: readonly number[], sign: number): Kick | undefined {
  for (let kick = 0; 2 * kick < offsets.length; kick++) {
    const tried = {
      ...piece,
      col: piece.col + sign * offsets[2 * kick],
      row: piece.row - sign * offsets[2 * kick + 1],
    };
    if (fallingPieceIsLegal(board, tried)) return { piece: tried, kick };
  }
  return undefined;
}

/** Turns the piece at the first offset that fits. A turn to the left tries the reverse of the turn that undoes it. */
export function kickFallingPiece(board: Board, piece: FallingPiece, way: 'left' | 'right'): Kick | undefined {
  const rotated = turnedPiece(piece, way);
  const offsets = kicks[piece.kind === iPiece ? 'long' : 'usual'][way === 'right' ? piece.turns : rotated.turns];
  return firstThatFits(board, rotated, offsets, way === 'right' ? 1 : -1);
}

/** Turns the piece right round in one step. None of its offsets is the fifth kick that makes a T-spin a full one. */
export function halfTurnFallingPiece(board: Board, piece: FallingPiece): Kick | undefined {
  const fit = firstThatFits(board, turnedPiece(turnedPiece(piece, 'left'), 'left'), halfKicks[piece.turns], 1);
  return fit && { ...fit, kick: 0 };
}

/** What kind of T-spin a piece locks with. */
export type Spin = 'none' | 'mini' | 'full';

/** Anticlockwise from the top right, so that a T points between corners `turns` and `turns + 1`. */
const corners = [
  [0, 2],
  [0, 0],
  [2, 0],
  [2, 2],
];

/** The three-corner rule. `kick` is the offset that the last move took, if that move was a turn. */
export function spinOf(board: Board, piece: FallingPiece, kick: number | undefined): Spin {
  if (piece.kind !== tPiece || kick === undefined) return 'none';
  const blocked = corners.map(([row, col]) => !isFree(board, piece.row + row, piece.col + col));
  if (blocked.filter(Boolean).length < 3) return 'none';
  return kick === 4 || (blocked[piece.turns] && blocked[(piece.turns + 1) % 4]) ? 'full' : 'mini';
}
