import { group, type GroupNode, memo } from '@tortile/core';
import type { Trail } from '../rules/running/trail.ts';
import type { Moment } from './moment.ts';
import { hairline } from './picture.ts';
import { markNodes, partialStroke } from './shapes.ts';

/** The thinnest line at a zoom, in the drawing's units. It changes in steps, so that nodes outlive a small zoom. */
export function thinnestAt(zoom: number): number {
  return zoom < 1 ? hairline * 2 ** (Math.round(-2 * Math.log2(zoom)) / 2) : 0;
}

const finished = memo(
  (trail: Trail, count: number, thinnest: number) => group(markNodes(trail, 0, count, count, { thinnest })),
  2,
);

/** All that is on the paper at a moment, in the drawing's units. */
export function inkAt(trail: Trail, { marks, share }: Moment, zoom: number): GroupNode {
  const thinnest = thinnestAt(zoom);
  return group([finished(trail, marks, thinnest), share > 0 && partialStroke(trail, marks, share, thinnest)]);
}
