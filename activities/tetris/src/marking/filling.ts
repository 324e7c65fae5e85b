// Plays to fill rows: one at a time, then two at once, and then up to the top.
import { type Board, dropFallingPiece, type FallingPiece, fallingPieceIsLegal } from '../rules/board.ts';
import { turned } from '../rules/pieces.ts';
import { isSame, kindOf, kinds, withPiece } from './boards.ts';
import type { Landing, Table } from './table.ts';

/** A piece to ask for, and its column. */
interface Move {
  readonly kind: number;
  readonly col: number;
}

/** A landing, and the script that led to it. */
export interface Played extends Landing {
  readonly history: readonly string[];
}

const mostFreePieces = 60;

/**
 * Moves that need no turn, for an even number of columns. The pile at the end reaches the rows that were put in at the
 * top, which shows if they are all one list.
 */
export function plannedMoves(rows: number, cols: number): Move[] {
  const from = (start: number, count: number, kind: number, width: number): Move[] =>
    Array.from({ length: count }, (_, at) => ({ kind, col: start + at * width }));
  const longs = from(0, (cols - 2) >> 2, kinds.I, 4);
  const squares = from(4 * longs.length, cols / 2 - 2 * longs.length, kinds.O, 2);
  const pile = [...from(0, 1 - (rows % 2), kinds.I, 0), ...from(0, (rows - 1) >> 1, kinds.O, 0)];
  return [...longs, ...squares, ...longs, ...from(0, cols / 2, kinds.O, 2), ...pile];
}

async function landAt(table: Table, col: number): Promise<Played | undefined> {
  const isThere = await table.shift(col);
  return isThere && table.piece ? { ...(await table.land(table.piece)), history: [...table.history] } : undefined;
}

/** `lag` is how many pieces the game draws ahead. It gives undefined if the pieces are not those that were asked for. */
export async function playPlanned(
  table: Table,
  pickOf: (kind: number) => number,
  lag: number,
): Promise<Played[] | undefined> {
  const moves = plannedMoves(table.habits.grid.rows, table.habits.grid.cols);
  const played: Played[] = [];
  for (const [index, { kind, col }] of moves.entries()) {
    if (!table.piece || kindOf(table.piece.shape) !== kind) return undefined;
    table.ask(pickOf(moves[index + 1 + lag]?.kind ?? kinds.O));
    const landing = await landAt(table, col);
    if (landing) played.push(landing);
    if (landing?.outcome !== 'right') break;
  }
  return played;
}

/** Low and with no holes is best. */
function costOf(board: Board, piece: FallingPiece): number {
  const landed = dropFallingPiece(board, piece);
  const after = withPiece(board, landed);
  const holes = [...after[0]].reduce(
    (sum, _, col) =>
      sum +
      after
        .map((line) => line[col])
        .join('')
        .replace(/^\.*/, '')
        .replaceAll('a', '').length,
    0,
  );
  return 4 * holes - landed.row - landed.shape.length / 2 + piece.col / 100;
}

/** Plays whatever comes, until one row and several rows have been filled. */
export async function playFreely(table: Table): Promise<Played[]> {
  table.ask();
  const played: Played[] = [];
  const hasFilled = (isEnough: (rows: number) => boolean): boolean => played.some(({ fullRows }) => isEnough(fullRows));
  const isDone = (): boolean =>
    hasFilled((rows) => rows === 1) && hasFilled((rows) => rows > 1) && !played.at(-1)?.fullRows;
  while (played.length < mostFreePieces && !isDone()) {
    await table.lower(2);
    const { piece, settled } = table;
    if (!piece) break;
    const placesOf = (turns: readonly number[], from: FallingPiece): FallingPiece[] =>
      turns
        .flatMap((count) => [...settled[0]].map((_, col) => ({ ...from, shape: turned(from.shape, count), col })))
        .filter((place) => fallingPieceIsLegal(settled, place))
        .sort((a, b) => costOf(settled, a) - costOf(settled, b));
    const [best = piece] = placesOf([0, 1, 2, 3], piece);
    for (let turns = 0; turns < 3 && table.piece && !isSame(table.piece.shape, best.shape); turns++)
      await table.key('Up');
    const landing = table.piece && (await landAt(table, placesOf([0], table.piece)[0].col));
    if (landing) played.push(landing);
    if (landing?.outcome !== 'right') break;
  }
  return played;
}
