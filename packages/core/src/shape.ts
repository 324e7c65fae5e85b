import { flattenPath, joinPaths, PathBuilder } from './path.ts';
import type { Marker, PathData, RectNode, ShapeNode } from './scene.ts';

/** The one definition of each shape's outline, for drawing, clipping and hit testing. */
export function outlineOf(shape: ShapeNode): PathData {
  const outline = curvedOutline(shape);
  return shape.dash?.length && /[QC]/.test(outline.verbs) ? straighten(outline) : outline;
}

/** Rasterisers measure a curve's length in their own ways, and their dashes drift apart. On short lines they agree. */
function straighten(outline: PathData): PathData {
  const areClosed = outline.verbs.split(/(?=M)/).map((verbs) => verbs.endsWith('Z'));
  return joinPaths(
    flattenPath(outline, 24).map((coords, part) =>
      curvedOutline({ type: 'polyline', coords, closed: areClosed[part] }),
    ),
  );
}

function curvedOutline(shape: ShapeNode): PathData {
  switch (shape.type) {
    case 'path':
      return shape.data;
    case 'polyline': {
      const count = shape.coords.length >> 1;
      return { verbs: count ? `M${'L'.repeat(count - 1)}${shape.closed ? 'Z' : ''}` : '', coords: shape.coords };
    }
    case 'ellipse':
      return new PathBuilder().arc(shape.x, shape.y, shape.radiusX, 0, 360, shape.radiusY).closePath().build();
    case 'rect':
      return rectOutline(shape);
  }
}

/** Whether a rectangle or ellipse has no area. It is then not drawn at all, even its stroke, as in SVG. */
export function isCollapsed(shape: ShapeNode): boolean {
  if (shape.type === 'rect') return !(shape.width > 0 && shape.height > 0);
  return shape.type === 'ellipse' && !(shape.radiusX > 0 && shape.radiusY > 0);
}

/** A rectangle's radii, clockwise from the top left. As in CSS, all shrink alike until they fit. */
export function cornerRadii({ radius, width, height }: RectNode): number[] {
  if (!radius || typeof radius === 'number')
    return Array(4).fill(Math.max(0, Math.min(radius || 0, width / 2, height / 2)));
  const radii = radius.map((each) => Math.min(1e15, Math.max(0, each)) || 0);
  const share = Math.min(1, ...radii.map((each, i) => (i % 2 ? height : width) / (each + radii[(i + 1) % 4]) || 0));
  return radii.map((each) => each * share);
}

function rectOutline(shape: RectNode): PathData {
  const { x, y } = shape;
  const right = x + shape.width;
  const bottom = y + shape.height;
  const [a, b, c, d] = cornerRadii(shape);
  if (!(a || b || c || d)) return { verbs: 'MLLLZ', coords: [x, y, right, y, right, bottom, x, bottom] };
  return new PathBuilder()
    .moveTo(x + a, y)
    .arc(right - b, y + b, b, -90, b && 90)
    .arc(right - c, bottom - c, c, 0, c && 90)
    .arc(x + d, bottom - d, d, 90, d && 90)
    .arc(x + a, y + a, a, 180, a && 90)
    .closePath()
    .build();
}

/** The corners of each marker but the circle, for a radius of 1. */
export const markerCorners: Readonly<Record<Exclude<Marker, 'circle'>, readonly number[]>> = {
  square: [-1, -1, 1, -1, 1, 1, -1, 1],
  diamond: [0, -1, 1, 0, 0, 1, -1, 0],
  triangle: [0, -1, 1, 0.8, -1, 0.8],
  cross: [0, -0.4, 0.6, -1, 1, -0.6, 0.4, 0, 1, 0.6, 0.6, 1, 0, 0.4, -0.6, 1, -1, 0.6, -0.4, 0, -1, -0.6, -0.6, -1],
};

/** A point cloud is filled this many marks at a time, since rasterisers slow down on one huge outline. */
export const marksPerFill: number = 128;
