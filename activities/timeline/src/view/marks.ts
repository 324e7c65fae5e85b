import {
  type Box,
  circle,
  group,
  type GroupNode,
  path,
  PathBuilder,
  type PathNode,
  type Point,
  polyline,
  translate,
} from '@tortile/core';
import { lerp, type Theme } from '@tortile/engine/view';

/** A tick or a cross on a disc. */
export function verdictMark(right: boolean, { x, y }: Point, theme: Theme): GroupNode {
  const pen = { stroke: theme.onAccent, strokeWidth: 2.2, cap: 'round', join: 'round' } as const;
  const strokes = right
    ? [[-4.5, 0.5, -1.5, 3.5, 4.5, -3.5]]
    : [
        [-3.5, -3.5, 3.5, 3.5],
        [3.5, -3.5, -3.5, 3.5],
      ];
  const disc = circle({ x: 0, y: 0, radius: 10, fill: right ? theme.good : theme.bad });
  return group([disc, ...strokes.map((coords) => polyline(coords, pen))], { transform: translate(x, y) });
}

/** A life: solid while it is kept, and an outline once it is lost. */
export function heart(kept: boolean, { x, y }: Point, size: number, theme: Theme): PathNode {
  const outline = new PathBuilder()
    .moveTo(x, y + size * 0.85)
    .bezierCurveTo(x - size * 1.9, y - size * 0.3, x - size * 0.6, y - size * 1.5, x, y - size * 0.45)
    .bezierCurveTo(x + size * 0.6, y - size * 1.5, x + size * 1.9, y - size * 0.3, x, y + size * 0.85)
    .closePath()
    .build();
  return path(outline, kept ? { fill: theme.hues.red } : { stroke: theme.muted, strokeWidth: 1.3, join: 'round' });
}

/** The box a share of the way from one to another. */
export function boxBetween(from: Box, to: Box, share: number): Box {
  const part = (key: keyof Box): number => lerp(from[key], to[key], share);
  return { x: part('x'), y: part('y'), width: part('width'), height: part('height') };
}
