// Where each piece belongs, as far as the outlines tell.
import { grow } from '@tortile/core';
import { has } from '@tortile/marking/measure';
import { type Lettering, type PieceLetter, pieceLetters, type Square } from '../attempts/attempt.ts';
import type { Piece } from './measure/piece.ts';

/** What the outlines say of a student's solution. */
export interface Lettered {
  /** The student's own, unless it is a jumble or there is none. Undefined if the outlines cannot tell either. */
  readonly lettering: Lettering | undefined;
  /** `unclear` if the pieces go together as well in another way. */
  readonly verdict: 'right' | 'jumble' | 'unclear';
}

/** In reading order. */
export const squares: readonly Square[] = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];

/** Pieces are sampled on a grid: this many cells across a square, and as far out as a tab may reach. */
const across = 60;
const reach = 20;
const pieceCells = across + 2 * reach;
const boardCells = 2 * across + 2 * reach;
/** Cells. Two ways whose misfits differ by less are as good as each other. */
const noise = 20;

/** Every order of some values. */
export function ordersOf<Value>(values: readonly Value[]): Value[][] {
  if (values.length === 0) return [[]];
  return values.flatMap((first, at) => ordersOf(values.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

/** The cells that a piece covers, to the middle of its outline, as offsets on the board. Its size does not matter. */
function cellsOf({ shape, solid, body, outline }: Piece): number[] {
  const mask = solid ?? shape;
  const inner = grow(body, -outline / 2);
  const step = Math.floor(outline / 2);
  const cells: number[] = [];
  for (let row = 0; row < pieceCells; row++) {
    const y = Math.floor(inner.y + ((row - reach + 0.5) * inner.height) / across);
    for (let column = 0; column < pieceCells; column++) {
      const x = Math.floor(inner.x + ((column - reach + 0.5) * inner.width) / across);
      if (has(mask, x - step, y - step) && has(mask, x + step, y + step)) cells.push(row * boardCells + column);
    }
  }
  return cells;
}

/** For each cell of the board, the index of its square, or -1 outside them. */
const homes = Int8Array.from({ length: boardCells ** 2 }, (_, cell) => {
  const [column, row] = [cell % boardCells, Math.floor(cell / boardCells)].map((at) =>
    Math.floor((at - reach) / across),
  );
  return column >= 0 && column < 2 && row >= 0 && row < 2 ? 2 * row + column : -1;
});

/** The area of gaps and overlaps. What sticks out counts twice, as it shows a piece on the wrong side. */
function misfitOf(cells: ReadonlyMap<PieceLetter, readonly number[]>, lettering: Lettering): number {
  const cover = new Uint8Array(homes.length);
  const isFilled = squares.map(() => false);
  for (const [letter, own] of cells) {
    const index = squares.indexOf(lettering[letter]);
    const corner = across * ((index >> 1) * boardCells + (index & 1));
    isFilled[index] = true;
    for (const cell of own) cover[corner + cell]++;
  }
  let misfit = 0;
  for (let cell = 0; cell < cover.length; cell++) {
    if (homes[cell] < 0) misfit += 2 * cover[cell];
    else if (isFilled[homes[cell]]) misfit += Math.abs(cover[cell] - 1);
  }
  return misfit;
}

/**
 * Tries the pieces in every square. `own` has the student's solution, and then any other reading of it, such as where
 * their program puts the pieces for it.
 */
export function findLettering(pieces: ReadonlyMap<PieceLetter, Piece>, own: readonly Lettering[]): Lettered {
  const cells = new Map([...pieces].map(([letter, piece]) => [letter, cellsOf(piece)]));
  const [best, next] = ordersOf(squares)
    .map((order) => Object.fromEntries(pieceLetters.map((letter, index) => [letter, order[index]])) as Lettering)
    .map((lettering) => ({ lettering, misfit: misfitOf(cells, lettering) }))
    .sort((a, b) => a.misfit - b.misfit);
  const isClear = next.misfit > best.misfit + noise;
  const [given] = own
    .map((lettering) => ({ lettering, misfit: misfitOf(cells, lettering) }))
    .sort((a, b) => a.misfit - b.misfit) as (typeof best | undefined)[];
  if (!given) return { lettering: isClear ? best.lettering : undefined, verdict: 'unclear' };
  if (given.misfit > 2 * best.misfit + noise) return { lettering: best.lettering, verdict: 'jumble' };
  return { lettering: given.lettering, verdict: isClear && given.misfit === best.misfit ? 'right' : 'unclear' };
}
