// What it costs to draw an outline, with Cairo or with our own rasterisers, in nanoseconds of a 2020s processor. The
// figures were fitted to timings, and are good to about a factor of two. They depend only on the scene, so that it is
// drawn, or refused, alike on every machine.
import { type Box, type FullStyle, intersect, type Matrix, type PathData, zoomOf } from '@tortile/core';
import { passesOver, samples } from './coverage.ts';
import { arcStep } from './stroker.ts';

/** An outline as it falls on the pixels. Curves are measured along their handles. */
export interface Measure {
  /** The straight segments that a rasteriser makes of it. */
  readonly segments: number;
  readonly length: number;
  /** How far it goes up and down, and from side to side, within the visible area. */
  readonly rise: number;
  readonly run: number;
  /** The whole pixels that it and its margin may touch, if any. */
  readonly area: Box | undefined;
}

/** The costs of the two ways to draw something. */
export interface Costs {
  readonly cairo: number;
  readonly own: number;
}

/** Measures an outline, or the points of a polyline. `margin` is in pixels. */
export function measure(
  { verbs, coords }: Pick<PathData, 'coords'> & Partial<PathData>,
  [a, b, c, d, e, f]: Matrix,
  visible: Box,
  margin: number,
): Measure {
  const [minX, minY] = [visible.x - margin, visible.y - margin];
  const [maxX, maxY] = [visible.x + visible.width + margin, visible.y + visible.height + margin];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let [segments, length, rise, run] = [0, 0, 0, 0];
  let [lastX, lastY, lastSeenX, lastSeenY] = [0, 0, 0, 0];
  for (let step = 0, i = 0; i < coords.length; step++) {
    const verb = verbs ? verbs[step] : i ? 'L' : 'M';
    if (verb === 'Z') continue;
    const before = length;
    for (const end = i + (verb === 'C' ? 6 : verb === 'Q' ? 4 : 2); i < end; i += 2) {
      const x = a * coords[i] + c * coords[i + 1] + e;
      const y = b * coords[i] + d * coords[i + 1] + f;
      const seenX = x < minX ? minX : x > maxX ? maxX : x;
      const seenY = y < minY ? minY : y > maxY ? maxY : y;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
      if (verb !== 'M') {
        length += Math.sqrt((x - lastX) ** 2 + (y - lastY) ** 2) || 0;
        run += Math.abs(seenX - lastSeenX) || 0;
        rise += Math.abs(seenY - lastSeenY) || 0;
      }
      lastX = x;
      lastY = y;
      lastSeenX = seenX;
      lastSeenY = seenY;
    }
    segments += verb === 'C' || verb === 'Q' ? 1 + Math.sqrt(length - before) : 1;
  }
  const [x, y] = [Math.floor(left - margin) - 1, Math.floor(top - margin) - 1];
  const around = { x, y, width: Math.ceil(right + margin) + 1 - x, height: Math.ceil(bottom + margin) + 1 - y };
  const area = intersect(around, visible);
  return { segments, length, rise, run, area: area && area.width * area.height > 0 ? area : undefined };
}

const pixelsOf = (area: Box | undefined): number => (area ? area.width * area.height : 0);

/** Cairo keeps the edges of a row in order, and so pays for each crossing. At worst, all that share a row cross. */
function cairoScan(edges: number, rise: number, run: number, area: Box | undefined): number {
  const abreast = rise / Math.max(1, area?.height ?? 1);
  return 150 * edges + 60 * rise + 10 * run + 6 * edges * abreast;
}

function ownScan(edges: number, rise: number, area: Box | undefined): number {
  return area ? 50 * edges * passesOver(area) + 4 * samples * rise + 60 * pixelsOf(area) : 0;
}

/** The costs of filling. */
export function fillCosts({ segments, rise, run, area }: Measure): Costs {
  return { cairo: cairoScan(segments, rise, run, area), own: ownScan(segments, rise, area) };
}

/** Cairo's numbers overflow on a pen that is wider than this many pixels. */
const widestPen = 20_000;

/** The pen's width in pixels, in its widest direction. */
export function penWidth(strokeWidth: number, [a, b, c, d]: Matrix): number {
  return strokeWidth * Math.max(Math.hypot(a, b), Math.hypot(c, d));
}

/** The costs of stroking, in one piece or in `parts`. */
export function strokeCosts(outline: Measure, style: FullStyle, matrix: Matrix, parts: number = 1): Costs {
  const { segments, length, area } = outline;
  const width = penWidth(style.strokeWidth, matrix);
  const period = (style.dash.reduce((sum, part) => sum + part, 0) / style.dash.length) * 2 * zoomOf(matrix);
  const dashes = style.dash.length > 0 ? length / period : 0;
  const halfCircle = Math.PI / arcStep(width / 2);
  const joinEdges = style.join === 'round' ? 1 + halfCircle / 2 : 2;
  const edges = segments * (2 + joinEdges) + dashes * (4 + (style.cap === 'round' ? 2 * halfCircle : 0));
  const turns = Math.min(width, area?.height ?? 0) * (segments + 2 * dashes);
  const rise = 2 * outline.rise + turns;
  const cairo = parts * cairoScan(edges / parts, rise / parts, (2 * outline.run + turns) / parts, area);
  return { cairo: width > widestPen ? Infinity : 1.5 * cairo, own: ownScan(4 * edges, rise + turns, area) };
}

/** The cost of `roundLineCoverage`, which needs a transform that keeps circles round. */
export function roundLineCost({ segments, rise, run, area }: Measure, width: number, [a, b, c, d]: Matrix): number {
  if (Math.abs(Math.hypot(a, b) / Math.hypot(c, d) - 1) > 0.005 || Math.abs(a * c + b * d) > 1e-9) return Infinity;
  const across = width + 2;
  const touched = Math.min(across * (Math.hypot(rise, run) + segments * across), segments * pixelsOf(area));
  return 30 * segments + 10 * rise + 2.5 * touched + 12 * pixelsOf(area) + 20_000;
}

/** Cairo's edges are smoother, so it keeps whatever it can draw in about a tenth of a second. */
export function prefersOwn({ cairo, own }: Costs): boolean {
  return cairo > 1e8 && own < cairo;
}
