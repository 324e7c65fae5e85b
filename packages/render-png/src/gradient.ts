import {
  boundsOf,
  type Box,
  type FullStyle,
  identity,
  intersect,
  invert,
  type LinearGradient,
  type Matrix,
  multiply,
  orderedStops,
  outlineOf,
  type ShapeNode,
  tracePath,
  transformBox,
  transformPoint,
  translate,
} from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import { createContext, wholeOf } from './native.ts';

// Cairo works out a slanted gradient for each pixel. It is several times as quick to paint one row of it, the ramp, and
// to stretch that across a layer. The shape then masks the layer, since Cairo is slow to fill a curve with a pattern.

/** So a sudden change of colour is within an eighth of a pixel of its place. */
const samplesPerPixel = 4;
/** Below this many pixels, making the ramp costs more than it saves. */
const leastArea = 10_000;
/** Cairo finds a pattern's pixels with numbers that end at 32,767. */
const longestRamp = 30_000;

/** node-canvas holds a gradient or pattern only weakly, and could lose it before the fill. */
const inUse: { paint?: CanvasGradient | CanvasPattern } = {};

/** Fills a whole canvas with a paint whose coordinates `matrix` takes to pixels. */
function flood(context: Context, paint: CanvasGradient | CanvasPattern, matrix: Matrix): void {
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(...matrix);
  context.fillStyle = inUse.paint = paint;
  context.fill();
}

/** A layer of some pixels, covered with a gradient. Undefined where Cairo is quick, or the ramp would be too long. */
function layerOf({ x1, y1, x2, y2, stops }: LinearGradient, matrix: Matrix, pixels: Box): Context | undefined {
  // In pixels, the direction in which the colour stays the same.
  const level = transformPoint([matrix[0], matrix[1], matrix[2], matrix[3], 0, 0], { x: y1 - y2, y: x2 - x1 });
  if (!level.x || !level.y) return undefined;
  const angle = Math.atan2(level.y, level.x);
  const turn: Matrix = [Math.sin(angle), Math.cos(angle), -Math.cos(angle), Math.sin(angle), 0, 0];
  const turned = transformBox(turn, pixels);
  // The layer lies in the middle of the ramp's one row, and two pixels from its ends, so that rounding cannot miss it.
  const length = Math.ceil(samplesPerPixel * (turned.width + 4));
  const across = 1 / (3 * turned.height);
  const stretch: Matrix = [samplesPerPixel, 0, 0, across, samplesPerPixel * (2 - turned.x), 1 / 3 - across * turned.y];
  const toRamp = multiply(stretch, turn);
  const toPixels = invert(toRamp);
  if (!toPixels || length > longestRamp) return undefined;

  const ramp = createContext(length, 1);
  const onRamp = (x: number, y: number): number => transformPoint(multiply(toRamp, matrix), { x, y }).x;
  const gradient = ramp.createLinearGradient(onRamp(x1, y1), 0, onRamp(x2, y2), 0);
  for (const [offset, colour] of orderedStops(stops)) gradient.addColorStop(offset, colour);
  flood(ramp, gradient, identity);
  const layer = Object.assign(createContext(pixels.width, pixels.height), { patternQuality: 'nearest' });
  const pattern = layer.createPattern(ramp.canvas, 'no-repeat') as CanvasPattern;
  flood(layer, pattern, multiply(translate(-pixels.x, -pixels.y), toPixels));
  return layer;
}

/** Fills a large shape with a slanted linear gradient, or gives false. */
export function fillSlantedGradient(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean {
  const { fill } = style;
  if (typeof fill !== 'object' || fill.type !== 'linear') return false;
  const bounds = boundsOf(shape);
  const area = bounds && intersect(transformBox(matrix, bounds), wholeOf(context));
  if (!area || !(area.width * area.height >= leastArea)) return false;
  const [x, y] = [Math.floor(area.x), Math.floor(area.y)];
  const pixels = { x, y, width: Math.ceil(area.x + area.width) - x, height: Math.ceil(area.y + area.height) - y };
  const layer = layerOf(fill, matrix, pixels);
  if (!layer) return false;

  layer.setTransform(...multiply(translate(-x, -y), matrix));
  layer.beginPath();
  tracePath(outlineOf(shape), layer);
  Object.assign(layer, { globalCompositeOperation: 'destination-in', fillStyle: '#000000' }).fill(style.fillRule);
  context.resetTransform();
  context.drawImage(layer.canvas, x, y);
  context.setTransform(...matrix);
  layer.canvas.width = 0;
  return true;
}
