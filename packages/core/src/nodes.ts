import { boundsOf } from './bounds.ts';
import { centreOf } from './box.ts';
import { place, type Placement } from './placement.ts';
import type {
  Box,
  EllipseNode,
  GroupNode,
  ImageNode,
  LeafNode,
  LinearGradient,
  Named,
  PathData,
  PathNode,
  Point,
  PointsNode,
  PolylineNode,
  RadialGradient,
  RectNode,
  Scene,
  SceneNode,
  SharedNode,
  Stops,
  Style,
  TextNode,
} from './scene.ts';
import { coordsOf, coerce, numberOf, refuse, stringOf } from './coerce-options.ts';
import { parsePath } from './svg-path.ts';

/** A node, or a gap, so that `selected && ring()` can stand in a list of children. */
export type Child = SceneNode | false | null | undefined;

/** A builder's options, with at least one part of a `Placement`. */
export type Placed<Options> = Options &
  Placement &
  (
    | { readonly opacity: unknown }
    | { readonly rotation: unknown }
    | { readonly transform: unknown }
    | { readonly clip: unknown }
    | { readonly shadow: unknown }
    | { readonly blur: unknown }
  );

const pointFields = ['x', 'y'];
const boxFields = ['x', 'y', 'width', 'height'];

/** A node as it is, or in a group that has its placement. */
function placed<Node extends LeafNode>(node: Node & Placement): Node | GroupNode {
  const isMoved = node.opacity !== undefined || node.rotation !== undefined || node.transform !== undefined;
  if (!(isMoved || node.clip || node.shadow || node.blur)) return node;
  const { opacity, rotation, pivot, transform, clip, shadow, blur, ...shape } = node as LeafNode & Placement;
  const unstroked = { ...shape, stroke: undefined } as LeafNode;
  const box = shape.type === 'text' ? { x: shape.x, y: shape.y, width: 0, height: 0 } : boundsOf(unstroked);
  return group([shape], { opacity, rotation, transform, clip, shadow, blur, pivot: pivot ?? (box && centreOf(box)) });
}

/** A box with a negative width or height reaches left or up from its corner. */
function upright<Node extends Box>(box: Node): Node {
  const { x, y, width, height } = box;
  if (!(width < 0 || height < 0)) return box;
  return {
    ...box,
    x: x + Math.min(0, width),
    y: y + Math.min(0, height),
    width: Math.abs(width),
    height: Math.abs(height),
  };
}

/**
 * A whole picture.
 *
 *     scene({ width: 200, height: 100, background: 'white' }, [
 *       circle({ x: 100, y: 50, radius: 40, fill: 'tomato' }),
 *     ]);
 */
export function scene(page: Omit<Scene, 'root'>, children: readonly Child[]): Scene {
  const { background, label } = page ?? {};
  const size = coerce('scene', { width: page?.width, height: page?.height }, ['width', 'height']);
  return { ...size, ...(background && { background }), ...(label && { label }), root: group(children) };
}

/** Nodes drawn in order, and moved, turned, clipped, faded or blurred as one. A list with no gaps is kept, not copied. */
export function group(children: readonly Child[], options?: Named & Placement & Pick<GroupNode, 'cache'>): GroupNode {
  const node: GroupNode = { type: 'group', children: childrenOf(children) };
  if (!options) return node;
  if (/^(rect|ellipse|path|polyline|points|text|image|shared)$/.test((options as SceneNode).type)) {
    refuse('group', 'its nodes', 'in one list', options);
  }
  return place(node, coerce('group', { type: 'group', ...options, children: node.children }, []));
}

function childrenOf(children: readonly Child[]): readonly SceneNode[] {
  const isNode = (child: Child): boolean => Boolean(child && child.type);
  if (Array.isArray(children) && children.every(isNode)) return children;
  const present = [children].flat(20).filter(Boolean) as SceneNode[];
  for (const child of present) if (!isNode(child)) refuse('group', 'each child', 'a node, such as rect() gives', child);
  return present;
}

/** A rectangle from its top left corner. */
export function rect(options: Placed<Omit<RectNode, 'type'>>): RectNode | GroupNode;
export function rect(options: Omit<RectNode, 'type'>): RectNode;
export function rect(options: Omit<RectNode, 'type'>): SceneNode {
  return placed(upright(coerce<RectNode>('rect', { type: 'rect', ...options }, boxFields)));
}

/** An ellipse from its centre. */
export function ellipse(options: Placed<Omit<EllipseNode, 'type'>>): EllipseNode | GroupNode;
export function ellipse(options: Omit<EllipseNode, 'type'>): EllipseNode;
export function ellipse(options: Omit<EllipseNode, 'type'>): SceneNode {
  return placed(coerce<EllipseNode>('ellipse', { type: 'ellipse', ...options }, ['x', 'y', 'radiusX', 'radiusY']));
}

/** A circle from its centre. */
export function circle(options: Placed<Point & Style & Named & { readonly radius: number }>): EllipseNode | GroupNode;
export function circle({ radius, ...rest }: Point & Style & Named & { readonly radius: number }): EllipseNode;
export function circle({ radius, ...rest }: Point & Style & Named & { readonly radius: number }): SceneNode {
  const size = numberOf('circle', 'radius', radius);
  return placed(coerce<EllipseNode>('circle', { type: 'ellipse', ...rest, radiusX: size, radiusY: size }, pointFields));
}

/** Lines through `[x0, y0, x1, y1, …]`. */
export function polyline(coords: readonly number[], style: Placed<Style & Named>): PolylineNode | GroupNode;
export function polyline(coords: readonly number[], style: Style & Named): PolylineNode;
export function polyline(coords: readonly number[], style: Style & Named): SceneNode {
  return placed(
    coerce<PolylineNode>('polyline', { type: 'polyline', ...style, coords: coordsOf('polyline', coords) }, []),
  );
}

/** A closed polyline. */
export function polygon(coords: readonly number[], style: Placed<Style & Named>): PolylineNode | GroupNode;
export function polygon(coords: readonly number[], style: Style & Named): PolylineNode;
export function polygon(coords: readonly number[], style: Style & Named): SceneNode {
  const corners = coordsOf('polygon', coords);
  return placed(coerce<PolylineNode>('polygon', { type: 'polyline', ...style, coords: corners, closed: true }, []));
}

/**
 * Any outline, from an SVG path string, a `PathBuilder` or a `Turtle`.
 *
 *     path('M0 50 L50 0 L100 50 Z', { fill: 'firebrick' });
 */
export function path(data: PathData | string, style: Placed<Style & Named>): PathNode | GroupNode;
export function path(data: string, style: Style & Named): PathNode;
export function path(data: PathData, style: Style & Named): PathNode;
export function path(data: PathData | string, style: Style & Named): SceneNode {
  const outline = typeof data === 'string' ? parsePath(data) : data;
  if (typeof outline?.verbs !== 'string') refuse('path', 'the first argument', 'a string such as "M0 0 L9 9"', data);
  return placed(coerce<PathNode>('path', { type: 'path', ...style, data: outline }, []));
}

/** One mark at each of `[x0, y0, x1, y1, …]`. */
export function points(
  coords: readonly number[],
  options: Placed<Omit<PointsNode, 'type' | 'coords'>>,
): PointsNode | GroupNode;
export function points(coords: readonly number[], options: Omit<PointsNode, 'type' | 'coords'>): PointsNode;
export function points(coords: readonly number[], options: Omit<PointsNode, 'type' | 'coords'>): SceneNode {
  const node = coerce<PointsNode>('points', { type: 'points', ...options, coords: coordsOf('points', coords) }, [
    'radius',
  ]);
  return node.fill && typeof node.fill === 'string' ? placed(node) : refuse('points', 'fill', 'a colour', node.fill);
}

/** One line of text. For several, see `paragraph`. */
export function text(content: string | number, options: Placed<Omit<TextNode, 'type' | 'text'>>): TextNode | GroupNode;
export function text(content: number, options: Omit<TextNode, 'type' | 'text'>): TextNode;
export function text(content: string, options: Omit<TextNode, 'type' | 'text'>): TextNode;
export function text(content: string | number, options: Omit<TextNode, 'type' | 'text'>): SceneNode {
  return placed(coerce<TextNode>('text', { type: 'text', ...options, text: stringOf('text', content) }, pointFields));
}

/** An embedded picture. */
export function image(options: Placed<Omit<ImageNode, 'type'>>): ImageNode | GroupNode;
export function image(options: Omit<ImageNode, 'type'>): ImageNode;
export function image(options: Omit<ImageNode, 'type'>): SceneNode {
  return placed(upright(coerce<ImageNode>('image', { type: 'image', ...options }, boxFields)));
}

/** Refers to a subtree, which files and SVG then hold once for all its uses. */
export function shared(node: SceneNode, names?: Named): SharedNode {
  return { type: 'shared', node, ...(names && { id: names.id, label: names.label }) };
}

/** A gradient along a line. */
export function linearGradient(from: Point, to: Point, stops: Stops): LinearGradient {
  return { type: 'linear', x1: from.x, y1: from.y, x2: to.x, y2: to.y, stops };
}

/** A gradient outwards from a centre. */
export function radialGradient(centre: Point, radius: number, stops: Stops): RadialGradient {
  return { type: 'radial', x: centre.x, y: centre.y, radius, stops };
}
