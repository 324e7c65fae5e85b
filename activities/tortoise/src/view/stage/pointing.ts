import { boundsOf, type Box, contains, pathContains, type Point } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import { circleOf } from '../extent.ts';
import { labelNode, outlineOfMarks } from '../shapes.ts';
import type { Recording } from '../../rules/running/recording.ts';
import { kinds, type Trail } from '../../rules/running/trail.ts';

/** The search goes back only as far as this many lines take, which keeps pointing quick in the largest drawings. */
const mostSearched = 1_000_000;
const effortByKind = [1, 5, 1, 100, 100];

/** How far a point, with y up, is from the middle of a line, arc or dot. */
function distanceTo(trail: Trail, mark: number, x: number, y: number): number {
  const x0 = mark ? trail.x[mark - 1] : 0,
    y0 = mark ? trail.y[mark - 1] : 0;
  const dx = trail.x[mark] - x0,
    dy = trail.y[mark] - y0;
  if (trail.kind[mark] === kinds.arc) {
    const arc = circleOf(trail, mark);
    if (arc.covers((Math.atan2(y - arc.y, x - arc.x) * 180) / Math.PI))
      return Math.abs(Math.hypot(x - arc.x, y - arc.y) - arc.radius);
    return Math.min(Math.hypot(x - x0, y - y0), Math.hypot(x - x0 - dx, y - y0 - dy));
  }
  const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((x - x0 - share * dx) ** 2 + (y - y0 - share * dy) ** 2);
}

/** Whether a label or a filled shape lies over a point, with y down. */
function covers(trail: Trail, mark: number, count: number, point: Point): boolean {
  if (trail.kind[mark] === kinds.label) return contains(boundsOf(labelNode(trail, mark)) as Box, point);
  if (!trail.isFilled(mark, count)) return false;
  return pathContains(
    outlineOfMarks(trail, mark + 1, trail.detail[mark])
      .closePath()
      .build(),
    point,
    'evenodd',
  );
}

/**
 * Of the first `count` marks, the one that shows at a point of the drawing (with y down), and the line that made it.
 * A stroke may be missed by `slack`; then the nearest wins.
 */
export function markAt(
  { trail }: Recording,
  count: number,
  point: Point,
  slack: number,
): { readonly mark: number; readonly line: number } | undefined {
  let found = -1;
  let leastGap = slack;
  for (let mark = count - 1, effort = 0; mark >= 0 && effort < mostSearched && leastGap > 0; mark--) {
    effort += effortByKind[trail.kind[mark]];
    if (trail.kind[mark] >= kinds.label) {
      if (!covers(trail, mark, count, point)) continue;
      if (found < 0) found = mark;
      break;
    }
    if (trail.size[mark] === 0) continue;
    const gap = distanceTo(trail, mark, point.x, -point.y) - trail.size[mark] / 2;
    // What lies under a near miss, such as a large dot, is not what was meant.
    if (gap <= 0 && found >= 0 && trail.kind[mark] === kinds.dot) break;
    if (gap < leastGap) [found, leastGap] = [mark, gap];
  }
  return found < 0 ? undefined : { mark: found, line: trail.line[found] };
}
