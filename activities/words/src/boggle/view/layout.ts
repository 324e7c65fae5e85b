import { type Box, grow, type Size } from '@tortile/core';
import { cellBox, fitGrid, type Grid } from '@tortile/engine/view';

/** Where the parts of the game go. */
export interface Layout {
  readonly figures: Box;
  /** The word being made. */
  readonly strip: Box;
  readonly tray: Box;
  readonly grid: Grid;
  readonly list: Box;
}

/** The list is beside the board where there is width, and under it on a phone, where it grows once the game is over. */
export function layOut({ width, height }: Size, side: number, isOver: boolean): Layout {
  const gap = 8;
  const withGrid = (tray: Box): { tray: Box; grid: Grid } => ({
    tray,
    grid: fitGrid(grow(tray, -tray.width * 0.025), side, side),
  });
  if (width > height * 1.15) {
    const stripHeight = Math.min(56, height * 0.13);
    const size = Math.min(height - stripHeight - 3 * gap, width * 0.54, 600);
    const listWidth = Math.min(width - size - 5 * gap, 520);
    const x = (width - size - listWidth - 2 * gap) / 2,
      y = (height - size - stripHeight - gap) / 2;
    // A phone's keyboard leaves a small board, so there the word takes the whole width, and the figures go under it.
    const isSmall = size < 260 && width < 500;
    const figures = {
      x: x + size + 2 * gap,
      y: isSmall ? y + stripHeight + gap : y,
      width: listWidth,
      height: stripHeight,
    };
    const listTop = figures.y + stripHeight + gap;
    return {
      figures,
      strip: { x, y, width: isSmall ? size + 2 * gap + listWidth : size, height: stripHeight },
      ...withGrid({ x, y: y + stripHeight + gap, width: size, height: size }),
      list: { ...figures, y: listTop, height: y + stripHeight + gap + size - listTop },
    };
  }
  const across = Math.min(width - 2 * gap, 620);
  const column = { x: (width - across) / 2, width: across };
  const stripHeight = isOver ? 0 : 44;
  const top = 54 + gap + (stripHeight && stripHeight + gap);
  const size = Math.max(60, Math.min(across, height - top - (isOver ? height * 0.42 : 76) - 2 * gap));
  return {
    figures: { ...column, y: 4, height: 50 },
    strip: { ...column, y: 54 + gap, height: stripHeight },
    ...withGrid({ x: (width - size) / 2, y: top, width: size, height: size }),
    list: { ...column, y: top + size + gap, height: Math.max(40, height - top - size - gap - 4) },
  };
}

export function dieBox(grid: Grid, side: number, cell: number): Box {
  return grow(cellBox(grid, Math.floor(cell / side), cell % side), -grid.cell * 0.06);
}

/** Where a page can lay a text field over the word being made, clear of its buttons, to bring up a phone's keyboard. */
export function typingBox(size: Size, side: number): Box {
  const { strip } = layOut(size, side, false);
  return { ...strip, x: strip.x + 70, width: strip.width - 140 };
}
