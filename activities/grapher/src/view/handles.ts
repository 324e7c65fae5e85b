import { type Box, circle, group, type GroupNode, grow, type Point } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** A part of the rectangle: −1 is its lower bound on an axis, 1 its upper bound, and 0 neither. */
export type Grip = Point;

const grips: readonly Grip[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x || y);

function placeOf(box: Box, grip: Grip): Point {
  return { x: box.x + (box.width * (1 + grip.x)) / 2, y: box.y + (box.height * (1 - grip.y)) / 2 };
}

/** The corner or side of a box that is within reach of a point. */
export function gripAt(box: Box, point: Point, reach: number): Grip | undefined {
  const along = (value: number, start: number, length: number): number | undefined => {
    if (value < start - reach || value > start + length + reach) return undefined;
    const inward = Math.min(reach, length / 3);
    return value < start + inward ? -1 : value > start + length - inward ? 1 : 0;
  };
  const x = along(point.x, box.x, box.width),
    down = along(point.y, box.y, box.height);
  return x === undefined || down === undefined ? undefined : { x, y: -down };
}

/** How far a knob's ink goes from its centre. */
export const handleReach = 6;

/** Whether a knob of a box covers any of another box. */
export function isUnderHandle(other: Box, box: Box): boolean {
  const { x, y, width, height } = grow(other, handleReach);
  const places = grips.map((grip) => placeOf(box, grip));
  return places.some((place) => place.x > x && place.x < x + width && place.y > y && place.y < y + height);
}

/** Knobs that show that the rectangle can be dragged. */
export function drawHandles(box: Box, theme: Theme): GroupNode {
  const style = { radius: handleReach - 1, fill: theme.surface, stroke: theme.accent, strokeWidth: 2 };
  return group(grips.map((grip) => circle({ ...placeOf(box, grip), ...style })));
}
