import { type Box, memo, type Size } from '@tortile/core';
import { clamp, fitGrid, type Grid } from '@tortile/engine/view';
import { isClassic, modern, type TetrisSeen } from '../rules/state.ts';

/** Where the parts of the screen go. */
export interface Layout {
  /** The rows in sight. */
  readonly well: Grid;
  /** How many of the board's rows lie above the well. */
  readonly hiddenRows: number;
  readonly hold: Box | undefined;
  readonly next: Box | undefined;
  readonly figures: Box;
}

/** The width of the frame around the well. */
export const rim = 6;

const margin = 8;
const gap = 10;

/** A classic board is wide, so on an upright screen its figures go in a bar above it. */
function barAbove(width: number, height: number, rows: number, cols: number, previews: number): Layout {
  const bar = 68;
  const space = { x: 2 * margin, y: bar + 2 * gap, width: width - 4 * margin, height: height - bar - 3 * gap };
  const well = fitGrid(space, rows, cols, 56);
  const top = { x: space.x, y: well.y - gap - bar, width: space.width, height: bar };
  const next = previews > 0 ? { ...top, x: top.x + top.width - 80, width: 80 } : undefined;
  return { well, hiddenRows: 0, hold: undefined, next, figures: { ...top, width: top.width - (next ? 80 + gap : 0) } };
}

const measure = memo(
  (width: number, height: number, rows: number, cols: number, classic: boolean, previews: number): Layout => {
    if (classic && width * 1.25 < height) return barAbove(width, height, rows, cols, previews);
    const side = clamp(Math.round(width / 5.4), width < 350 && height < 420 ? 58 : 72, 140);
    // Hold and the figures go on the left where the well leaves room, or where they would squeeze the pieces to come.
    const fullWell = (modern.cols * (height - 2 * (margin + rim))) / (modern.rows + 1);
    const isWide = !classic && (width >= 600 || height < 380 || fullWell + 2 * (side + gap + margin + rim) <= width);
    const sides = (isWide ? 2 : 1) * (side + gap);
    const hiddenRows = classic ? 0 : modern.hiddenRows;
    // One row above a modern well shows the piece as it comes on.
    const headroom = classic ? 0 : 1;
    const inset = margin + rim;
    const space = { x: inset, y: inset, width: width - 2 * inset - sides, height: height - 2 * inset };
    const grid = fitGrid(space, rows - hiddenRows + headroom, cols, 56);
    const well = {
      ...grid,
      x: grid.x + (isWide ? side + gap : 0),
      y: grid.y + headroom * grid.cell,
      height: grid.height - headroom * grid.cell,
    };
    const tall = Math.min(Math.max(well.height + 2 * rim, 300), height - 2 * margin);
    const top = well.y + well.height / 2 - tall / 2;
    const right = well.x + well.width + rim + gap;
    const left = isWide ? well.x - rim - gap - side : right;
    const slot = Math.min(
      side * 0.52,
      (tall - (isWide ? 32 : classic ? 150 : 230)) / (classic ? 1 : isWide ? previews : 6),
    );
    const panel = (x: number, y: number, slots: number): Box => ({ x, y, width: side, height: 32 + slots * slot });
    const below = (box: Box | undefined): number => (box ? box.y + box.height + gap : top);
    const hold = classic ? undefined : panel(left, top, 1);
    const next = previews > 0 ? panel(right, isWide ? top : below(hold), classic ? 1.4 : previews) : undefined;
    const y = below(isWide ? hold : next);
    const figures = { x: left, y, width: side, height: Math.min(top + tall - y, Math.max(170, 2 * side)) };
    return { well, hiddenRows, hold, next, figures };
  },
  8,
);

export function layOut(seen: TetrisSeen, { width, height }: Size): Layout {
  return measure(width, height, seen.board.length, seen.board[0].length, isClassic(seen), seen.queue.length);
}
