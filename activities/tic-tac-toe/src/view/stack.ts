import { type Box, group, type GroupNode, memo, mix, type Point, polygon, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { colourOf, drawMark } from './marks.ts';
import { columnLetters, placeOf } from '../rules/cube.ts';

/** The four layers on the screen. In a stack or a row the projection is affine, so every line of the cube stays straight. */
export interface Stack extends Point {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** How far each row is to the left of the one behind it, in cell heights. */
  readonly slant: number;
  /** How many layers are side by side. */
  readonly across: 1 | 2 | 4;
  /** From one layer to the one beside it, and to the one under it. */
  readonly step: Point;
}

/** The gap between layers, in cells. */
const gap = 0.42;
const lettersHeight = 16;
const numbersWidth = 12;

/** The layers slanted, and one above another. */
export function fitStack(x: number, y: number, width: number, height: number): Stack {
  const slant = 0.55;
  const cellHeight = Math.max(1, Math.min((height - lettersHeight) / (16 + 3 * gap), width / 8));
  const cellWidth = Math.min(Math.max(2.3 * cellHeight, 60), (width - 2 * numbersWidth - 4 * slant * cellHeight) / 4);
  return {
    x: x + (width - 4 * cellWidth + 4 * slant * cellHeight) / 2,
    y: y + (height + lettersHeight - (16 + 3 * gap) * cellHeight) / 2,
    cellWidth,
    cellHeight,
    slant,
    across: 1,
    step: { x: 0, y: (4 + gap) * cellHeight },
  };
}

/** The layers flat and side by side, for a frame too low to stack them. */
export function fitRow(x: number, y: number, width: number, height: number): Stack {
  const between = 2 * numbersWidth + 4;
  const cell = Math.max(1, Math.min((width - 4 * between) / 16, (height - 2 * lettersHeight) / 4));
  const across = 4 * cell + between;
  return {
    x: x + (width - 4 * across) / 2 + 6,
    y: y + height / 2 + lettersHeight - 2 * cell,
    cellWidth: cell,
    cellHeight: cell,
    slant: 0,
    across: 4,
    step: { x: across, y: 0 },
  };
}

/** The layers flat and two by two, which gives a phone the largest cells. The rows are numbered down the middle. */
export function fitSquare(x: number, y: number, width: number, height: number): Stack {
  const [between, heading] = [26, 2 * lettersHeight + 8];
  const cell = Math.max(1, Math.min((width - between - 4) / 8, (height - 2 * heading - 6) / 8));
  return {
    x: x + (width - 8 * cell - between) / 2,
    y: y + (height - 8 * cell) / 2 - 3,
    cellWidth: cell,
    cellHeight: cell,
    slant: 0,
    across: 2,
    step: { x: 4 * cell + between, y: 4 * cell + heading },
  };
}

function project(stack: Stack, layer: number, row: number, col: number): Point {
  const { x, y, cellWidth, cellHeight, slant, across, step } = stack;
  return {
    x: x + (layer % across) * step.x + col * cellWidth - row * slant * cellHeight,
    y: y + Math.floor(layer / across) * step.y + row * cellHeight,
  };
}

export function centreOfCell(stack: Stack, cell: number): Point {
  const { layer, row, col } = placeOf(cell);
  return project(stack, layer, row + 0.5, col + 0.5);
}

/** The corners of a part of a layer, whose box is measured in cells. */
function cornersOf(stack: Stack, layer: number, { x, y, width, height }: Box): number[] {
  const corners = [
    [y, x],
    [y, x + width],
    [y + height, x + width],
    [y + height, x],
  ];
  return corners.map(([row, col]) => project(stack, layer, row, col)).flatMap((corner) => [corner.x, corner.y]);
}

/** The outline of a cell, less a margin in pixels. */
export function outlineOfCell(stack: Stack, cell: number, margin: number = 0): number[] {
  const { layer, row, col } = placeOf(cell);
  const [across, down] = [margin / stack.cellWidth, margin / stack.cellHeight];
  return cornersOf(stack, layer, { x: col + across, y: row + down, width: 1 - 2 * across, height: 1 - 2 * down });
}

/** The bare layers, with their numbers and the names of their rows and columns. */
export const drawLayers = memo((stack: Stack, theme: Theme): GroupNode => {
  const small = { size: 11, align: 'centre', baseline: 'middle', fill: theme.muted } as const;
  const four = [0, 1, 2, 3];
  const title = { ...small, weight: 'bold' } as const;
  const isFlat = stack.across > 1;
  const [top, side] = theme.name === 'dark' ? [theme.line, theme.surface] : [theme.surface, theme.line];
  const layers = four.map((layer) => {
    const sheet = cornersOf(stack, layer, { x: 0, y: 0, width: 4, height: 4 });
    const edge = sheet.map((value, index) => value + 4 * (index % 2));
    const upperEdge = project(stack, layer, 0, 0).y;
    const back = project(stack, layer, 0.6, 0);
    return group([
      polygon(edge, { fill: side, stroke: side, strokeWidth: 5, join: 'round' }),
      polygon(sheet, { fill: theme.line, stroke: theme.line, strokeWidth: 5, join: 'round' }),
      polygon(sheet, { fill: top, stroke: top, strokeWidth: 3, join: 'round' }),
      isFlat
        ? text(`Layer ${layer + 1}`, { ...title, x: project(stack, layer, 0, 2).x, y: upperEdge - 24, size: 14 })
        : text(`${layer + 1}`, {
            ...title,
            x: back.x - stack.cellHeight * 1.05,
            y: back.y,
            size: stack.cellHeight * 0.7,
          }),
      ...(isFlat || layer === 0 ? four : []).map((col) =>
        text(columnLetters[col], { ...small, x: project(stack, layer, 0, col + 0.5).x, y: upperEdge - 10 }),
      ),
      ...(stack.across === 2 && layer % 2 === 1 ? [] : four).map((row) => {
        const { x, y } = project(stack, layer, row + 0.5, 4);
        return text(`${row + 1}`, { ...small, x: x + 13, y: y + 2 });
      }),
    ]);
  });
  return group(layers);
});

/** How a cell stands out from the rest. */
export type Glow = 'none' | 'in line' | 'last' | 'won';

export const drawTile = memo((stack: Stack, theme: Theme, cell: number, glow: Glow, seat: number): GroupNode => {
  const colour = colourOf(seat, theme);
  const fills = {
    none: theme.name === 'dark' ? theme.page : theme.sunken,
    'in line': mix(theme.surface, theme.accent, 0.24),
    last: mix(theme.surface, colour, 0.26),
    won: colour,
  };
  const fill = fills[glow];
  return group([
    polygon(outlineOfCell(stack, cell), { fill: 'transparent' }),
    polygon(outlineOfCell(stack, cell, 3), { fill, stroke: fill, strokeWidth: 3, join: 'round' }),
  ]);
});

/** A mark that lies on its layer. */
export const drawFlatMark = memo(
  (stack: Stack, cell: number, seat: number, colour: string, drawn: number): GroupNode => {
    const { x, y } = centreOfCell(stack, cell);
    const mark = drawMark(seat, { x: 0, y: 0 }, stack.cellHeight * 0.28, colour, drawn);
    return group([mark], { transform: [stack.slant ? 1.45 : 1, 0, -stack.slant * 0.6, 1, x, y] });
  },
);
