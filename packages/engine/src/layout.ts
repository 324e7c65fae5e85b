import { type Box, group, type GroupNode, rect } from '@tortile/core';
import type { Theme } from './theme.ts';

/** Square cells in rows and columns. */
export interface Grid extends Box {
  /** The side of a cell. */
  readonly cell: number;
}

/** The largest grid of whole-pixel square cells that fits a space, centred in it. */
export function fitGrid(space: Box, rows: number, cols: number, largestCell: number = Infinity): Grid {
  const room = Math.max(0.01, Math.min(space.width / cols, space.height / rows, largestCell));
  const cell = room < 4 ? room : Math.floor(room);
  const width = cell * cols,
    height = cell * rows;
  return {
    x: Math.round(space.x + (space.width - width) / 2),
    y: Math.round(space.y + (space.height - height) / 2),
    width,
    height,
    cell,
  };
}

/** The box of one cell. */
export function cellBox({ x, y, cell }: Grid, row: number, col: number): Box {
  return { x: x + col * cell, y: y + row * cell, width: cell, height: cell };
}

/** A raised, rounded card, as every board and tile in the box has. */
export function card(
  box: Box,
  theme: Theme,
  style: { readonly fill?: string; readonly radius?: number } = {},
): GroupNode {
  const { x, y, width, height } = box;
  const { fill = theme.surface, radius = 12 } = style;
  return group([
    rect({ x, y: y + 2, width, height, radius, fill: theme.shadow }),
    rect({ x, y, width, height, radius, fill, stroke: theme.line }),
  ]);
}

/** The number in a control's id after a prefix: `numberIn('cell-7', 'cell-')` is 7. Undefined for any other id. */
export function numberIn(id: string | undefined, prefix: string): number | undefined {
  return id?.startsWith(prefix) ? Number(id.slice(prefix.length)) : undefined;
}
