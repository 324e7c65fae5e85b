import { type Box, memo, type Size } from '@tortile/core';
import { cellBox, clamp, fitGrid, type Grid } from '@tortile/engine/view';
import type { Berth, Sea } from '../rules/fleet.ts';

/** Where one sea goes, with its title and its list of ships. */
export interface SeaLayout {
  readonly grid: Grid;
  readonly title: Box;
  /** The count of shots, or what the heat map's figures mean. */
  readonly note: Box;
  readonly roster: Box;
  /** A small sea has no letters or numbers. */
  readonly isSmall: boolean;
}

/** The room for the letters and numbers, and for a title. */
export const gutter = 20;
const titleHeight = 28;
const margin = 8;

export function isWide({ width, height }: Size): boolean {
  return width > (width < 440 ? 1.6 : 1.05) * height;
}

/** A title, a lettered sea and a strip below it, centred in a space. */
function stack(space: Box, { rows, cols }: Sea, stripHeight: number): SeaLayout {
  const top = titleHeight + gutter;
  const room = {
    x: space.x + gutter,
    y: space.y + top,
    width: space.width - gutter,
    height: space.height - top - stripHeight - 10,
  };
  const grid = fitGrid(room, rows, cols, 54);
  const width = Math.min(room.width, Math.max(grid.width, 320));
  const x = grid.x + (grid.width - width) / 2;
  const title = { x, y: grid.y - top, width, height: titleHeight };
  return {
    grid,
    title,
    note: title,
    roster: { x, y: grid.y + grid.height + 10, width, height: stripHeight },
    isSmall: false,
  };
}

/** In a low frame, the sea takes the whole height, and the rest goes in a column beside it. */
function flank(space: Box, { rows, cols }: Sea, width: number, stripHeight: number): SeaLayout {
  const room = {
    x: space.x + gutter,
    y: space.y + gutter,
    width: space.width - gutter - width - 12,
    height: space.height - gutter,
  };
  const grid = fitGrid(room, rows, cols, 54);
  const column = { x: grid.x + grid.width + 12, width };
  const y = room.y + Math.max(0, room.height - stripHeight - 2 * titleHeight) / 2;
  return {
    grid,
    title: { ...column, y, height: titleHeight },
    note: { ...column, y: y + titleHeight, height: 20 },
    roster: { ...column, y: y + 2 * titleHeight, height: Math.min(stripHeight, room.height - 2 * titleHeight) },
    isSmall: false,
  };
}

const isLow = (width: number, height: number): boolean => height < 400 && width > (width < 440 ? 1.6 : 1.25) * height;

/** The sea where ships are placed. Its `roster` is the strip for the advice and the buttons. */
export const layOutPlacing: (sea: Sea, width: number, height: number) => SeaLayout = memo(
  (sea: Sea, width: number, height: number) => {
    const space = { x: margin, y: margin, width: width - 2 * margin - gutter / 2, height: height - 2 * margin };
    return isLow(width, height)
      ? flank(space, sea, clamp(width - height - 30, 170, 280), 140)
      : stack(space, sea, height < 420 ? 70 : 92);
  },
  4,
);

/** On a short phone the small sea goes in a column beside the large one. */
function squat(sea: Sea, width: number, height: number): SeaLayout[] {
  const column = { x: width - 88, width: 84 };
  const large = stack({ x: 0, y: 0, width: column.x - 6, height: height - 4 }, sea, 22);
  const top = large.grid.y;
  const small = {
    title: { ...column, y: top - 24, height: 22 },
    grid: fitGrid({ ...column, y: top, height: column.width }, sea.rows, sea.cols),
    note: { ...column, y: top + column.width + 2, height: 30 },
    roster: { ...column, y: top + column.width + 34, height: 12 },
    isSmall: true,
  };
  return [large, small];
}

/** Two equal seas side by side; or on a narrow screen a large one, and then a small one. */
export const layOutBattle: (sea: Sea, width: number, height: number) => readonly SeaLayout[] = memo(
  (sea: Sea, width: number, height: number) => {
    if (isWide({ width, height })) {
      const half = { y: margin, width: width / 2 - 3 * margin, height: height - 2 * margin };
      const hasFlanks = isLow(width, height) && half.width > half.height + 120;
      const stripHeight = height > 520 ? 112 : height < 400 ? 24 : 56;
      return [margin, width / 2 + margin].map((x) =>
        hasFlanks ? flank({ ...half, x }, sea, 150, 140) : stack({ ...half, x }, sea, stripHeight),
      );
    }
    if (height < width + 40) return squat(sea, width, height);
    const smallHeight = Math.round(height * 0.25);
    const large = stack({ x: 2, y: 0, width: width - margin - 2, height: height - smallHeight - 2 * margin }, sea, 26);
    const { x, y, width: across } = large.roster;
    const top = y + 26 + margin;
    const side = Math.min(height - top - margin, across / 2);
    const beside = { x: x + side + 14, width: across - side - 14 };
    const title = { ...beside, y: top, height: 22 };
    const small = {
      grid: fitGrid({ x, y: top, width: side, height: side }, sea.rows, sea.cols),
      title,
      note: { ...beside, y: top + 21, height: 17 },
      roster: { ...beside, y: top + 40, height: side - 40 },
      isSmall: true,
    };
    return [large, small];
  },
  4,
);

/** Each sea that is on show, with the seat that owns it, for the player in `seat`. */
export function seasOnShow(
  sea: Sea,
  seat: number,
  isSwapped: boolean,
  size: Size,
): { owner: number; seaLayout: SeaLayout }[] {
  const first = isWide(size) ? 0 : isSwapped ? seat : 1 - seat;
  return layOutBattle(sea, size.width, size.height).map((seaLayout, index) => ({
    owner: (first + index) % 2,
    seaLayout,
  }));
}

export function berthBox(grid: Grid, { row, col, upright }: Berth, length: number): Box {
  return { ...cellBox(grid, row, col), [upright ? 'height' : 'width']: length * grid.cell };
}
