import { type Box, centreOf, contains, grow, type Point } from '@tortile/core';
import {
  areaOf,
  extentOf,
  grown,
  has,
  type Ink,
  isThickerThan,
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
  /** Of a filled piece, where it differs: the shape without what only lines cover or enclose. */
  readonly solid?: Mask;
  /** What lines enclose beside the fills: an unfilled tab, or the corner that a stray line cuts off. */
  readonly seeThrough?: Mask;
  /** What looks like a painted blank, though no tab lies in it. */
  readonly emptyBlank?: Mask;
}

/** An outline may miss its own start by twice this, and still be closed. */
const closing = 3;
const largestBlank = 35_000;
/** A wider line is a way to fill, and not an outline. */
const widestOutline = 20;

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
  const width = widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  return width > widestOutline ? 0 : width;
}

/** Whether an item is a line, and not a dot or a way to fill. */
export function isStroke({ shape }: Ink): boolean {
  return (
    shape.type === 'line' &&
    shape.width <= widestOutline &&
    shape.coords.some((value, at) => value !== shape.coords[at & 1])
  );
}

function ifThick(mask: Mask): Mask | undefined {
  return isThickerThan(mask, tolerance) ? thickerThan(mask, tolerance) : undefined;
}

/** Tells a piece's fills from what its lines add to them. A piece that is mostly unfilled has no such parts. */
function solidPartsOf(sketch: Sketch, raster: Raster, shape: Mask, background: string): Partial<Piece> {
  const { box, top, paints } = raster;
  let bare = 0;
  for (let index = 0; index < top.length; index++) if (top[index] === 0) bare += shape.bits[index];
  if (bare < 40 && !paints.some((paint) => paint && paint.width > tolerance && isStroke(paint.ink))) return {};
  const fills = new Raster(
    sketch.filter((ink) => !isStroke(ink)),
    background,
    box,
  );
  const filled = withHolesFilled(maskOf(box, (_x, _y, index) => fills.top[index] > 0));
  const outline = outlineOf(filled, raster);
  const solid = { box, bits: grown(filled, outline / 2 + 1).bits.map((bit, index) => bit & shape.bits[index]) };
  if (areaOf(solid) < 0.8 * Math.min(areaOf(shape), pieceSide ** 2)) return {};
  const rest = { box, bits: shape.bits.map((bit, index) => bit - solid.bits[index]) };
  if (!isThickerThan(rest, tolerance / 2)) return {};
  return {
    solid,
    outline,
    seeThrough: ifThick(maskOf(box, (_x, _y, index) => rest.bits[index] === 1 && top[index] === 0)),
  };
}

function pieceOf(sketch: Sketch, raster: Raster, background: string, isPainted: boolean): Piece | undefined {
  const { box, top, colours } = raster;
  const ink = new Uint8Array(top.length);
  for (let index = 0; index < top.length; index++)
    if ((isPainted ? colours[top[index]] : top[index]) > 0) ink[index] = 1;
  const shape = shapeOf({ box, bits: ink });
  const main = largestPart(shape);
  const parts = solidPartsOf(sketch, raster, shape, background);
  const outline = parts.outline ?? outlineOf(main, raster);
  const withBody = (mask: Mask): Piece | undefined => {
    const body = findBody(mask, outline);
    return body && { sketch, raster, shape, body, centre: centreOf(body), outline, isPainted, ...parts };
  };
  const ofFills = parts.solid && withBody(largestPart(parts.solid));
  return ofFills && isRightSize(ofFills) ? ofFills : withBody(main);
}

/** Whether a piece is a 300-px square, tabs and blanks aside. */
export function isRightSize({ body, outline }: Piece): boolean {
  const fits = (side: number): boolean => side >= pieceSide - tolerance && side <= pieceSide + outline + tolerance;
  return body.isRectangle && fits(body.width) && fits(body.height);
}

/** Measures what a call drew. Undefined if it has no area. */
export function measurePiece(sketch: Sketch, background: string): Piece | undefined {
  const raster = new Raster(sketch, background);
  const whole = pieceOf(sketch, raster, background, false);
  if (!whole || isRightSize(whole) || !raster.paints.some((paint) => paint?.colour === 0)) return whole;
  // Some trim their artwork by painting the background's colour all around it.
  const trimmed = pieceOf(sketch, raster, background, true);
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
  // The first fill is the piece itself.
  const cuts = [...patches].filter(
    ([paint, { area, atEdge }]) => paint > 1 && area > 100 && area < largestBlank && atEdge > 0,
  );
  const paintsWhere = (test: (patch: Patch) => boolean): Set<number> =>
    new Set(cuts.filter(([, patch]) => test(patch)).map(([paint]) => paint));
  const isUnderTab = ({ area, underNeighbours }: Patch): boolean => underNeighbours > 0.35 * area;
  const blanks = paintsWhere((patch) => (neighbours ? isUnderTab(patch) : patch.atCorner === 0));
  const empty = paintsWhere((patch) => neighbours !== undefined && !isUnderTab(patch) && patch.atCorner === 0);
  const emptyBlank = empty.size > 0 ? ifThick(maskOf(box, (_x, _y, index) => empty.has(top[index]))) : undefined;
  if (blanks.size === 0) return { ...piece, emptyBlank };
  const cut = ({ bits }: Mask): Mask =>
    thickerThan(
      maskOf(box, (_x, _y, index) => bits[index] === 1 && !blanks.has(top[index])),
      tolerance + outline,
    );
  return { ...piece, shape: cut(shape), solid: piece.solid && cut(piece.solid), emptyBlank, isPainted: true };
}
