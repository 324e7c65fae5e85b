// What can be seen of a drawing, with no regard to how it was drawn.
import { type Box, centreOf, contains, grow, intersect, type Point } from '@tortile/core';
import type { Item, TextItem } from '@tortile/python';
import { areaOf, extentOf, has, type Mask, maskOf } from './mask.ts';
import { partsOf } from './parts.ts';
import { colourNumber, frameWithin, Raster } from './raster.ts';
import { boxOfInk, type Ink, type Sketch } from './sketch.ts';

/** A text that shows. */
export interface Lettering {
  readonly text: string;
  readonly box: Box;
  readonly ink: Ink & { readonly shape: TextItem };
}

/** Pixels. Two ways to draw one shape differ by up to this. */
export const nearness = 3;

/** Items where they are. */
export function sketchOf(items: readonly Item[]): Sketch {
  const isDrawn = (item: Item): boolean => item.turtle === undefined && (!('coords' in item) || item.coords.length > 1);
  return items.filter(isDrawn).map((shape) => ({ shape, dx: 0, dy: 0, line: shape.file ? undefined : shape.line }));
}

/** The texts of a sketch that are not blank. */
export function letteringIn(sketch: Sketch): Lettering[] {
  return sketch.flatMap(({ shape, ...place }) => {
    const box = shape.type === 'text' && boxOfInk({ shape, ...place });
    return box ? [{ text: shape.text.trim().replace(/\s+/g, ' '), box, ink: { shape, ...place } }] : [];
  });
}

/** Whether any pixel within `nearness` of one passes a test. */
export function isNear(x: number, y: number, test: (x: number, y: number) => boolean): boolean {
  if (test(x, y)) return true;
  for (let dy = -nearness; dy <= nearness; dy++)
    for (let dx = -nearness; dx <= nearness; dx++) if (test(x + dx, y + dy)) return true;
  return false;
}

/** Some of the ink of a drawing. Ink is what differs from the background, and a text counts as the box of its capitals. */
export class Look {
  readonly mask: Mask;
  private readonly raster: Raster;
  private readonly lettering: readonly Lettering[];

  private constructor(raster: Raster, mask: Mask, lettering: readonly Lettering[]) {
    this.raster = raster;
    this.mask = mask;
    this.lettering = lettering;
  }

  /** All the ink of a sketch, as far as it is `within` a box. */
  static of(sketch: Sketch, background: string, within: Box): Look {
    const raster = new Raster(sketch, background, frameWithin(within, sketch));
    const mask = maskOf(raster.box, (_x, _y, index) => raster.colours[raster.top[index]] > 0);
    return new Look(raster, mask, letteringIn(sketch));
  }

  get box(): Box | undefined {
    return extentOf(this.mask);
  }

  get area(): number {
    return areaOf(this.mask);
  }

  /** Those that are not covered, bottom first. */
  get texts(): Lettering[] {
    return this.lettering.filter(({ box, ink }) => {
      const { x, y } = centreOf(box);
      const [column, row] = [Math.floor(x), Math.floor(y)];
      const top = this.raster.paints[this.raster.at(column, row)]?.ink.shape;
      return has(this.mask, column, row) && (top === ink.shape || top?.type === 'text');
    });
  }

  /** Each colour, as `#rrggbb`, the commonest first. An image's pixels have none. */
  get colours(): string[] {
    const areas = new Map<number, number>();
    this.eachPixel((x, y) => {
      const colour = this.raster.colourAt(x, y);
      areas.set(colour, (areas.get(colour) ?? 0) + 1);
    });
    return [...areas].sort((a, b) => b[1] - a[1]).flatMap(([colour]) => hexOf(colour) ?? []);
  }

  /** Undefined where it has no ink. */
  colourAt({ x, y }: Point): string | undefined {
    return hexOf(this.numberAt(Math.floor(x), Math.floor(y)));
  }

  /** The line that drew the last of it. */
  get line(): number | undefined {
    let top = 0;
    this.eachPixel((x, y) => (top = Math.max(top, this.raster.at(x, y))));
    return this.raster.paints[top]?.ink.line;
  }

  within(box: Box): Look {
    const { x, y, width, height } = intersect(grow(box, 2), this.mask.box) ?? { x: 0, y: 0, width: 0, height: 0 };
    const frame = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width), height: Math.ceil(height) };
    return this.where(frame, (x, y) => contains(box, { x: x + 0.5, y: y + 0.5 }));
  }

  outside(box: Box): Look {
    return this.where(this.mask.box, (x, y) => !contains(box, { x: x + 0.5, y: y + 0.5 }));
  }

  /** The ink that has one of some colours or, if `isWanted` is false, none of them. */
  inColours(colours: readonly string[], isWanted: boolean): Look {
    const numbers = colours.map(colourNumber);
    return this.where(this.mask.box, (x, y) => numbers.includes(this.raster.colourAt(x, y)) === isWanted);
  }

  /** From left to right. */
  parts(gap?: number): Look[] {
    const margin = Math.ceil((gap ?? 0) / 2) + 2;
    const parts = partsOf(
      maskOf(grow(this.mask.box, margin), (x, y) => has(this.mask, x, y)),
      gap,
    );
    parts.sort(({ box: a }, { box: b }) => a.x - b.x || a.y - b.y);
    return parts.map((part) => new Look(this.raster, part, this.lettering));
  }

  /** The pixels of either that the other has no like of nearby, once the other is moved back by `shift`. */
  unlike(other: Look, shift: Point): number {
    const lacking = (from: Look, to: Look, dx: number, dy: number): number => {
      let count = 0;
      from.eachPixel((x, y) => {
        const colour = from.numberAt(x, y);
        if (!isNear(x + dx, y + dy, (u, v) => to.numberAt(u, v) === colour)) count++;
      });
      return count;
    };
    const [dx, dy] = [Math.round(shift.x), Math.round(shift.y)];
    return lacking(this, other, dx, dy) + lacking(other, this, -dx, -dy);
  }

  private numberAt(x: number, y: number): number {
    return has(this.mask, x, y) ? this.raster.colourAt(x, y) : 0;
  }

  private where(frame: Box, test: (x: number, y: number) => boolean): Look {
    return new Look(
      this.raster,
      maskOf(frame, (x, y) => has(this.mask, x, y) && test(x, y)),
      this.lettering,
    );
  }

  private eachPixel(visit: (x: number, y: number) => void): void {
    const { box, bits } = this.mask;
    for (let at = bits.indexOf(1); at >= 0; at = bits.indexOf(1, at + 1))
      visit(box.x + (at % box.width), box.y + Math.floor(at / box.width));
  }
}

function hexOf(colour: number): string | undefined {
  return colour > 0 && colour <= 0x1000000 ? `#${(colour - 1).toString(16).padStart(6, '0')}` : undefined;
}
