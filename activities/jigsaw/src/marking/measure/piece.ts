import { type Box, centreOf, contains, grow, type Point } from '@tortile/core';
import {
  areaOf,
  extentOf,
  grown,
  has,
  largestPart,
  type Mask,
  maskOf,
  Raster,
  shrunk,
  type Sketch,
  thickerThan,
  tolerance,
  withHolesFilled,
} from '@tortile/marking/measure';
import { pieceSide } from '../../attempts/outlines.ts';
import { type Body, findBody } from './body.ts';

/** What was drawn for one piece. */
export interface Piece {
  readonly sketch: Sketch;
  readonly raster: Raster;
  /** The union of its items, with holes filled and without stray lines. */
  readonly shape: Mask;
  readonly body: Body;
  readonly centre: Point;
  /** The width of the line around it, or 0. */
  readonly outline: number;
  /** Whether some of its edge is made by painting in the background's colour. */
  readonly isPainted: boolean;
}

/** An outline may miss its own start by twice this, and still be closed. */
const closing = 3;
const largestBlank = 35_000;

function shapeOf(ink: Mask): Mask {
  const filled = withHolesFilled(ink);
  const extent = extentOf(ink);
  if (!extent || areaOf(filled) > 0.5 * extent.width * extent.height) return thickerThan(filled, tolerance);
  const { bits } = shrunk(withHolesFilled(grown(ink, closing)), closing);
  return thickerThan({ box: ink.box, bits: bits.map((bit, index) => bit | filled.bits[index]) }, tolerance);
}

/** The usual width of the lines at a shape's edge. */
function outlineOf({ box, bits }: Mask, raster: Raster): number {
  const widths: number[] = [];
  for (let row = 0; row < box.height; row++) {
    const line = bits.subarray(row * box.width, (row + 1) * box.width);
    if (!line.includes(1)) continue;
    for (const column of [line.indexOf(1), line.lastIndexOf(1)])
      widths.push(raster.paints[raster.top[row * box.width + column]]?.width ?? 0);
  }
  // A wider line is a way to fill, and not an outline.
  const width = widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  return width > 20 ? 0 : width;
}

function pieceOf(sketch: Sketch, raster: Raster, isPainted: boolean): Piece | undefined {
  const { top, colours } = raster;
  const shape = shapeOf(maskOf(raster.box, (_x, _y, index) => (isPainted ? colours[top[index]] : top[index]) > 0));
  const main = largestPart(shape);
  const outline = outlineOf(main, raster);
  const body = findBody(main, outline);
  return body && { sketch, raster, shape, body, centre: centreOf(body), outline, isPainted };
}

/** Whether a piece is a 300-px square, tabs and blanks aside. */
export function isRightSize({ body, outline }: Piece): boolean {
  const fits = (side: number): boolean => side >= pieceSide - tolerance && side <= pieceSide + outline + tolerance;
  return body.isRectangle && fits(body.width) && fits(body.height);
}

/** Measures what a call drew. Undefined if it has no area. */
export function measurePiece(sketch: Sketch, background: string): Piece | undefined {
  const raster = new Raster(sketch, background);
  const whole = pieceOf(sketch, raster, false);
  if (!whole || isRightSize(whole) || !raster.paints.some((paint) => paint?.colour === 0)) return whole;
  // Some trim their artwork by painting the background's colour all around it.
  const trimmed = pieceOf(sketch, raster, true);
  return trimmed && isRightSize(trimmed) ? trimmed : whole;
}

/** What shows of one fill in the background's colour. */
interface Patch {
  area: number;
  atEdge: number;
  atCorner: number;
  underNeighbours: number;
}

function isAtCorner({ x, y, width, height }: Box, point: Point): boolean {
  return Math.min(point.x - x, x + width - point.x) < 12 && Math.min(point.y - y, y + height - point.y) < 12;
}

/**
 * Takes out the fills in the background's colour that cut a piece's edge. A white cloud at the edge looks the same as a
 * painted blank, so where the `neighbours` are known, a fill is a blank only if they lie over it when solved.
 */
export function withoutPaintedBlanks(piece: Piece, neighbours?: readonly Mask[]): Piece {
  const { raster, shape, body, outline } = piece;
  const { box, top, paints } = raster;
  if (!paints.some((paint) => paint?.colour === 0)) return piece;
  const inner = grow(body, -outline - 3);
  const patches = new Map<number, Patch>();
  for (let y = box.y, index = 0; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++, index++) {
      if (paints[top[index]]?.colour !== 0 || shape.bits[index] === 0) continue;
      const patch = patches.get(top[index]) ?? { area: 0, atEdge: 0, atCorner: 0, underNeighbours: 0 };
      patches.set(top[index], patch);
      patch.area++;
      patch.atEdge += Number(!contains(inner, { x, y }));
      patch.atCorner += Number(isAtCorner(body, { x, y }));
      patch.underNeighbours += Number(neighbours?.some((other) => has(other, x, y)) ?? false);
    }
  }
  const isBlank = ([paint, { area, atEdge, atCorner, underNeighbours }]: [number, Patch]): boolean =>
    // The first fill is the piece itself.
    paint > 1 &&
    area > 100 &&
    area < largestBlank &&
    atEdge > 0 &&
    (neighbours ? underNeighbours > 0.35 * area : atCorner === 0);
  const blanks = new Set([...patches].filter(isBlank).map(([paint]) => paint));
  if (blanks.size === 0) return piece;
  const rest = maskOf(box, (_x, _y, index) => shape.bits[index] === 1 && !blanks.has(top[index]));
  return { ...piece, shape: thickerThan(rest, tolerance + outline), isPainted: true };
}
