import { type Box, memo, type Point } from '@tortile/core';
import { clamp, fitGrid, type Grid } from '@tortile/engine/view';
import type { Dot } from '../rules/board.ts';

export interface Layout {
  /** One cell for each box. */
  readonly grid: Grid;
  readonly paper: Box;
  readonly plates: readonly [Box, Box];
}

const margin = 8;
const gap = 12;
/** The paper round the dots, which holds their names. */
const border = 28;

/** The scores go above the board, or beside it in a wide frame. */
export const layOut: (width: number, height: number, rows: number, cols: number) => Layout = memo(
  (width: number, height: number, rows: number, cols: number): Layout => {
    const panel = width - height > 200 ? 190 : 0;
    const above = panel ? 0 : 52 + gap;
    const inset = margin + border;
    const space = {
      x: inset,
      y: inset + above,
      width: width - 2 * inset - panel - (panel && gap),
      height: height - 2 * inset - above,
    };
    const grid = fitGrid(space, rows, cols, 140);
    const paper = {
      x: grid.x - border,
      y: grid.y - border,
      width: grid.width + 2 * border,
      height: grid.height + 2 * border,
    };
    if (panel) {
      const at = (row: number): Box => ({
        x: paper.x + paper.width + gap,
        y: paper.y + row * (52 + gap),
        width: panel,
        height: 52,
      });
      return { grid, paper, plates: [at(0), at(1)] };
    }
    const both = Math.min(clamp(paper.width, 344, 520), width - margin);
    // On a narrow screen the computer's plate takes room from the other, as its name is longer.
    const first = both < 344 ? both - gap - 160 : (both - gap) / 2;
    const left = (width - both) / 2;
    const plate = (x: number, wide: number): Box => ({ x, y: paper.y - above, width: wide, height: 52 });
    return {
      grid,
      paper,
      plates: [plate(left, first), plate(left + first + gap, both - first - gap)],
    };
  },
);

export function pointOf({ x, y, cell }: Grid, { row, col }: Dot): Point {
  return { x: x + col * cell, y: y + row * cell };
}

export function middleOf(grid: Grid, [from, to]: readonly [Dot, Dot]): Point {
  return pointOf(grid, { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 });
}
