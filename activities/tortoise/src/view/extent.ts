import { boundsOf, type Box, type Size } from '@tortile/core';
import { type Camera, fitCamera } from '@tortile/engine/view';
import type { Pose } from '../rules/running/state.ts';
import { kinds, type Trail } from '../rules/running/trail.ts';
import { labelNode } from './shapes.ts';

const radians = Math.PI / 180;

/** Measuring text is slow, so labels after this many count as dots. */
const mostMeasured = 10_000;

/** The circle that an arc lies on, with y up, and which angles around it the arc covers. */
export function circleOf(
  trail: Trail,
  mark: number,
): { x: number; y: number; radius: number; covers(angle: number): boolean } {
  const { heading, radius, extent } = trail.arcs[trail.detail[mark]];
  const { x, y } = trail.startOf(mark);
  const turn = radius < 0 ? -extent : extent;
  const start = heading + (radius < 0 ? 90 : -90) + Math.min(0, turn);
  return {
    x: x - radius * Math.sin(heading * radians),
    y: y + radius * Math.cos(heading * radians),
    radius: Math.abs(radius),
    covers: (angle) => (((angle - start) % 360) + 360) % 360 <= Math.abs(turn),
  };
}

/** A box around all that a trail paints and the tortoise, if one is given, with y turned over. */
export function extentOf(trail: Trail, tortoise?: Pose): Box {
  // Fields change in place, where captured variables would allocate a number each time.
  const edge = { left: Infinity, right: -Infinity, low: Infinity, high: -Infinity };
  const include = (x: number, y: number, reach: number): void => {
    if (x - reach < edge.left) edge.left = x - reach;
    if (x + reach > edge.right) edge.right = x + reach;
    if (y - reach < edge.low) edge.low = y - reach;
    if (y + reach > edge.high) edge.high = y + reach;
  };
  const { kind, size, x, y } = trail;
  for (let mark = 0, filledTo = -1; mark < trail.count; mark++) {
    if (trail.isFilled(mark, trail.count)) filledTo = Math.max(filledTo, trail.detail[mark]);
    if (size[mark] === 0 && mark > filledTo) continue;
    if (kind[mark] === kinds.label && trail.detail[mark] < mostMeasured) {
      const box = boundsOf(labelNode(trail, mark)) as Box;
      include(box.x, -box.y, 0);
      include(box.x + box.width, -box.y - box.height, 0);
      continue;
    }
    const reach = size[mark] / 2;
    include(x[mark], y[mark], reach);
    include(mark ? x[mark - 1] : 0, mark ? y[mark - 1] : 0, reach);
    if (kind[mark] !== kinds.arc) continue;
    const arc = circleOf(trail, mark);
    for (let angle = 0; angle < 360; angle += 90) {
      if (arc.covers(angle))
        include(arc.x + arc.radius * Math.cos(angle * radians), arc.y + arc.radius * Math.sin(angle * radians), reach);
    }
  }
  if (tortoise) include(tortoise.x, tortoise.y, 0);
  if (edge.left > edge.right) include(0, 0, 0);
  const { left, right, low, high } = edge;
  return { x: left, y: -high, width: right - left, height: high - low };
}

/** The camera that shows all of a box, clear of the edges, and enlarges it by `most` at most. */
export function cameraOn(extent: Box, screen: Size, most: number = Infinity): Camera {
  const camera = fitCamera(extent, screen, Math.min(24, screen.width / 10, screen.height / 10));
  return { ...camera, zoom: Math.min(most, camera.zoom) };
}
