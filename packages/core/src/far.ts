import { strokeReach } from './bounds.ts';
import { centreOf, contains, grow, transformBox } from './box.ts';
import { bundledFont } from './font/metrics.ts';
import { invert, transformPoint, zoomOf } from './matrix.ts';
import { flattenPath, joinPaths, transformPath } from './path.ts';
import { keptWithin, stretchesWithin } from './path-cut.ts';
import type { Box, LeafNode, Matrix, Paint, PathData, Point, PointsNode, ShapeNode, TextNode } from './scene.ts';
import { isCollapsed, markerCorners, outlineOf } from './shape.ts';
import { styleOf } from './style.ts';

// Rasterisers work in fixed point or in 32-bit floats, and go wrong on huge numbers: a line comes out flat, or a
// picture blank. Renderers therefore cut down whatever is far, and restate it in about the pixels of the picture.

/** How many pixels outside the picture a shape may reach and still be drawn as it is. */
const overhang = 16_384;
/** How many pixels outside the picture a far shape is cut. */
const margin = 200;

/** Whether a box, in the coordinates that `matrix` takes to pixels, is more than a rasteriser can be trusted with. */
export function farTest(matrix: Matrix, visible: Box): (box: Box) => boolean {
  const zoom = zoomOf(matrix);
  const inverse = invert(matrix);
  if (!inverse || zoom < 1e-4 || zoom > 1e3 || Math.abs(matrix[4]) + Math.abs(matrix[5]) > 1e6) return () => true;
  const { x, y, width, height } = transformBox(inverse, grow(visible, overhang));
  return (box) => box.x < x || box.y < y || box.x + box.width > x + width || box.y + box.height > y + height;
}

/** Coordinates of about a pixel to the unit, around the middle of the picture, into which far things are moved. */
export class NearFrame {
  /** From these coordinates to pixels. */
  readonly transform: Matrix;
  private readonly origin: Point;
  private readonly zoom: number;
  private readonly window: Box;

  /** `matrix` takes the far things' own coordinates to pixels, and `visible` is in pixels. */
  constructor(matrix: Matrix, visible: Box) {
    const zoom = (this.zoom = zoomOf(matrix));
    const centre = centreOf(visible);
    this.transform = [matrix[0] / zoom, matrix[1] / zoom, matrix[2] / zoom, matrix[3] / zoom, centre.x, centre.y];
    this.origin = transformPoint(invert(matrix) ?? matrix, centre);
    this.window = transformBox(invert(this.transform) ?? matrix, grow(visible, margin));
  }

  /** An outline that encloses the same visible points. */
  outline({ verbs, coords }: PathData): PathData {
    return keptWithin({ verbs, coords: this.coords(coords) }, this.window, true);
  }

  /** Nodes that look like this one, as far as it is visible. */
  nodes(node: LeafNode): LeafNode[] {
    const { zoom } = this;
    if (node.type === 'text') return [this.text(node)];
    if (node.type === 'image')
      return [{ ...node, ...this.point(node), width: node.width * zoom, height: node.height * zoom }];
    if (node.type !== 'points') return isCollapsed(node) ? [] : this.shapes(node);
    if (node.radius * zoom > overhang) return this.hugeMarks(node);
    const seen = grow(this.window, node.radius * zoom);
    const coords = this.coords(node.coords).filter((_, i, all) => contains(seen, { x: all[i & ~1], y: all[i | 1] }));
    return [{ ...node, coords, radius: node.radius * zoom }];
  }

  private text(node: TextNode): TextNode {
    const { zoom } = this;
    const { size = bundledFont.defaultSize, strokeWidth = 1, letterSpacing, fitWidth, fill, stroke } = node;
    return {
      ...node,
      ...this.point(node),
      size: size * zoom,
      strokeWidth: strokeWidth * zoom,
      letterSpacing: letterSpacing && letterSpacing * zoom,
      fitWidth: fitWidth && fitWidth * zoom,
      fill: fill && this.paint(fill),
      stroke: stroke && this.paint(stroke),
    };
  }

  /** Marks that are themselves far larger than the picture, as outlines. */
  private hugeMarks({ coords, radius, fill, marker = 'circle' }: PointsNode): ShapeNode[] {
    const mark =
      marker === 'circle'
        ? outlineOf({ type: 'ellipse', x: 0, y: 0, radiusX: 1, radiusY: 1 })
        : outlineOf({ type: 'polyline', coords: markerCorners[marker], closed: true });
    const marks = coords.flatMap((x, i) =>
      i % 2 ? [] : transformPath([radius, 0, 0, radius, x, coords[i + 1]], mark),
    );
    return this.shapes({ type: 'path', data: joinPaths(marks), fill });
  }

  private shapes(shape: ShapeNode): ShapeNode[] {
    const { zoom } = this;
    const { cap, join, miterLimit, fillRule, fill, stroke, strokeWidth, dash, dashOffset } = styleOf(shape);
    const outline = outlineOf(shape);
    const filled = fill
      ? [{ type: 'path', fillRule, fill: this.paint(fill), data: this.outline(outline) } as const]
      : [];
    if (!stroke) return filled;
    const window = grow(this.window, strokeReach(shape) * zoom);
    const pen = {
      type: 'path',
      cap,
      join,
      miterLimit,
      stroke: this.paint(stroke),
      strokeWidth: strokeWidth * zoom,
    } as const;
    if (dash.length === 0) {
      return [
        ...filled,
        { ...pen, data: keptWithin({ ...outline, coords: this.coords(outline.coords) }, window, false) },
      ];
    }
    // Each visible stretch of a dashed line starts where the pattern has got to.
    const lengths = dash.map((length) => length * zoom);
    const period = 2 * lengths.reduce((sum, length) => sum + length);
    const dashed = flattenPath(outline)
      .flatMap((part) => stretchesWithin(this.coords(part), window))
      .map(({ data, start }) => ({ ...pen, data, dash: lengths, dashOffset: (dashOffset * zoom + start) % period }));
    return [...filled, ...dashed];
  }

  private paint(paint: Paint): Paint {
    if (typeof paint !== 'object') return paint;
    if (paint.type === 'radial') return { ...paint, ...this.point(paint), radius: paint.radius * this.zoom };
    const [x1, y1, x2, y2] = this.coords([paint.x1, paint.y1, paint.x2, paint.y2]);
    return { ...paint, x1, y1, x2, y2 };
  }

  private point(point: Point): Point {
    const [x, y] = this.coords([point.x, point.y]);
    return { x, y };
  }

  private coords(coords: readonly number[]): number[] {
    const { origin, zoom } = this;
    return coords.map((value, i) => (value - (i % 2 ? origin.y : origin.x)) * zoom);
  }
}
