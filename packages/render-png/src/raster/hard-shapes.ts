import {
  type Box,
  type Colour,
  flattenPath,
  type FullStyle,
  hexColour,
  type Matrix,
  outlineOf,
  type ShapeNode,
  styleOf,
  tracePath,
  transformPath,
} from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import { contextWith, wholeOf } from '../native.ts';
import { type Costs, fillCosts, measure, penWidth, prefersOwn, roundLineCost, strokeCosts } from './cost.ts';
import { coverageOf } from './coverage.ts';
import { roundLineCoverage } from './round-line.ts';
import { traceStroke } from './stroker.ts';

/** The costs of a shape's fill and stroke, and the pixels that they may touch. */
export interface Plan {
  readonly fill: Costs | undefined;
  readonly stroke: Costs | undefined;
  readonly area: Box | undefined;
  readonly segments: number;
  readonly length: number;
}

/** The canvas renderer strokes a long, round line this many segments at a time. */
const segmentsPerPart = 64;
const curveSides = 24;

/** What drawing a shape costs. `visible` is in whole pixels. */
export function planShape(shape: ShapeNode, style: FullStyle, matrix: Matrix, visible: Box): Plan {
  const mitre = style.join === 'miter' ? style.miterLimit : 1;
  const margin = style.stroke ? (penWidth(style.strokeWidth, matrix) / 2) * Math.max(mitre, Math.SQRT2) : 0;
  const outline = measure(shape.type === 'polyline' ? shape : outlineOf(shape), matrix, visible, margin);
  return {
    fill: style.fill ? fillCosts(outline) : undefined,
    stroke: style.stroke ? strokeCosts(outline, style, matrix) : undefined,
    ...outline,
  };
}

/** What drawing a long, opaque line with round caps and joins costs. */
export function planRoundLine(
  coords: readonly number[],
  strokeWidth: number,
  matrix: Matrix,
  visible: Box,
): Plan & { stroke: Costs } {
  const width = penWidth(strokeWidth, matrix);
  const outline = measure({ coords }, matrix, visible, width / 2);
  const style = styleOf({ strokeWidth, cap: 'round', join: 'round' });
  const { cairo } = strokeCosts(outline, style, matrix, Math.ceil(outline.segments / segmentsPerPart));
  const stroke = { cairo, own: roundLineCost(outline, width, matrix) };
  return { fill: undefined, stroke, ...outline };
}

/** Paints an area as far as some pixels are opaque. The paint is in the context's coordinates, which `matrix` gives. */
function paintThrough(
  context: Context,
  pixels: Uint8ClampedArray,
  area: Box,
  paint: Context['fillStyle'],
  [a, b, c, d, e, f]: Matrix,
): void {
  const layer = contextWith(pixels, area.width, area.height);
  layer.rect(0, 0, area.width, area.height);
  layer.setTransform(a, b, c, d, e - area.x, f - area.y);
  Object.assign(layer, { globalCompositeOperation: 'source-in', fillStyle: paint }).fill();
  context.resetTransform();
  context.drawImage(layer.canvas, area.x, area.y);
  context.setTransform(a, b, c, d, e, f);
  layer.canvas.width = 0;
}

/** Strokes a long, opaque line with round caps and joins, if that is quicker than Cairo. Otherwise gives false. */
export function strokeRoundLine(context: Context, coords: readonly number[], width: number, colour: Colour): boolean {
  const { a, b, c, d, e, f } = context.getTransform();
  const matrix: Matrix = [a, b, c, d, e, f];
  const { stroke, area } = planRoundLine(coords, width, matrix, wholeOf(context));
  if (!(stroke.own < stroke.cairo)) return false;
  if (area)
    paintThrough(
      context,
      roundLineCoverage(area, coords, matrix, penWidth(width, matrix) / 2),
      area,
      hexColour(colour),
      matrix,
    );
  return true;
}

/** Draws a shape that crosses itself very often, has very many dashes or has a huge pen. Otherwise gives false. */
export function drawHardShape(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean {
  const count = shape.type === 'path' ? shape.data.coords.length : shape.type === 'polyline' ? shape.coords.length : 0;
  if (count < 200 && !(style.stroke && (style.dash.length > 0 || penWidth(style.strokeWidth, matrix) > 200)))
    return false;
  const { fill, stroke, area } = planShape(shape, style, matrix, wholeOf(context));
  if (!(fill && prefersOwn(fill)) && !(stroke && prefersOwn(stroke))) return false;
  if (!area) return true;

  const outline = outlineOf(shape);
  if (fill && prefersOwn(fill)) {
    const parts = flattenPath(transformPath(matrix, outline), curveSides);
    const pixels = coverageOf(area, style.fillRule, (add) => {
      for (const part of parts) {
        for (let to = 0, from = part.length - 2; to < part.length; from = to, to += 2)
          add(part[from], part[from + 1], part[to], part[to + 1], 1);
      }
    });
    paintThrough(context, pixels, area, context.fillStyle, matrix);
  } else if (fill) {
    context.beginPath();
    tracePath(outline, context);
    context.fill(style.fillRule);
  }
  if (stroke) {
    const areClosed = outline.verbs.split(/(?=M)/).map((verbs) => verbs.endsWith('Z'));
    const lines = flattenPath(outline, curveSides).map((coords, part) => ({ coords, isClosed: areClosed[part] }));
    const pixels = coverageOf(area, 'nonzero', (add) => traceStroke(lines, style, matrix, add));
    paintThrough(context, pixels, area, context.strokeStyle, matrix);
  }
  return true;
}
