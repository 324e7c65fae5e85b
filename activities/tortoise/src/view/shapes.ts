import {
  circle,
  path,
  PathBuilder,
  type Point,
  polyline,
  type SceneNode,
  text,
  tracePath,
  Turtle,
} from '@tortile/core';
import { lerp } from '@tortile/engine/view';
import { hexOf } from '../rules/running/paint.ts';
import { tidy } from '../rules/running/state.ts';
import { kinds, type Trail } from '../rules/running/trail.ts';

/** How marks become nodes. */
export interface Look {
  /** No line is thinner than this, so that a drawing made small does not fade away. */
  readonly thinnest?: number;
  /** Makes long runs of lines one node each, which is quickest for a picture that is painted once, and whole. */
  readonly isWhole?: boolean;
  /** Whether to leave out the fill that starts at a mark. */
  readonly skipsFill?: (mark: number) => boolean;
}

/** The most marks in one node. Short nodes are quick to stroke, and are skipped when they are off screen. */
const marksPerNode = 256;
/** Past this, an SVG's attribute would be longer than some readers take. */
const linesPerWholeNode = 200_000;

/** A turtle with its pen up, at the start of a mark. */
function turtleAt(trail: Trail, mark: number, heading: number = 0): Turtle {
  const { x, y } = trail.startOf(mark);
  return new Turtle().penUp().jump(x, y, heading);
}

/** Where the tortoise is, a share of the way along a mark. */
export function pointAlong(trail: Trail, mark: number, share: number): Point {
  if (trail.kind[mark] === kinds.arc) {
    const { heading, radius, extent } = trail.arcs[trail.detail[mark]];
    const { x, y } = turtleAt(trail, mark, heading).circle(radius, extent * share);
    return { x, y };
  }
  const start = trail.startOf(mark);
  return { x: lerp(start.x, trail.x[mark], share), y: lerp(start.y, trail.y[mark], share) };
}

/** The outline of the marks `[from, to)` with y turned over, the last of them only to a share of its length. */
export function outlineOfMarks(trail: Trail, from: number, to: number, share: number = 1): PathBuilder {
  const start = trail.startOf(from);
  const outline = new PathBuilder().moveTo(start.x, 0 - start.y);
  for (let mark = from; mark < to; mark++) {
    const part = mark === to - 1 ? share : 1;
    if (trail.kind[mark] === kinds.arc) {
      const { heading, radius, extent } = trail.arcs[trail.detail[mark]];
      const { verbs, coords } = turtleAt(trail, mark, heading).trace((turtle) => turtle.circle(radius, extent * part));
      // The trace opens with a move and ends closed; only what lies between continues this outline.
      tracePath({ verbs: verbs.slice(1, -1), coords: coords.slice(2) }, outline);
    } else {
      const { x, y } = part < 1 ? pointAlong(trail, mark, part) : trail.endOf(mark);
      outline.lineTo(x, 0 - y);
    }
  }
  return outline;
}

export function labelNode(trail: Trail, mark: number): SceneNode {
  const content = trail.labels[trail.detail[mark]];
  return text(typeof content === 'string' ? content : `${tidy(content, 6)}`, {
    x: trail.x[mark],
    y: 0 - trail.y[mark],
    size: trail.size[mark],
    fill: hexOf(trail.paint[mark]),
    align: 'centre',
    baseline: 'middle',
  });
}

/** The line or arc that the tortoise is part of the way along. */
export function partialStroke(trail: Trail, mark: number, share: number, thinnest: number): SceneNode | undefined {
  if (trail.kind[mark] > kinds.arc || trail.size[mark] === 0) return undefined;
  const strokeWidth = Math.max(thinnest, trail.size[mark]);
  const data = outlineOfMarks(trail, mark, mark + 1, share).build();
  return path(data, { stroke: hexOf(trail.paint[mark]), strokeWidth, cap: 'round', join: 'round' });
}

/** The marks `[from, to)` as nodes, with y turned over. A fill shows if it is closed within the first `count` marks. */
export function markNodes(trail: Trail, from: number, to: number, count: number, look: Look = {}): SceneNode[] {
  const { kind, paint, size } = trail;
  const nodes: SceneNode[] = [];
  for (let mark = from, end; mark < to; mark = end) {
    end = mark + 1;
    if (trail.isFilled(mark, count) && !look.skipsFill?.(mark)) {
      const data = outlineOfMarks(trail, end, trail.detail[mark]).closePath().build();
      nodes.push(path(data, { fill: hexOf(paint[mark]), fillRule: 'evenodd' }));
    }
    if (size[mark] === 0) continue;
    if (kind[mark] === kinds.label) nodes.push(labelNode(trail, mark));
    else if (kind[mark] === kinds.dot) nodes.push(dot(trail, mark, size[mark]));
    else {
      const last = Math.min(to, mark + (look.isWhole && kind[mark] === kinds.line ? linesPerWholeNode : marksPerNode));
      while (end < last && kind[end] === kind[mark] && paint[end] === paint[mark] && size[end] === size[mark]) end++;
      addStroke(nodes, trail, mark, end, look);
    }
  }
  return nodes;
}

function dot(trail: Trail, mark: number, diameter: number): SceneNode {
  return circle({ x: trail.x[mark], y: 0 - trail.y[mark], radius: diameter / 2, fill: hexOf(trail.paint[mark]) });
}

/** Adds marks that are all lines or all arcs, of one colour and width. */
function addStroke(nodes: SceneNode[], trail: Trail, from: number, to: number, { thinnest = 0 }: Look): void {
  const strokeWidth = Math.max(thinnest, trail.size[from]);
  const style = { stroke: hexOf(trail.paint[from]), strokeWidth, cap: 'round', join: 'round' } as const;
  if (trail.kind[from] === kinds.arc) return void nodes.push(path(outlineOfMarks(trail, from, to).build(), style));

  const coords = new Array<number>(2 * (to - from + 1));
  for (let mark = from - 1, at = 0; mark < to; mark++) {
    coords[at++] = mark < 0 ? 0 : trail.x[mark];
    coords[at++] = mark < 0 ? 0 : 0 - trail.y[mark];
  }
  nodes.push(polyline(coords, style));
}
