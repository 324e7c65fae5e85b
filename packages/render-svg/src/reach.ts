import {
  boundsOf,
  type Box,
  farTest,
  group,
  type GroupNode,
  grow,
  identity,
  InputError,
  type Matrix,
  multiply,
  NearFrame,
  overlaps,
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

/** A shared subtree that is far is written anew for each use, so this many nodes are looked at, at most. */
const mostVisits = 1_000_000;

const known = new WeakMap<readonly SceneNode[], Extremes>();

function extremesOf(nodes: readonly SceneNode[]): Extremes {
  let found = known.get(nodes);
  if (found) return found;
  let box: Box | undefined;
  let least = 1;
  let most = 1;
  for (let node of nodes) {
    while (node.type === 'shared') node = node.node;
    if (node.type !== 'group') {
      box = unite(box, boundsOf(node));
      continue;
    }
    const { transform = identity, clip } = node;
    const inner = extremesOf(node.children);
    const whole = unite(inner.box, clip && pathBounds(clip));
    // The origin counts, since a huge move loses precision even where another undoes it.
    box = unite(unite(box, whole && transformBox(transform, whole)), {
      x: transform[4],
      y: transform[5],
      width: 0,
      height: 0,
    });
    least = Math.min(least, inner.least * zoomOf(transform));
    most = Math.max(most, inner.most * zoomOf(transform));
  }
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
  let visits = 0;

  /** A node in the picture's pixels, or undefined if it can stay as it is. */
  function restate(node: SceneNode, outer: Matrix, isFar: (box: Box) => boolean): GroupNode | undefined {
    if (++visits > mostVisits) {
      throw new InputError(
        'over a million nodes lie in groups that reach very far outside the picture. Leave out the far ones.',
      );
    }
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
    const near = new NearFrame(matrix, visible);
    return {
      ...node,
      transform: undefined,
      clip: node.clip && transformPath(near.transform, near.outline(node.clip)),
      children: restated.map((child, i) => child ?? placed(node.children[i], matrix)),
    };
  }

  const restated = restateGroup(root, scale(zoom));
  return restated ? placed(restated, scale(1 / zoom)) : root;
}

const origin: Box = { x: 0, y: 0, width: 0, height: 0 };

/** Whether a box outside the picture is so far that its numbers could wrap round into it. */
function isLost({ x, y, width, height }: Box): boolean {
  return Math.abs(x) + Math.abs(y) + width + height > 1e6;
}
