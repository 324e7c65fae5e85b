import { fade, group, type GroupNode, memo, mix, polygon, rect, type SceneNode, translate } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { kindOfCell } from '../rules/board.ts';
import { blocksOf, classicColours, shapeOf } from '../rules/pieces.ts';
import { modernColours } from './colours.ts';

/** The colours of a game, and whether its blocks are flat squares. */
export interface Look {
  readonly colours: readonly string[];
  readonly well: string;
  readonly grid: string;
  readonly plain: boolean;
}

/** The classic game keeps the tutorial's colours in both themes. */
export const lookOf = memo((theme: Theme, classic: boolean, plain: boolean): Look => {
  if (classic) return { colours: classicColours, well: 'blue', grid: plain ? 'black' : '#00000055', plain };
  return { colours: modernColours(theme), well: theme.sunken, grid: fade(theme.line, 0.55), plain };
});

const hexagon = [-1, 0, -0.5, -0.87, 0.5, -0.87, 1, 0, 0.5, 0.87, -0.5, 0.87];

/** One block at the origin: a rounded tile with a plate from a tortoise's shell. */
export const drawCell = memo((look: Look, kind: number, size: number): SceneNode => {
  const fill = look.colours[kind];
  const square = { x: 0, y: 0, width: size, height: size, fill };
  if (size < 9) return rect(square);
  if (look.plain) return rect({ ...square, stroke: look.grid, strokeWidth: size / 12 });
  const inset = size * 0.035;
  const tile = { x: inset, y: inset, width: size - 2 * inset, height: size - 2 * inset, radius: size * 0.2 };
  return group([
    rect({ ...tile, fill: mix(fill, 'black', 0.25) }),
    rect({ ...tile, height: tile.height - size * 0.09, fill }),
    polygon(
      hexagon.map((value, index) => size * (value * 0.26 + (index % 2 ? 0.46 : 0.5))),
      { fill: mix(fill, 'white', 0.35) },
    ),
  ]);
});

function at(node: SceneNode, row: number, col: number, size: number): GroupNode {
  return group([node], { transform: translate(col * size, row * size) });
}

export const drawRow = memo((look: Look, size: number, line: string): GroupNode => {
  const cells = [...line].map((cell, col) => cell !== '.' && at(drawCell(look, kindOfCell(cell), size), 0, col, size));
  return group(cells, { cache: true });
});

/** A shape at the origin. It comes as one text, such as `#../###`, so that equal shapes share a node. */
export const drawShape = memo((look: Look, size: number, kind: number, piece: string): GroupNode =>
  group(blocksOf(shapeOf(piece)).map(([row, col]) => at(drawCell(look, kind, size), row, col, size))),
);

/** The empty frames of a shape: thin for the ghost, and bold and dashed for a hint. */
export const drawOutline = memo((size: number, colour: string, piece: string, isHint: boolean): GroupNode => {
  const frame = rect({
    x: size * 0.1,
    y: size * 0.1,
    width: size * 0.8,
    height: size * 0.8,
    radius: size * 0.16,
    fill: fade(colour, isHint ? 0.3 : 0.16),
    stroke: colour,
    strokeWidth: size * (isHint ? 0.09 : 0.06),
    ...(isHint && { dash: [size * 0.2, size * 0.12] }),
  });
  return group(blocksOf(shapeOf(piece)).map(([row, col]) => at(frame, row, col, size)));
});
