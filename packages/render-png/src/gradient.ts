import {
  boundsOf,
  type FullStyle,
  intersect,
  invert,
  type Matrix,
  multiply,
  orderedStops,
  type ShapeNode,
  transformBox,
  transformPoint,
} from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import { createContext, wholeOf } from './native.ts';

/** So a sudden change of colour is within an eighth of a pixel of its place. */
const samplesPerPixel = 4;
/** Below this many pixels, making the ramp costs more than it saves. */
const leastArea = 10_000;
/** Cairo finds a pattern's pixels with numbers that end at 32,767. */
const longestRamp = 30_000;

/** node-canvas holds a gradient or pattern only weakly, and could lose it before the fill. */
const inUse: { paint?: CanvasGradient | CanvasPattern } = {};

function fillWith(context: Context, paint: CanvasGradient | CanvasPattern, rule: CanvasFillRule): void {
  context.fillStyle = inUse.paint = paint;
  context.fill(rule);
}

/**
 * Fills the context's path with a large, slanted linear gradient, or gives false. Cairo works such a gradient out for
 * each pixel. It is five times as quick to paint one row of it, the ramp, and to stretch that across the shape.
 */
export function fillSlantedGradient(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean {
  const { fill } = style;
  if (typeof fill !== 'object' || fill.type !== 'linear') return false;
  const bounds = boundsOf(shape);
  const area = bounds && intersect(transformBox(matrix, bounds), wholeOf(context));
  if (!area || area.width * area.height < leastArea) return false;

  // In pixels, the direction in which the colour stays the same.
  const [a, b, c, d] = matrix;
  const [run, rise] = [fill.x2 - fill.x1, fill.y2 - fill.y1];
  const [levelX, levelY] = [c * run - a * rise, d * run - b * rise];
  // Cairo is quick with an upright or level gradient.
  if (!levelX || !levelY) return false;
  const angle = Math.atan2(levelY, levelX);
  const turn: Matrix = [Math.sin(angle), Math.cos(angle), -Math.cos(angle), Math.sin(angle), 0, 0];
  const turned = transformBox(turn, area);
  const length = Math.ceil(samplesPerPixel * (turned.width + 4));
  // The area lies in the middle of the ramp's one row, and two pixels from its ends, so that rounding cannot miss it.
  const across = 1 / (3 * turned.height);
  const stretch: Matrix = [samplesPerPixel, 0, 0, across, samplesPerPixel * (2 - turned.x), 1 / 3 - across * turned.y];
  const toRamp = multiply(stretch, turn);
  const toPixels = invert(toRamp);
  if (!toPixels || length > longestRamp) return false;

  const ramp = createContext(length, 1);
  const onRamp = (x: number, y: number): number => transformPoint(multiply(toRamp, matrix), { x, y }).x;
  const gradient = ramp.createLinearGradient(onRamp(fill.x1, fill.y1), 0, onRamp(fill.x2, fill.y2), 0);
  for (const [offset, colour] of orderedStops(fill.stops)) gradient.addColorStop(offset, colour);
  ramp.rect(0, 0, length, 1);
  fillWith(ramp, gradient, 'nonzero');
  context.save();
  context.setTransform(...toPixels);
  Object.assign(context, { patternQuality: 'nearest' });
  fillWith(context, context.createPattern(ramp.canvas, 'no-repeat') as CanvasPattern, style.fillRule);
  context.restore();
  return true;
}
