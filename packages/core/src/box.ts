import type { Box, ImageNode, Matrix, Point, Size } from './scene.ts';

/** The smallest box around `[x0, y0, x1, y1, …]`, if there are any points. */
export function boxAround(coords: ArrayLike<number>): Box | undefined {
  if (coords.length < 2) return undefined;
  let left = Infinity,
    top = Infinity,
    right = -Infinity,
    bottom = -Infinity;
  for (let i = 0; i < coords.length; i += 2) {
    const x = coords[i],
      y = coords[i + 1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The smallest box around both. */
export function unite(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x),
    y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The part that two boxes share, if any. */
export function intersect(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (!a || !b || !overlaps(a, b)) return undefined;
  const x = Math.max(a.x, b.x),
    y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** Whether two boxes overlap or touch. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** Whether a point is in a box or on its edge. */
export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** A box made larger on every side; a negative margin shrinks it. */
export function grow(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

/** The middle of a box. */
export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The smallest upright box around a transformed box. */
export function transformBox([a, b, c, d, e, f]: Matrix, { x, y, width, height }: Box): Box {
  return {
    x: a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

/** The transform that makes `content` as large as fits in `space`, centred, with its proportions kept. */
export function fit(content: Box, space: Box): Matrix {
  const zoom = Math.min(space.width / content.width, space.height / content.height);
  const from = centreOf(content),
    to = centreOf(space);
  return [zoom, 0, 0, zoom, to.x - from.x * zoom, to.y - from.y * zoom];
}

/** Where the whole of an image's picture lies, given its size. With `cover`, it reaches past the node's box. */
export function fittedBox(node: ImageNode, picture: Size): Box {
  if (node.fit !== 'cover' && node.fit !== 'contain') return node;
  const zoom = Math[node.fit === 'cover' ? 'max' : 'min'](node.width / picture.width, node.height / picture.height);
  const [width, height] = [picture.width * zoom, picture.height * zoom];
  return { x: node.x + (node.width - width) / 2, y: node.y + (node.height - height) / 2, width, height };
}
