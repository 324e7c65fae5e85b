import { type Box, grow, intersect } from '@tortile/core';
import { pointsOf } from './outline.ts';
import { boxOfInk, boxOfSketch, type Ink, type Sketch, TooDetailed } from './sketch.ts';

/** What covers a pixel: an item's fill, or its line. */
export interface Paint {
  readonly ink: Ink;
  /** Equal for equal colours, and 0 for the background's. */
  readonly colour: number;
  /** Of a line; 0 for a fill. */
  readonly width: number;
}

/** Nothing is measured past this, which is well outside a turtle's usual window. */
const world: Box = { x: -1000, y: -650, width: 2000, height: 1300 };
/** A thinner line would have holes in it. */
const thinnest = 1.5;
const mostRows = 30_000_000;
const mostPixels = 20_000_000;

/** A colour as a raster holds it, unless it is the background's. */
export function colourNumber(colour: string): number {
  return 1 + parseInt(colour.slice(1), 16);
}

/** The whole pixels around some sketches, with room to grow a mask. */
export function frameAround(...sketches: Sketch[]): Box {
  return frameWithin(world, ...sketches);
}

/** The whole pixels around as much of some sketches as is in a box. */
export function frameWithin(box: Box, ...sketches: Sketch[]): Box {
  const { x, y, width, height } = grow(
    intersect(boxOfSketch(sketches.flat()), box) ?? { x: 0, y: 0, width: 0, height: 0 },
    8,
  );
  if (width * height > mostPixels) throw new TooDetailed();
  return { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width) + 1, height: Math.ceil(height) + 1 };
}

/**
 * An unsmoothed buffer of the topmost item at each pixel. It is the same everywhere, so a browser and the command line
 * give the same marks.
 */
export class Raster {
  readonly box: Box;
  /** Indices into `paints`, a row at a time. 0 is no item. */
  readonly top: Int32Array;
  readonly paints: (Paint | undefined)[] = [undefined];
  /** The colour of each of `paints`. */
  readonly colours: number[] = [0];
  private readonly background: string;
  /** For each row, where the outline that is being filled crosses it. */
  private readonly crossings: number[][];
  private rows: number = 0;

  constructor(sketch: Sketch, background: string, box: Box = frameAround(sketch)) {
    this.box = box;
    this.background = background;
    this.top = new Int32Array(box.width * box.height);
    this.crossings = Array.from({ length: box.height }, () => []);
    for (const ink of sketch) this.draw(ink);
  }

  /** The index into `paints` at a pixel of the window. */
  at(x: number, y: number): number {
    const { box } = this;
    const column = x - box.x;
    const row = y - box.y;
    return column < 0 || row < 0 || column >= box.width || row >= box.height ? 0 : this.top[row * box.width + column];
  }

  colourAt(x: number, y: number): number {
    return this.colours[this.at(x, y)];
  }

  private use(ink: Ink, colour: string, width: number): void {
    const value = colour === this.background ? 0 : colourNumber(colour);
    this.paints.push({ ink, colour: value, width });
    this.colours.push(value);
  }

  private draw(ink: Ink): void {
    const { shape } = ink;
    if (shape.type === 'text' || shape.type === 'image') {
      const box = boxOfInk(ink);
      if (!box) return;
      this.use(ink, shape.type === 'text' ? shape.colour : '#1000000', 0);
      const [x, y] = [box.x - this.box.x, box.y - this.box.y];
      return this.fill([x, y, x + box.width, y, x + box.width, y + box.height, x, y + box.height]);
    }
    const shift = [ink.dx - this.box.x, ink.dy - this.box.y];
    const coords = pointsOf(shape).map((value, index) => value + shift[index & 1]);
    const isClosed = shape.type !== 'line' && !(shape.type === 'arc' && shape.style === 'arc');
    if (isClosed && shape.fill) {
      this.use(ink, shape.fill, 0);
      this.fill(coords);
    }
    const colour = shape.type === 'line' ? shape.colour : shape.outline;
    if (!colour) return;
    this.use(ink, colour, shape.width);
    if (isClosed || coords.length === 2) coords.push(coords[0], coords[1]);
    const radius = Math.max(shape.width, thinnest) / 2;
    for (let at = 2; at < coords.length; at += 2)
      this.stroke(coords[at - 2], coords[at - 1], coords[at], coords[at + 1], radius);
  }

  /** The rows whose centres lie from `top` up to `bottom`. */
  private rowsBetween(top: number, bottom: number): [first: number, end: number] {
    const [first, end] = [Math.max(0, Math.ceil(top - 0.5)), Math.min(this.box.height, Math.ceil(bottom - 0.5))];
    if ((this.rows += Math.max(0, end - first)) > mostRows) throw new TooDetailed();
    return [first, end];
  }

  private span(row: number, left: number, right: number): void {
    const { width } = this.box;
    const [from, to] = [Math.max(0, Math.ceil(left - 0.5)), Math.min(width, Math.ceil(right - 0.5))];
    if (from >= to) return;
    this.top.fill(this.paints.length - 1, row * width + from, row * width + to);
    this.rows += (to - from) >> 5;
  }

  /** Fills by the even-odd rule, as Tk does. */
  private fill(coords: readonly number[]): void {
    const { crossings } = this;
    const crossed: number[] = [];
    for (let at = 0, before = coords.length - 2; at < coords.length; before = at, at += 2) {
      const [x0, y0, x1, y1] = [coords[before], coords[before + 1], coords[at], coords[at + 1]];
      const [first, end] = this.rowsBetween(Math.min(y0, y1), Math.max(y0, y1));
      // Sorting the crossings costs more than a stroke's row does.
      this.rows += 4 * Math.max(0, end - first);
      for (let row = first; row < end; row++) {
        const x = x0 + ((row + 0.5 - y0) * (x1 - x0)) / (y1 - y0);
        if (crossings[row].push(x) === 1) crossed.push(row);
      }
    }
    for (const row of crossed) {
      const xs = crossings[row];
      if (xs.length > 2) xs.sort((a, b) => a - b);
      while (xs.length > 0) {
        const one = xs.pop() as number;
        const other = xs.pop() ?? one;
        this.span(row, Math.min(one, other), Math.max(one, other));
      }
    }
  }

  /** A segment with round ends. It is convex, so each row meets it in one span: the widest of its two ends and two sides. */
  private stroke(x0: number, y0: number, x1: number, y1: number, radius: number): void {
    const [dx, dy] = [x1 - x0, y1 - y0];
    const scale = radius / (Math.sqrt(dx * dx + dy * dy) || 1);
    const [first, end] = this.rowsBetween(Math.min(y0, y1) - radius, Math.max(y0, y1) + radius);
    for (let row = first; row < end; row++) {
      const y = row + 0.5;
      let left = Infinity;
      let right = -Infinity;
      for (let side = -1; side < 2; side += 2) {
        const rise = y - (side < 0 ? y0 : y1);
        if (Math.abs(rise) <= radius) {
          const half = Math.sqrt(radius * radius - rise * rise);
          left = Math.min(left, (side < 0 ? x0 : x1) - half);
          right = Math.max(right, (side < 0 ? x0 : x1) + half);
        }
        const along = (y - y0 - side * dx * scale) / dy;
        if (along >= 0 && along <= 1) {
          const x = x0 - side * dy * scale + along * dx;
          left = Math.min(left, x);
          right = Math.max(right, x);
        }
      }
      this.span(row, left, right);
    }
  }
}
