// Safari has no canvas filters, and node-canvas only a rough shadow, so blurring is done here, the same everywhere. A
// blur loses the fine detail, so the picture is painted small, blurred, and then enlarged.
import {
  type Box,
  channels,
  contentBounds,
  type GroupNode,
  grow,
  intersect,
  type Matrix,
  multiply,
  shadowOf,
  transformBox,
  translate,
} from '@tortile/core';
import type { Context, Platform } from './platform.ts';

/** Paints a group's children on a context. */
export type PaintChildren = (context: Context, matrix: Matrix, visible: Box) => void;

/** The standard deviation of the blur in the small picture's pixels. With less, enlarging it shows creases. */
const smallDeviation = 2;
/** In pixels. A wider blur looks no different in a picture of any ordinary size. */
const widestDeviation = 4000;

/** A Gaussian's weights, from its middle outwards. */
function weightsOf(deviation: number): Float32Array {
  const reach = Math.ceil(3 * deviation);
  const weights = Float32Array.from({ length: reach + 1 }, (_, i) => (i ? Math.exp(-0.5 * (i / deviation) ** 2) : 1));
  const total = 2 * weights.reduce((sum, weight) => sum + weight) - 1;
  return weights.map((weight) => weight / total);
}

/** Blurs values that are `step` apart. Those near the ends of a row run into the next, and are never shown. */
function blurAlong(from: Float32Array, to: Float32Array, step: number, deviation: number): void {
  const weights = weightsOf(deviation);
  const reach = weights.length - 1;
  to.fill(0);
  for (let at = reach * step, end = from.length - reach * step; at < end; at++) {
    let sum = from[at] * weights[0];
    for (let i = 1, apart = step; i <= reach; i++, apart += step)
      sum += (from[at - apart] + from[at + apart]) * weights[i];
    to[at] = sum;
  }
}

/** Blurs pixels in place. With a tint, only their opacity is kept. */
function blurPixels({ data, width }: ImageData, deviations: readonly number[], tint?: readonly number[]): void {
  const count = data.length / 4;
  const spare = new Float32Array(count);
  const blurred = (channel: number): Float32Array => {
    const plane = new Float32Array(count);
    // Colours count by their opacity, or the black of empty pixels would darken the edges.
    for (let i = 0; i < count; i++) plane[i] = data[4 * i + 3] * (channel < 3 ? data[4 * i + channel] : 1);
    blurAlong(plane, spare, 1, deviations[0]);
    blurAlong(spare, plane, width, deviations[1]);
    return plane;
  };
  const opacity = blurred(3);
  for (let channel = 0; channel < 3; channel++) {
    const plane = tint ? undefined : blurred(channel);
    const level = tint?.[channel] ?? 0;
    for (let i = 0; i < count; i++) data[4 * i + channel] = plane ? plane[i] / opacity[i] : level;
  }
  const strength = tint?.[3] ?? 1;
  for (let i = 0; i < count; i++) data[4 * i + 3] = opacity[i] * strength;
}

/** Paints a group's shadow, and then its children, blurred if it has a blur. */
export function paintEffects(
  context: Context,
  platform: Platform,
  node: GroupNode,
  matrix: Matrix,
  visible: Box,
  paintChildren: PaintChildren,
): void {
  const content = contentBounds({ type: 'group', children: node.children });
  if (!content) return;

  const paintSoftly = (placed: Matrix, deviation: number, tint?: readonly number[]): void => {
    const [a, b, c, d, e, f] = placed;
    const deviations = [Math.hypot(a, c), Math.hypot(b, d)].map((zoom) => Math.min(widestDeviation, zoom * deviation));
    const [across, down] = deviations.map((each) => Math.max(1, each / smallDeviation));
    // The small pixels are laid out from the group's origin, so that parts painted apart join without a seam.
    const [left, top] = [Math.floor(e % 1e6), Math.floor(f % 1e6)];
    const shrink: Matrix = [1 / across, 0, 0, 1 / down, -left / across, -top / down];
    const reach = Math.ceil(3 * Math.min(smallDeviation, Math.max(...deviations))) + 1;
    const small = multiply(shrink, placed);
    const seen = intersect(grow(transformBox(small, content), reach), transformBox(shrink, visible));
    if (!seen) return;
    const margin = reach + 2;
    const [x, y] = [Math.floor(seen.x) - margin, Math.floor(seen.y) - margin];
    const [width, height] = [seen.width, seen.height].map((side) => Math.ceil(side) + 2 * margin + 1);

    const layer = platform.createContext(width, height);
    paintChildren(layer, multiply(translate(-x, -y), small), { x: 0, y: 0, width, height });
    const pixels = layer.getImageData(0, 0, width, height);
    // Shrinking and enlarging blur a little by themselves.
    const rest = deviations.map((each) => (each > smallDeviation ? Math.sqrt(smallDeviation ** 2 - 0.25) : each));
    blurPixels(pixels, rest, tint);
    layer.putImageData(pixels, 0, 0);
    context.resetTransform();
    const box = { x: left + x * across, y: top + y * down, width: width * across, height: height * down };
    const shown = transformBox([across, 0, 0, down, left, top], seen);
    context.save();
    context.beginPath();
    context.rect(Math.floor(shown.x), Math.floor(shown.y), Math.ceil(shown.width) + 1, Math.ceil(shown.height) + 1);
    context.clip();
    if (platform.drawImage) platform.drawImage(context, layer.canvas, box, grow(shown, 1));
    else context.drawImage(layer.canvas, box.x, box.y, box.width, box.height);
    context.restore();
    // Frees the pixels now, where the garbage collector would let many layers pile up.
    layer.canvas.width = 0;
  };

  const blur = Math.max(0, node.blur || 0);
  if (node.shadow) {
    const { x, y, deviation, colour } = shadowOf(node.shadow);
    paintSoftly(multiply(matrix, translate(x, y)), Math.hypot(blur, deviation), channels(colour));
  }
  if (blur) paintSoftly(matrix, blur);
  else paintChildren(context, matrix, visible);
}
