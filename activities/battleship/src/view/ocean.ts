import {
  centreOf,
  type Child,
  circle,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  path,
  PathBuilder,
  polygon,
  rect,
  type SceneNode,
  text,
  translate,
  type Point,
  type Box,
} from '@tortile/core';
import { cellBox, easeOut, easePop, type Grid, phase, type Theme } from '@tortile/engine/view';
import { columnName, type Sea, squareOf } from '../rules/fleet.ts';
import { gutter, type SeaLayout } from './layout.ts';
import type { Chart, Shot } from '../rules/waters.ts';

export const shipColours = { afloat: '#8c9aa6', sunk: '#7d5551' } as const;

export function boxOfCell(grid: Grid, sea: Sea, cell: number): Box {
  const { row, col } = squareOf(sea, cell);
  return cellBox(grid, row, col);
}

/** Empty water, with the letters and numbers of the squares that are in its window. */
export const drawWater = memo(
  ({ grid: window, isSmall }: SeaLayout, grid: Grid, { rows, cols }: Sea, theme: Theme): GroupNode => {
    const { x, y, width, height } = window;
    const { cell } = grid;
    const water = mix(theme.surface, mix(theme.hues.blue, theme.hues.teal, 0.3), 0.27);
    /** The columns or rows, each with the place of a point that is `share` of the way across it, if that is in the window. */
    const inWindow = (axis: 'x' | 'y', share: number): (readonly [index: number, at: number])[] =>
      Array.from(
        { length: axis === 'x' ? cols : rows },
        (_, index) => [index, grid[axis] + (index + share) * cell] as const,
      ).filter(([, at]) => at > window[axis] && at < window[axis] + (axis === 'x' ? width : height));
    const lines = new PathBuilder();
    for (const [, at] of inWindow('x', 0)) lines.moveTo(at, y).lineTo(at, y + height);
    for (const [, at] of inWindow('y', 0)) lines.moveTo(x, at).lineTo(x + width, at);
    const font = {
      size: Math.min(13, cell * 0.7),
      weight: 'bold',
      align: 'centre',
      baseline: 'middle',
      fill: theme.muted,
    } as const;
    const names = [
      ...inWindow('x', 0.5).map(([col, at]) => text(columnName(col), { ...font, x: at, y: y - gutter / 2 - 1 })),
      ...inWindow('y', 0.5).map(([row, at]) => text(`${row + 1}`, { ...font, x: x - gutter / 2 - 2, y: at })),
    ];
    const frame = { ...grow(window, 2), radius: Math.min(8, window.cell / 3) };
    return group([
      rect({ ...frame, y: frame.y + 2, fill: theme.shadow }),
      rect({ ...frame, fill: water, stroke: mix(water, theme.hues.blue, 0.4) }),
      path(lines.build(), { stroke: mix(water, theme.hues.blue, 0.22) }),
      ...(isSmall ? [] : names),
    ]);
  },
);

function burst(radius: number, fill: string): SceneNode {
  const corners = Array.from({ length: 16 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 8, radius * (index % 2 ? 0.58 : 1)];
    return [reach * Math.sin(angle), reach * Math.cos(angle)];
  });
  return polygon(corners.flat(), { fill });
}

/** About the origin: a ripple for a miss, a burst for a hit, and a cross for the shot that sank a ship. */
const drawMark = memo((theme: Theme, size: number, hit: boolean, sinks: boolean): GroupNode => {
  const centre = { x: 0, y: 0 };
  if (!hit) {
    const fill = mix(theme.hues.blue, theme.ink, 0.35);
    return group([
      circle({ ...centre, radius: size * 0.23, stroke: fade(fill, 0.4), strokeWidth: size * 0.05 }),
      circle({ ...centre, radius: size * 0.1, fill }),
    ]);
  }
  const arm = size * 0.12;
  const cross = new PathBuilder().moveTo(-arm, -arm).lineTo(arm, arm).moveTo(arm, -arm).lineTo(-arm, arm).build();
  return group([
    burst(size * 0.4, theme.hues.red),
    sinks
      ? path(cross, { stroke: 'white', strokeWidth: size * 0.09, cap: 'round' })
      : burst(size * 0.2, theme.hues.yellow),
  ]);
});

export const drawShot = memo((shot: Shot, grid: Grid, sea: Sea, theme: Theme): GroupNode => {
  const { x, y } = centreOf(boxOfCell(grid, sea, shot.cell));
  return group([drawMark(theme, grid.cell, shot.hit, shot.sunk !== undefined)], { transform: translate(x, y) });
});

/** A shot as it lands: its mark pops up inside a spreading ring. */
export function drawSplash(shot: Shot, { x, y }: Point, size: number, theme: Theme, progress: number): Child[] {
  const zoom = Math.max(0.01, easePop(phase(progress, 0, 0.6)));
  const stroke = fade(shot.hit ? theme.hues.orange : theme.hues.blue, 1 - progress);
  const reach = shot.sunk === undefined ? 0.9 : 1.8;
  return [
    circle({ x, y, radius: size * (0.2 + reach * easeOut(progress)), stroke, strokeWidth: size * 0.14 }),
    group([drawMark(theme, size, shot.hit, shot.sunk !== undefined)], { transform: [zoom, 0, 0, zoom, x, y] }),
  ];
}

/** A gunsight on a square. */
export function drawSight(box: Box, stroke: string): GroupNode {
  const { x, y } = centreOf(box);
  const [inner, outer] = [box.width * 0.3, box.width * 0.52];
  const ticks = new PathBuilder();
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ])
    ticks.moveTo(x + dx * inner, y + dy * inner).lineTo(x + dx * outer, y + dy * outer);
  const style = { stroke, strokeWidth: Math.max(1.5, box.width * 0.06) };
  return group([circle({ ...style, x, y, radius: box.width * 0.4 }), path(ticks.build(), style)]);
}

export const hasRoomForFigures = ({ cell }: Grid): boolean => cell >= 14;

/** The wash of a heat map. The hottest square has the strongest colour. */
export const drawHeat = memo((heat: readonly number[], grid: Grid, sea: Sea, theme: Theme): GroupNode => {
  const most = Math.max(...heat);
  const warm = [...heat.keys()].filter((cell) => heat[cell] > 0);
  const isEven = warm.length > 12 && warm.every((cell) => heat[cell] === most);
  const hottest = theme.name === 'dark' ? mix(theme.hues.pink, theme.hues.red, 0.4) : theme.hues.pink;
  return group(
    warm.map((cell) => {
      const share = isEven ? 0.5 : heat[cell] / most;
      const fill = fade(mix(theme.hues.purple, hottest, share), (theme.name === 'dark' ? 0.65 : 0.8) * share ** 2);
      return rect({ ...grow(boxOfCell(grid, sea, cell), -0.5), fill });
    }),
  );
}, 4);

/** A heat map's figures, in per cent. The square of the last shot has its mark instead. */
export const drawHeatFigures = memo(
  (heat: readonly number[], grid: Grid, { sea, shots }: Chart, theme: Theme): GroupNode => {
    const font = { size: Math.max(9, grid.cell * 0.33), align: 'centre', baseline: 'middle', fill: theme.ink } as const;
    return group(
      heat.map((chance, cell) => {
        const figure = cell === shots.at(-1)?.cell ? 0 : Math.min(99, Math.round(100 * chance));
        return figure > 0 && text(`${figure}`, { ...font, ...centreOf(boxOfCell(grid, sea, cell)) });
      }),
    );
  },
  4,
);
