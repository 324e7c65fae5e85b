import { boundsOf } from './bounds.ts';
import { centreOf } from './box.ts';
import { refuse } from './coerce-options.ts';
import { compose, identity, rotate, translate } from './matrix.ts';
import { joinPaths, transformPath } from './path.ts';
import type { GroupNode, Matrix, PathData, Point, SceneNode, Shadow, ShapeNode } from './scene.ts';
import { outlineOf } from './shape.ts';
import { parsePath } from './svg-path.ts';

/** What may clip: a shape, a group of shapes, an outline, or an SVG path string. Paints play no part. */
export type Clip = ShapeNode | GroupNode | PathData | string;

/** What any builder takes, beside its own options. A builder that is given one of these wraps its shape in a group. */
export interface Placement {
  /** From 0 to 1. The fill and the stroke fade as one picture. */
  readonly opacity?: number;
  /** Degrees clockwise. */
  readonly rotation?: number;
  /** What `rotation` turns about: the middle of the shape, or the (x, y) of text, unless given. */
  readonly pivot?: Point;
  /** Applies after `rotation`. */
  readonly transform?: Matrix;
  /** Only what is inside it shows. It cuts a blur, and the shadow is that of what is left. */
  readonly clip?: Clip;
  readonly shadow?: Shadow;
  /** The standard deviation of a Gaussian blur, as in CSS's `blur()`. */
  readonly blur?: number;
}

/** A clip as one outline. */
export function clipOutline(clip: Clip | SceneNode): PathData {
  if (typeof clip === 'string') return parsePath(clip);
  const node = Object(clip) as SceneNode | (PathData & { readonly type?: undefined });
  switch (node.type) {
    case 'group': {
      const outline = joinPaths(node.children.map(clipOutline));
      return node.transform ? transformPath(node.transform, outline) : outline;
    }
    case 'shared':
      return clipOutline(node.node);
    case 'path':
    case 'rect':
    case 'ellipse':
    case 'polyline':
      return outlineOf({ ...node, dash: undefined });
    default:
      if (!node.type && node.coords && typeof node.verbs === 'string') return node;
      return refuse('group', 'clip', 'a shape, such as circle() gives, or a path string', node.type ?? clip);
  }
}

/** Gives a new group its options, which `coerce` has seen. */
export function place(node: GroupNode, { rotation, pivot, clip, ...rest }: Placement): GroupNode {
  const outline = clip ? clipOutline(clip) : undefined;
  const box = rotation && (pivot ? { ...pivot, width: 0, height: 0 } : boundsOf(node));
  if (box) {
    const { x, y } = centreOf(box);
    rest.transform = compose(rest.transform ?? identity, translate(x, y), rotate(rotation), translate(-x, -y));
  }
  if (!outline) return Object.assign(node, rest);
  if (!rest.shadow) return Object.assign(node, rest, { clip: outline });
  // A group's clip would cut its own shadow off.
  return { ...node, ...rest, blur: undefined, children: [{ ...node, clip: outline, blur: rest.blur }] };
}
