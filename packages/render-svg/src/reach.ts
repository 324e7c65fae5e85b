import {
  boundsOf,
  type Box,
  farTest,
  group,
  type GroupNode,
  grow,
  identity,
  InputError,
  invert,
  type LeafNode,
  type Matrix,
  multiply,
  NearFrame,
  outlineOf,
  overlaps,
  path,
  pathBounds,
  scale,
  type Scene,
  type SceneNode,
  transformBox,
  transformPath,
  unite,
  zoomOf,
} from '@tortile/core';

/** The extremes of some nodes: a box around them and their clips, with nothing clipped off, and the range of their zooms. */
interface Extremes {
  readonly box: Box | undefined;
  readonly least: number;
  readonly most: number;
}

/** A shared subtree that is far is cut anew for each use, so the work is bounded, at about this many coordinates. */
const mostWork = 12_000_000;

const origin: Box = { x: 0, y: 0, width: 0, height: 0 };
const known = new WeakMap<readonly SceneNode[], Extremes>();

function extremesOf(nodes: readonly SceneNode[]): Extremes {
  let found = known.get(nodes);
  if (found) return found;
  // Fields change in place, where a new box for each node would be a tenth of the time of a whole SVG.
  const edges = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const include = (box: Box | undefined): void => {
    if (!box) return;
    if (box.x < edges.left) edges.left = box.x;
    if (box.y < edges.top) edges.top = box.y;
    if (box.x + box.width > edges.right) edges.right = box.x + box.width;
    if (box.y + box.height > edges.bottom) edges.bottom = box.y + box.height;
  };
  let least = 1;
  let most = 1;
  for (let node of nodes) {
    while (node.type === 'shared') node = node.node;
    if (node.type !== 'group') {
      include(boundsOf(node));
      continue;
    }
    const { transform = identity, clip } = node;
    const inner = extremesOf(node.children);
    const whole = unite(inner.box, clip && pathBounds(clip));
    include(whole && transformBox(transform, whole));
    // The origin counts, since a huge move loses precision even where another undoes it.
    include(transformBox(transform, origin));
    least = Math.min(least, inner.least * zoomOf(transform));
    most = Math.max(most, inner.most * zoomOf(transform));
  }
  const { left, top, right, bottom } = edges;
  const box = left <= right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
  known.set(nodes, (found = { box, least, most }));
  return found;
}

/**
 * A scene's root, with whatever is too far or too small for SVG readers cut down and restated near the picture.
 * An ordinary scene gives its own root.
 */
export function withinReach({ root, width, height }: Scene, zoom: number = 1): GroupNode {
  const visible = { x: 0, y: 0, width: width * zoom, height: height * zoom };
  const placed = (node: SceneNode, transform: Matrix): GroupNode => group([node], { transform });
  let work = 0;
  const spend = (amount: number): void => {
    if ((work += amount) <= mostWork) return;
    throw new InputError(
      'the shapes that reach very far outside the picture are past the limit of 3 million points. Leave some out.',
    );
  };

  /** A node in the picture's pixels, or undefined if it can stay as it is. */
  function restate(node: SceneNode, outer: Matrix, isFar: (box: Box) => boolean): GroupNode | undefined {
    spend(6);
    const { id, label } = node;
    if (node.type === 'shared') {
      const inner = restate(node.node, outer, isFar);
      return inner && group([inner], { id, label });
    }
    if (node.type === 'group') return restateGroup(node, outer);
    const box = boundsOf(node);
    if (!box || !isFar(box)) return undefined;
    const seen = transformBox(outer, box);
    if (!overlaps(seen, grow(visible, 1))) return isLost(seen) ? group([], { id, label }) : undefined;
    // Text and images are not cut, so they gain nothing unless it is their transform that is extreme.
    if ((node.type === 'text' || node.type === 'image') && !isFar(transformBox(invert(outer) ?? outer, visible)))
      return undefined;
    spend(workOf(node, zoomOf(outer)));
    const near = new NearFrame(outer, visible);
    const parts = near.nodes(node).map((part) => ({ ...part, id: undefined, label: undefined }));
    return group(parts, { id, label, transform: near.transform });
  }

  function restateGroup(node: GroupNode, outer: Matrix): GroupNode | undefined {
    const matrix = node.transform ? multiply(outer, node.transform) : outer;
    const { box, least, most } = extremesOf(node.children);
    const isFar = farTest(matrix, visible);
    const clipBox = node.clip && pathBounds(node.clip);
    const hasFarClip = clipBox !== undefined && isFar(clipBox);
    const zooms = [least, most].map((by) => farTest(scale(by * zoomOf(matrix)), visible));
    const isOrdinary = !hasFarClip && !(box && isFar(box)) && !zooms.some((test) => test(origin));
    if (isOrdinary || !zoomOf(matrix)) return undefined;
    const restated = node.children.map((child) => restate(child, matrix, isFar));
    if (!hasFarClip && !restated.some(Boolean)) return undefined;
    if (node.clip) spend(workOf(path(node.clip, {})));
    const near = new NearFrame(matrix, visible);
    return {
      ...node,
      ...effectsInPixels(node, matrix),
      transform: undefined,
      clip: node.clip && transformPath(near.transform, near.outline(node.clip)),
      children: restated.map((child, i) => child ?? placed(node.children[i], matrix)),
    };
  }

  const restated = restateGroup(root, scale(zoom));
  return restated ? placed(restated, scale(1 / zoom)) : root;
}

function effectsInPixels({ blur, shadow }: GroupNode, [a, b, c, d]: Matrix): Pick<GroupNode, 'blur' | 'shadow'> {
  const zoom = zoomOf([a, b, c, d, 0, 0]);
  const { x = 0, y = 0, blur: soft = 0, colour } = shadow ?? {};
  return {
    blur: blur && blur * zoom,
    shadow: shadow && { x: a * x + c * y, y: b * x + d * y, blur: soft * zoom, colour },
  };
}

/** About what it costs to restate a node. A far curve is halved many times. */
function workOf(node: LeafNode, zoom: number = 1): number {
  if (node.type === 'text') return node.text.length;
  if (node.type === 'image') return node.source.length / 20;
  if (node.type === 'points') return node.coords.length * (node.radius * zoom > 10_000 ? 500 : 1);
  const { verbs, coords } = outlineOf(node);
  return coords.length * (/[QC]/.test(verbs) ? 20 : 2) * (1 + (node.dash?.length ?? 0) / 20);
}

/** Whether a box outside the picture is so far that its numbers could wrap round into it. */
function isLost({ x, y, width, height }: Box): boolean {
  return Math.abs(x) + Math.abs(y) + width + height > 1e6;
}
