import { boundsOf } from './bounds.ts';
import { contains, grow } from './box.ts';
import { invert, transformPoint } from './matrix.ts';
import { flattenPath } from './path.ts';
import type { LeafNode, PathData, Point, Scene, SceneNode, ShapeNode, Style } from './scene.ts';
import { isCollapsed, outlineOf } from './shape.ts';
import { styleOf } from './style.ts';
import { layOutText } from './text/layout.ts';

/**
 * The id of the topmost named thing painted at a point. A node with no id answers with its nearest
 * ancestor's, and lets the point through if there is none. A `transparent` fill can be hit.
 * `slack` lets a point miss a shape by that many units.
 */
export function hitTest(scene: Scene, point: Point, slack: number = 0): string | undefined {
  return hit(scene.root, point, slack, undefined, true)?.id;
}

/** What is painted at a point. */
export interface Hit {
  readonly node: LeafNode;
  /** The node's id, or that of its nearest ancestor with one. */
  readonly id: string | undefined;
}

/** The topmost thing painted at a point, named or not. `slack` is as for `hitTest`. */
export function nodeAt(scene: Scene, point: Point, slack: number = 0): Hit | undefined {
  return hit(scene.root, point, slack, undefined, false);
}

function hit(
  node: SceneNode,
  point: Point,
  slack: number,
  outerId: string | undefined,
  needsId: boolean,
): Hit | undefined {
  const id = node.id ?? outerId;
  if (node.type === 'shared') return hit(node.node, point, slack, id, needsId);
  if (needsId && id === undefined && node.type !== 'group') return undefined;
  const box = boundsOf(node);
  if (!box || !contains(slack ? grow(box, slack) : box, point)) return undefined;
  if (node.type !== 'group') return paints(node, point, slack) ? { node, id } : undefined;

  if (node.transform) {
    const inverse = invert(node.transform);
    if (!inverse) return undefined;
    point = transformPoint(inverse, point);
    slack *= Math.hypot(inverse[0], inverse[1]);
  }
  if (node.clip && !pathContains(node.clip, point) && !isNear(node.clip, point, slack)) return undefined;
  for (let i = node.children.length - 1; i >= 0; i--) {
    const found = hit(node.children[i], point, slack, id, needsId);
    if (found !== undefined) return found;
  }
  return undefined;
}

function paints(node: LeafNode, point: Point, slack: number): boolean {
  if (node.type === 'image') return true;
  if (node.type === 'text') return contains(grow(layOutText(node).box, slack), point);
  if (node.type !== 'points') return shapePaints(node, point, slack);
  const { coords, radius } = node;
  return coords.some((x, i) => i % 2 === 0 && Math.hypot(x - point.x, coords[i + 1] - point.y) <= radius + slack);
}

function shapePaints(shape: ShapeNode, point: Point, slack: number): boolean {
  const { fill, stroke, strokeWidth, fillRule } = styleOf(shape);
  if (isCollapsed(shape) || !(fill || stroke)) return false;
  const outline = outlineOf(shape);
  if (fill && pathContains(outline, point, fillRule)) return true;
  return isNear(outline, point, slack + (stroke ? strokeWidth / 2 : 0));
}

/** Whether filling an outline would cover a point. */
export function pathContains(data: PathData, { x, y }: Point, rule: Style['fillRule'] = 'nonzero'): boolean {
  let winding = 0;
  for (const part of flattenPath(data)) {
    for (let i = 0; i < part.length; i += 2) {
      const next = (i + 2) % part.length;
      const x0 = part[i],
        y0 = part[i + 1],
        x1 = part[next],
        y1 = part[next + 1];
      if (y0 <= y !== y1 <= y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) winding += y1 > y0 ? 1 : -1;
    }
  }
  return (rule === 'evenodd' ? winding % 2 : winding) !== 0;
}

function isNear(data: PathData, { x, y }: Point, reach: number): boolean {
  if (reach <= 0) return false;
  for (const part of flattenPath(data)) {
    for (let i = 0; i + 3 < part.length; i += 2) {
      const dx = part[i + 2] - part[i],
        dy = part[i + 3] - part[i + 1];
      const along = Math.min(1, Math.max(0, ((x - part[i]) * dx + (y - part[i + 1]) * dy) / (dx * dx + dy * dy) || 0));
      if (Math.hypot(part[i] + along * dx - x, part[i + 1] + along * dy - y) <= reach) return true;
    }
  }
  return false;
}
