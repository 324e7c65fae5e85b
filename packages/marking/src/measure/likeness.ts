// Whether a drawing shows what a model's does. Only what can be seen counts, and extras are free.
import { type Box, centreOf, contains, grow, unite } from '@tortile/core';
import { isNear, type Lettering, letteringIn, nearness } from './look.ts';
import { areaOf, extentOf, grown, has, type Mask, maskOf, thickestOf } from './mask.ts';
import { partsOf } from './parts.ts';
import { colourNumber, frameWithin, Raster } from './raster.ts';
import { boxOfInk, boxOfSketch, type Ink, type Sketch } from './sketch.ts';

/** Items on a background. */
export interface Sheet {
  readonly sketch: Sketch;
  readonly background: string;
}

/** How a drawing stands beside the model's. */
export interface Likeness {
  /** The model's ink that it lacks, or has in another colour. */
  readonly lacking?: Mask;
  /** Its own ink that should not be there. */
  readonly surplus?: Mask;
  /** The model's texts that it lacks, or has elsewhere. */
  readonly lackingTexts: readonly Lettering[];
  /** Whether it has more than the model, in a way that costs nothing. */
  readonly hasExtras: boolean;
  /** The line that drew the worst of it. */
  readonly line?: number;
}

/** Pixels. Fewer are a speck. */
const speck = 6;
/** Fonts differ, so a text may be this far from the model's. */
const textLeeway = 25;

const sizeOf = ({ width, height }: Box): number => Math.hypot(width, height);
const isShape = ({ shape }: Ink): boolean => shape.type !== 'text';
const lineColourOf = ({ shape }: Ink): string | undefined =>
  shape.type === 'line' ? shape.colour : 'outline' in shape ? shape.outline : undefined;
const coloursOf = (ink: Ink): string[] =>
  [lineColourOf(ink) ?? [], ('fill' in ink.shape && ink.shape.fill) || []].flat();

/** The separate parts of a sheet. */
interface Parts {
  readonly sizes: readonly number[];
  readonly colours: ReadonlySet<number>;
  /** Ink that is here touches one. */
  readonly surroundings: Mask;
}

/** The pixels of a sheet. */
class Painted {
  readonly raster: Raster;
  private readonly sheet: Sheet;
  private readonly ground: number;
  private readonly colours: ReadonlySet<number>;
  private readonly lines: Map<number, Raster> = new Map();

  constructor(sheet: Sheet, frame: Box) {
    this.sheet = sheet;
    this.ground = colourNumber(sheet.background);
    this.raster = new Raster(sheet.sketch, sheet.background, frame);
    this.colours = new Set([this.ground, ...this.raster.colours]);
  }

  parts(): Parts {
    const { box, top, colours } = this.raster;
    const ink = maskOf(box, (_x, _y, index) => colours[top[index]] > 0);
    const sizes = partsOf(ink).map((part) => sizeOf(part.box));
    return { sizes, colours: new Set(colours), surroundings: grown(ink, 2 * nearness) };
  }

  /** Its ink that the other has no like of nearby. */
  unmatchedIn(other: Painted): Mask {
    const { box, top, colours, paints } = this.raster;
    return maskOf(box, (x, y, index) => {
      const colour = colours[top[index]];
      if (colour === 0 || !other.colours.has(colour)) return colour !== 0;
      if (isNear(x, y, (u, v) => other.colourAt(u, v) === colour)) return false;
      // Where two lines cross or share an edge, either may have been drawn last.
      const isUnderLine = paints[top[index]]?.width && isNear(x, y, (u, v) => other.isLineAt(u, v));
      return !(isUnderLine && other.hasLineNear(x, y, colour));
    });
  }

  private colourAt(x: number, y: number): number {
    return this.raster.colourAt(x, y) || this.ground;
  }

  private isLineAt(x: number, y: number): boolean {
    const paint = this.raster.paints[this.raster.at(x, y)];
    return paint !== undefined && paint.width > 0 && paint.width < 20 && paint.colour > 0;
  }

  private hasLineNear(x: number, y: number, colour: number): boolean {
    if (!this.lines.has(colour) && this.lines.size < 12) {
      const lines = this.sheet.sketch.filter((ink) => colourNumber(lineColourOf(ink) ?? '') === colour);
      const unfilled = lines.map((ink) => ({ ...ink, shape: { ...ink.shape, fill: undefined } }));
      this.lines.set(colour, new Raster(unfilled, '', this.raster.box));
    }
    const lines = this.lines.get(colour);
    return lines !== undefined && isNear(x, y, (u, v) => lines.at(u, v) > 0);
  }
}

/** A sheet without its backdrop: fills that reach well past the model's picture, and come before anything else of it. */
function withoutBackdrop({ sketch, background }: Sheet, model: Sketch): Sheet {
  const room = grow(boxOfSketch(model) ?? { x: 0, y: 0, width: 0, height: 0 }, 10);
  const used = new Set(model.flatMap(coloursOf));
  const backdrop = new Set<Ink>();
  let ground = background;
  for (const [index, ink] of sketch.entries()) {
    const box = boxOfInk(ink);
    if (!box || backdrop.has(ink)) continue;
    const fill =
      'fill' in ink.shape
        ? ink.shape.fill
        : ink.shape.type === 'line' && ink.shape.width > 40
          ? ink.shape.colour
          : undefined;
    const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
    const isForeign = (fill ? [fill] : coloursOf(ink)).every((colour) => !used.has(colour));
    if (!isForeign) break;
    if (!fill || corners.every((corner) => contains(room, corner))) continue;
    backdrop.add(ink);
    // A turtle's outline comes after its fill.
    const next = sketch.at(index + 1);
    const outline = next?.shape.type === 'line' && boxOfInk(next);
    if (outline && Math.abs(sizeOf(outline) - sizeOf(box)) < 30 && contains(outline, centreOf(box))) backdrop.add(next);
    if (sizeOf(unite(box, room) ?? box) <= sizeOf(box) + 1) ground = fill;
  }
  return { sketch: sketch.filter((ink) => !backdrop.has(ink)), background: ground };
}

/**
 * Whether a part that the model lacks is a fault. It is if it alters the picture, by touching it, or is much like a part
 * of the picture, as one star too many is.
 */
function isSurplus(part: Mask, own: Raster, model: Parts): boolean {
  const { box } = part;
  const { sizes, colours, surroundings } = model;
  const where = (test: (x: number, y: number) => boolean): number =>
    areaOf(maskOf(box, (x, y) => has(part, x, y) && test(x, y)));
  if (areaOf(part) < speck) return false;
  if (sizes.length === 0) return true;
  const least = sizes.reduce((a, b) => Math.min(a, b));
  const most = sizes.reduce((a, b) => Math.max(a, b));
  const size = sizeOf(box);
  const isInModelsColours = where((x, y) => colours.has(own.colourAt(x, y))) > areaOf(part) / 2;
  if (isInModelsColours && size >= least / 2 && size <= 2 * most) return true;
  return size > Math.min(20, least / 2) && where((x, y) => has(surroundings, x, y)) > 0;
}

/** Compares two sheets, as far as they are `within` a box. */
export function likenessOf(model: Sheet, drawn: Sheet, within: Box): Likeness {
  const wanted = { ...model, sketch: model.sketch.filter(isShape) };
  const own = withoutBackdrop({ ...drawn, sketch: drawn.sketch.filter(isShape) }, wanted.sketch);
  const frame = frameWithin(within, wanted.sketch, own.sketch);
  const [expected, actual] = [wanted, own].map((sheet) => new Painted(sheet, frame));
  const lacking = expected.unmatchedIn(actual);
  const more = partsOf(actual.unmatchedIn(expected));
  const parts = more.length > 0 ? expected.parts() : undefined;
  const faults = parts ? more.filter((part) => isSurplus(part, actual.raster, parts)) : [];
  const surplus = maskOf(frame, () => false);
  for (const part of faults)
    for (let at = part.bits.indexOf(1); at >= 0; at = part.bits.indexOf(1, at + 1)) {
      const { x, y, width } = part.box;
      surplus.bits[(y + Math.floor(at / width) - frame.y) * frame.width + x + (at % width) - frame.x] = 1;
    }

  const texts = letteringIn(drawn.sketch);
  const isWritten = ({ text, box }: Lettering): boolean =>
    texts.some((other) => other.text === text && contains(grow(box, textLeeway), centreOf(other.box)));
  const modelsTexts = letteringIn(model.sketch);
  const worst = extentOf(surplus) && thickestOf(surplus);
  const hasMoreItems = own.sketch.length + texts.length < drawn.sketch.length || texts.length > modelsTexts.length;
  return {
    lacking: areaOf(lacking) >= speck ? lacking : undefined,
    surplus: worst && surplus,
    lackingTexts: modelsTexts.filter((each) => !isWritten(each)),
    hasExtras: hasMoreItems || more.some((part) => areaOf(part) >= speck && !faults.includes(part)),
    line: worst && actual.raster.paints[actual.raster.at(worst.x, worst.y)]?.ink.line,
  };
}
