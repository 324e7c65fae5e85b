import { type Box, InputError, type Size } from '@tortile/core';
import { clamp, createRandom, withCommas } from '@tortile/engine/rules';
import { jigsawLimits } from './limits.ts';
import type { CutStyle } from './styles.ts';

/** A picture's size, in rows and columns of pieces. Pieces are numbered from 0 in reading order. */
export interface PieceGrid extends Size {
  readonly rows: number;
  readonly cols: number;
}

/** Every corner and edge of a puzzle, as plain data. Each edge is made once, for the pieces on both its sides. */
export interface Cut extends PieceGrid {
  readonly style: CutStyle;
  /** Three digits for each corner: how far it strays across and down, and its tilt. */
  readonly corners: string;
  /** Five digits for each inner edge, the level ones first: its tab's side and size, slide, rise, lean and width. */
  readonly edges: string;
}

export const digits: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const digitsPerCorner = 3;
export const digitsPerEdge = 5;

export const cornerCount = ({ rows, cols }: PieceGrid): number => (rows + 1) * (cols + 1);
export const edgeCount = ({ rows, cols }: PieceGrid): number => (rows - 1) * cols + rows * (cols - 1);

/** Refuses a grid that cannot be cut, naming the limit. */
export function checkGrid(rows: number, cols: number): void {
  if (![rows, cols].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new InputError('a puzzle needs whole numbers of rows and columns, from 1 up.');
  }
  if (rows * cols <= jigsawLimits.cutPieces) return;
  throw new InputError(
    `${rows} rows of ${cols} make ${withCommas(rows * cols)} pieces, past the limit of ${withCommas(jigsawLimits.cutPieces)}. Use fewer rows or columns.`,
  );
}

/**
 * Cuts a puzzle in which no two edges are alike, and so no two pieces.
 *
 *     const cut = cutPuzzle({ rows: 4, cols: 6, width: 300, height: 200 }, 'classic', 'any seed');
 */
export function cutPuzzle(grid: PieceGrid, style: CutStyle, seed: string): Cut {
  const { rows, cols, width, height } = grid;
  checkGrid(rows, cols);
  const random = createRandom(`cut ${seed}`);
  const word = (length: number): string => Array.from({ length }, () => digits[random.int(digits.length)]).join('');
  const corners = word(cornerCount(grid) * digitsPerCorner);
  const edges = new Set<string>();
  while (edges.size < edgeCount(grid)) edges.add(word(digitsPerEdge));
  return { rows, cols, width, height, style, corners, edges: [...edges].join('') };
}

/** The rows and columns that come closest to a number of pieces, with pieces that are nearly square. */
export function gridFor(pieces: number, picture: Size, least: number, most: number): { rows: number; cols: number } {
  let best = { rows: 1, cols: pieces, cost: Infinity };
  for (let rows = 1; rows <= pieces; rows++) {
    const cols = clamp(Math.round(pieces / rows), Math.ceil(least / rows), Math.floor(most / rows));
    const stretch = Math.log(picture.width / cols / (picture.height / rows));
    const miss = Math.abs(Math.log((rows * cols) / pieces));
    const cost = 4 * stretch ** 2 + 2 * miss + (miss > 0 ? 0.1 : 0);
    if (cost < best.cost) best = { rows, cols, cost };
  }
  return { rows: best.rows, cols: best.cols };
}

/** The shorter side of a piece, by which tabs, bevels and snapping are measured. */
export function unitOf({ rows, cols, width, height }: PieceGrid): number {
  return Math.min(width / cols, height / rows);
}

/** A piece's part of the picture, without its tabs. */
export function cellOf({ rows, cols, width, height }: PieceGrid, piece: number): Box {
  const cell = { width: width / cols, height: height / rows };
  return { x: (piece % cols) * cell.width, y: Math.floor(piece / cols) * cell.height, ...cell };
}

/** The pieces above, right of, below and left of one; −1 at the picture's border. */
export function neighboursOf({ rows, cols }: PieceGrid, piece: number): number[] {
  const col = piece % cols;
  return [
    piece >= cols ? piece - cols : -1,
    col < cols - 1 ? piece + 1 : -1,
    piece < (rows - 1) * cols ? piece + cols : -1,
    col > 0 ? piece - 1 : -1,
  ];
}

/** Whether a piece has a straight side. */
export function isEdgePiece(grid: PieceGrid, piece: number): boolean {
  return neighboursOf(grid, piece).includes(-1);
}
