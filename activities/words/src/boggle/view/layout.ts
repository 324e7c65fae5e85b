import { type Box, grow, type Size } from '@tortile/core';
import { cellBox, clamp, fitGrid, type Grid } from '@tortile/engine/view';

/** Where the parts of the game go. */
export interface Layout {
  readonly figures: Box;
  /** The word being made. */
  readonly strip: Box;
  readonly tray: Box;
  readonly grid: Grid;
  readonly list: Box;
}

type Boxes = Omit<Layout, 'grid'>;

const gap = 8;

/** The list is beside the board. */
function sideways({ width, height }: Size): Boxes {
  const stripHeight = clamp(height * 0.13, 36, 56);
  const size = Math.max(60, Math.min(height - stripHeight - 2 * gap, width * 0.54, 600));
  const listWidth = Math.min(width - size - 4 * gap, 520);
  const x = (width - size - listWidth - 2 * gap) / 2;
  const y = (height - size - stripHeight - gap) / 2;
  const figures = { x: x + size + 2 * gap, y, width: listWidth, height: stripHeight };
  const tray = { x, y: y + stripHeight + gap, width: size, height: size };
  return { figures, strip: { ...figures, x, width: size }, tray, list: { ...figures, y: tray.y, height: size } };
}

/** The list is under the board, and grows once the game is over. */
function upright({ width, height }: Size, isOver: boolean): Boxes {
  const across = Math.min(width - 2 * gap, 620);
  const column = { x: (width - across) / 2, width: across };
  const stripHeight = isOver ? 0 : 44;
  const top = 54 + gap + (stripHeight && stripHeight + gap);
  const size = Math.min(across, height - top - (isOver ? height * 0.42 : 76) - 2 * gap);
  return {
    figures: { ...column, y: 4, height: 50 },
    strip: { ...column, y: 54 + gap, height: stripHeight },
    tray: { x: (width - size) / 2, y: top, width: size, height: size },
    list: { ...column, y: top + size + gap, height: height - top - size - gap - 4 },
  };
}

/** On a short phone, or over its keyboard, the figures are beside the board. The list has one row until the game is over. */
function squat({ width, height }: Size, isOver: boolean): Boxes {
  const column = { x: gap, width: width - 2 * gap };
  const strip = { ...column, y: 2, height: isOver ? 0 : 42 };
  const top = isOver ? 2 : 50;
  const room = isOver ? Math.max(124, height * 0.44) : height - top - (height < 300 ? 4 : 48);
  const size = Math.max(60, Math.min(room, column.width - 74));
  return {
    strip,
    tray: { x: gap, y: top, width: size, height: size },
    figures: { x: gap + size + 6, y: top, width: column.width - size - 6, height: size },
    list: { ...column, y: top + size + 6, height: height - top - size - 10 },
  };
}

export function layOut(size: Size, side: number, isOver: boolean): Layout {
  const { width, height } = size;
  const isSideways = width >= 480 && width > height * 1.15;
  const boxes = isSideways ? sideways(size) : height < 470 ? squat(size, isOver) : upright(size, isOver);
  return { ...boxes, grid: fitGrid(grow(boxes.tray, -boxes.tray.width * 0.025), side, side) };
}

export function dieBox(grid: Grid, side: number, cell: number): Box {
  return grow(cellBox(grid, Math.floor(cell / side), cell % side), -grid.cell * 0.06);
}

/** Where a page can lay a text field over the word being made, clear of its buttons, to bring up a phone's keyboard. */
export function typingBox(size: Size, side: number): Box {
  const { strip } = layOut(size, side, false);
  return { ...strip, x: strip.x + 70, width: strip.width - 140 };
}
