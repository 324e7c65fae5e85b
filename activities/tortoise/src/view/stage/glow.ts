import {
  boundsOf,
  type Box,
  circle,
  group,
  type GroupNode,
  joinPaths,
  memo,
  outlineOf,
  path,
  type PathData,
  rect,
} from '@tortile/core';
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

/** Picks out some marks: a bright line with a dark edge, which shows on any colour. */
export const glow: (trail: Trail, stretches: Stretches, zoom: number, colour: string) => GroupNode = memo(
  (trail: Trail, stretches: Stretches, zoom: number, colour: string) => {
    const outlines: PathData[] = [];
    for (const [from, to] of stretches) {
      for (let mark = from; mark < to; mark++) {
        const outline = outlineOfMark(trail, mark);
        if (outline) outlines.push(outline);
      }
    }
    const parts: PathData[] = [];
    for (let at = 0; at < outlines.length; at += 64) parts.push(joinPaths(outlines.slice(at, at + 64)));
    const pixels = outlines.length > 200 ? 2 : 4;
    const pass = (stroke: string, width: number): GroupNode =>
      group(parts.map((data) => path(data, { stroke, strokeWidth: width / zoom, cap: 'round', join: 'round' })));
    return group([pass('#22303a', pixels + 2.5), pass(colour, pixels)]);
  },
  2,
);
