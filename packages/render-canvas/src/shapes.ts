import {
  type FullStyle,
  hexColour,
  isCollapsed,
  markerCorners,
  marksPerFill,
  type Matrix,
  orderedStops,
  outlineOf,
  type Paint,
  type PointsNode,
  type PolylineNode,
  type ShapeNode,
  styleOf,
  tracePath,
} from '@tortile/core';
import type { Context, Platform } from './platform.ts';

const fullTurn = 2 * Math.PI;

/** Stroking costs more than linear time in a line that crosses itself, so long ones go in parts of this many coordinates. */
const coordsPerStroke = 128;

/**
 * The gradients of the shape being drawn. node-canvas holds a gradient only weakly, and if it is collected before the
 * fill, paints with the last plain colour instead.
 */
const paintsInUse: { fill?: string | CanvasGradient; stroke?: string | CanvasGradient } = {};

function canvasPaint(context: Context, paint: Paint): string | CanvasGradient {
  if (typeof paint === 'string') return hexColour(paint);
  const gradient =
    paint.type === 'linear'
      ? context.createLinearGradient(paint.x1, paint.y1, paint.x2, paint.y2)
      : context.createRadialGradient(paint.x, paint.y, 0, paint.x, paint.y, paint.radius);
  for (const [offset, colour] of orderedStops(paint.stops)) gradient.addColorStop(offset, colour);
  return gradient;
}

/** Gives a context a style's fill and pen, but for its dashes. */
export function setPaints(context: Context, style: FullStyle): void {
  const { fill, stroke } = style;
  if (fill) context.fillStyle = paintsInUse.fill = canvasPaint(context, fill);
  if (!stroke) return;
  context.strokeStyle = paintsInUse.stroke = canvasPaint(context, stroke);
  context.lineWidth = style.strokeWidth;
  context.lineCap = style.cap;
  context.lineJoin = style.join;
  context.miterLimit = style.miterLimit;
}

/** Fills and strokes a path, rectangle, ellipse or polyline. */
export function drawShape(context: Context, shape: ShapeNode, platform: Platform, matrix: Matrix): void {
  if (isCollapsed(shape)) return;
  const style = styleOf(shape);
  const { fill, stroke, dash } = style;
  setPaints(context, style);
  if (shape.type === 'polyline' && strokesInParts(shape, style)) {
    const isDone = platform.strokeRoundLine?.(context, shape.coords, style.strokeWidth, stroke as string);
    return isDone ? undefined : strokeInParts(context, shape.coords);
  }
  if (platform.drawHardShape?.(context, shape, style, matrix)) return;

  const isPlainRect = shape.type === 'rect' && !shape.radius;
  if (isPlainRect && typeof fill === 'string' && !stroke)
    return context.fillRect(shape.x, shape.y, shape.width, shape.height);
  context.beginPath();
  if (isPlainRect) context.rect(shape.x, shape.y, shape.width, shape.height);
  else if (shape.type === 'ellipse' && shape.radiusX === shape.radiusY && dash.length === 0)
    context.arc(shape.x, shape.y, shape.radiusX, 0, fullTurn);
  else tracePath(outlineOf(shape), context);
  if (fill && !platform.fillQuickly?.(context, shape, style, matrix)) context.fill(style.fillRule);
  if (!stroke) return;
  if (shape.type === 'ellipse') context.closePath();
  if (dash.length === 0) return context.stroke();
  context.setLineDash(dash as number[]);
  context.lineDashOffset = style.dashOffset;
  context.stroke();
  context.setLineDash([]);
}

/** Whether a line is stroked in parts. A long, round, opaque, solid stroke is, since it then looks the same. */
export function strokesInParts(
  { coords, closed }: PolylineNode,
  { fill, stroke, cap, join, dash }: FullStyle,
): boolean {
  if (coords.length <= coordsPerStroke * 4 || closed || fill || typeof stroke !== 'string') return false;
  return cap === 'round' && join === 'round' && dash.length === 0 && hexColour(stroke).length === 7;
}

function strokeInParts(context: Context, coords: readonly number[]): void {
  for (let start = 0; start + 2 < coords.length; start += coordsPerStroke) {
    const last = Math.min(start + coordsPerStroke, coords.length - 2);
    context.beginPath();
    context.moveTo(coords[start], coords[start + 1]);
    for (let i = start + 2; i <= last; i += 2) context.lineTo(coords[i], coords[i + 1]);
    context.stroke();
  }
}

/** Fills the marks of a point cloud. */
export function drawPoints(context: Context, { coords, radius, fill, marker = 'circle' }: PointsNode): void {
  if (!(radius > 0)) return;
  const corners = marker === 'circle' ? undefined : markerCorners[marker].map((value) => value * radius);
  context.fillStyle = hexColour(fill);
  for (let start = 0; start < coords.length; start += 2 * marksPerFill) {
    context.beginPath();
    for (let i = start; i < Math.min(coords.length, start + 2 * marksPerFill); i += 2) {
      const x = coords[i],
        y = coords[i + 1];
      context.moveTo(x + (corners?.[0] ?? radius), y + (corners?.[1] ?? 0));
      if (!corners) context.arc(x, y, radius, 0, fullTurn);
      else for (let k = 2; k < corners.length; k += 2) context.lineTo(x + corners[k], y + corners[k + 1]);
    }
    context.fill('nonzero');
  }
}
