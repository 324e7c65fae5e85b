// Reads a Tetris board from a canvas, however its cells are drawn.
import type { Box } from '@tortile/core';
import type { Drawing, Item } from '@tortile/python';
import type { Board } from '../rules/board.ts';

/** Where a board's cells are. `x` and `y` are the middle of the first. */
export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly rows: number;
  readonly cols: number;
}

const leastRows = 8;
const leastCols = 5;
/** A colour that so many cells have at the start is no piece's. */
const leastEmptyCells = 12;

function boxOf(item: Item): Box | undefined {
  if (item.type === 'image')
    return { x: item.x - item.width / 2, y: item.y - item.height / 2, width: item.width, height: item.height };
  if (item.type === 'text' || item.type === 'line' || item.coords.length > 200) return undefined;
  let [left, top] = item.coords;
  let [right, bottom] = item.coords;
  for (let at = 2; at < item.coords.length; at += 2) {
    left = Math.min(left, item.coords[at]);
    right = Math.max(right, item.coords[at]);
    top = Math.min(top, item.coords[at + 1]);
    bottom = Math.max(bottom, item.coords[at + 1]);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The longest run of evenly spaced places among those that the most cells share. */
function lattice(places: readonly number[], size: number, least: number): number[] {
  const counts = new Map<number, number>();
  for (const place of places) counts.set(place, (counts.get(place) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const common = [...counts.keys()].filter((place) => (counts.get(place) ?? 0) >= Math.max(least, most / 2));
  const runs: number[][] = [];
  for (const place of common.sort((a, b) => a - b)) {
    const run = runs.at(-1);
    const gap = place - (run?.at(-1) ?? -Infinity);
    const isNext = run !== undefined && (run.length > 1 ? Math.abs(gap - (run[1] - run[0])) <= 1.5 : gap <= 2 * size);
    if (isNext) run.push(place);
    else runs.push([place]);
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), []);
}

/** The largest grid of boxes of one size. */
export function findGrid({ items }: Drawing): Grid | undefined {
  const bySize = new Map<string, Map<string, Box>>();
  for (const box of items.slice(0, 20_000).flatMap((item) => boxOf(item) ?? [])) {
    const size = `${Math.round(box.width)} ${Math.round(box.height)}`;
    bySize.set(size, (bySize.get(size) ?? new Map<string, Box>()).set(`${box.x} ${box.y}`, box));
  }
  const grids = [...bySize.values()].flatMap((alike): Grid | [] => {
    const boxes = [...alike.values()];
    if (boxes.length < leastRows * leastCols) return [];
    const middle = (start: number, length: number): number => Math.round(4 * start + 2 * length) / 4;
    const xs = lattice(
      boxes.map(({ x, width }) => middle(x, width)),
      boxes[0].width,
      leastRows - 2,
    );
    const ys = lattice(
      boxes.map(({ y, height }) => middle(y, height)),
      boxes[0].height,
      1,
    );
    if (xs.length < leastCols || ys.length < leastRows) return [];
    const pitch = (run: number[]): number => (run[run.length - 1] - run[0]) / (run.length - 1);
    return { x: xs[0], y: ys[0], across: pitch(xs), down: pitch(ys), rows: ys.length, cols: xs.length };
  });
  return grids.sort((a, b) => b.rows * b.cols - a.rows * a.cols)[0];
}

export function cellBox({ x, y, across, down }: Grid, row: number, col: number): Box {
  return { x: x + (col - 0.5) * across, y: y + (row - 0.5) * down, width: across, height: down };
}

/**
 * The colour on top at the middle of each cell, row by row, or undefined if the board does not show. What is much larger
 * than a cell, such as a banner, is looked through.
 */
export function cellColours({ items }: Drawing, grid: Grid): string[] | undefined {
  const colours = new Array<string>(grid.rows * grid.cols).fill('');
  const drawn = new Set<number>();
  for (const item of items) {
    const box = boxOf(item);
    if (!box || box.width > 1.4 * grid.across || box.height > 1.4 * grid.down || box.width < 0.4 * grid.across)
      continue;
    const [col, row] = [(box.x + box.width / 2 - grid.x) / grid.across, (box.y + box.height / 2 - grid.y) / grid.down];
    const [nearCol, nearRow] = [Math.round(col), Math.round(row)];
    const isOnBoard = nearCol >= 0 && nearCol < grid.cols && nearRow >= 0 && nearRow < grid.rows;
    if (!isOnBoard || Math.abs(col - nearCol) > 0.3 || Math.abs(row - nearRow) > 0.3) continue;
    drawn.add(nearRow * grid.cols + nearCol);
    const paint = item.type === 'image' ? item.source : 'fill' in item && !item.stipple ? item.fill : undefined;
    if (paint) colours[nearRow * grid.cols + nearCol] = paint;
  }
  return drawn.size > colours.length / 2 ? colours : undefined;
}

/** The colours that are no block's in a game's first frame: the board's own, and that of a ghost at the bottom. */
export function emptyColours(colours: readonly string[], { cols }: Grid): string[] {
  const own = new Set([...colours.slice(0, colours.length / 2), colours.at(-cols), colours.at(-1)]);
  const isEmpty = (colour: string): boolean =>
    !own.has(colour) || colours.filter((each) => each === colour).length >= leastEmptyCells;
  return [...new Set(colours)].filter(isEmpty);
}

export function boardOf(colours: readonly string[], { rows, cols }: Grid, empty: ReadonlySet<string>): Board {
  const cells = colours.map((colour) => (empty.has(colour) ? '.' : 'a')).join('');
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
