import { boundsOf, type Box, circle, type GroupNode, memo, outlineOf, type PathData, rect } from '@tortile/core';
import { glowAlong } from '@tortile/engine/view';
import { labelNode, outlineOfMarks } from '../shapes.ts';
import { kinds, type Trail } from '../../rules/running/trail.ts';

/** Stretches `[from, to)` of a trail's marks. */
export type Stretches = readonly (readonly [from: number, to: number])[];

function outlineOfMark(trail: Trail, mark: number): PathData | undefined {
  if (trail.isFilled(mark, trail.count))
    return outlineOfMarks(trail, mark + 1, trail.detail[mark])
      .closePath()
      .build();
  if (trail.size[mark] === 0) return undefined;
  if (trail.kind[mark] === kinds.label) return outlineOf(rect(boundsOf(labelNode(trail, mark)) as Box));
  if (trail.kind[mark] !== kinds.dot) return outlineOfMarks(trail, mark, mark + 1).build();
  return outlineOf(circle({ x: trail.x[mark], y: -trail.y[mark], radius: trail.size[mark] / 2 }));
}

/** The outlines of some marks. */
export function outlinesOf(trail: Trail, stretches: Stretches): PathData[] {
  const outlines: PathData[] = [];
  for (const [from, to] of stretches) {
    for (let mark = from; mark < to; mark++) {
      const outline = outlineOfMark(trail, mark);
      if (outline) outlines.push(outline);
    }
  }
  return outlines;
}

/** Picks out some marks. */
export const glow: (trail: Trail, stretches: Stretches, zoom: number, colour: string) => GroupNode = memo(
  (trail: Trail, stretches: Stretches, zoom: number, colour: string) =>
    glowAlong(outlinesOf(trail, stretches), zoom, colour),
  2,
);
