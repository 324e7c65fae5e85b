import type { Item } from '@tortile/python';
import type { Figure } from '../marks/results.ts';
import { rectanglesOf } from '../measure/mask.ts';
import { type Ink, isSameInk, Shapes, type Sketch, TooDetailed } from '../measure/sketch.ts';
import { isSketch, type Picture } from './picture.ts';

/** Past this many items, a student's further pictures are left out. */
const mostInks = 150_000;

const round = (value: number): number => Math.round(value * 100) / 100;

function faultOf(fault: NonNullable<Picture['fault']>): number[] {
  return 'bits' in fault ? rectanglesOf(fault) : fault.flatMap(({ x, y, width, height }) => [x, y, width, height]);
}

/** An item where it was drawn, without what only marking needs. */
function placed({ shape, dx, dy }: Ink): Item {
  const item = { ...shape };
  for (const key of ['line', 'file', 'inCall'] as const) delete item[key];
  const move = (coords: readonly number[]): number[] =>
    coords.map((value, index) => round(value + (index & 1 ? dy : dx)));
  if (item.type === 'line' && item.arrowheads) item.arrowheads = item.arrowheads.map(move);
  if ('coords' in item) return { ...item, coords: move(item.coords) };
  return { ...item, x: round(item.x + dx), y: round(item.y + dy) };
}

/** Makes a student's figures. Each refers to runs of items that earlier ones have, so a shape is stored once. */
export class FigureStore {
  private readonly inks: Ink[] = [];
  /** Where in `inks` a run may start, for each shape. */
  private readonly starts: Map<Item, number[]> = new Map();
  private readonly shapes: Shapes = new Shapes();
  private readonly figures: Map<Picture, Figure> = new Map();
  /** The frames of a game share most of their items. */
  private readonly sketches: Map<Item, Sketch> = new Map();
  private readonly earlier: readonly Item[];

  /** `earlier` are the items of figures that are kept from an earlier marking. */
  constructor(earlier: readonly Item[] = []) {
    this.earlier = earlier;
  }

  get items(): Item[] {
    return [...this.earlier, ...this.inks.map(placed)];
  }

  /** Undefined for a picture that is too detailed to keep. */
  figure(picture: Picture): Figure | undefined {
    const known = this.figures.get(picture);
    if (known || this.inks.length > mostInks) return known;
    const { caption, view, background, drawn, fault, guides, isFaulty, window } = picture;
    try {
      const sketch = isSketch(drawn) ? drawn : this.sketchOf(drawn);
      const runs = this.runsOf(sketch).map((value, index) => (index % 4 === 0 ? value + this.earlier.length : value));
      const notes = {
        ...(fault && { fault: faultOf(fault) }),
        ...(guides && { guides }),
        ...(isFaulty && { isFaulty }),
      };
      this.figures.set(picture, { caption, view, background, runs, ...notes, ...(window && { window }) });
    } catch (error) {
      if (!(error instanceof TooDetailed)) throw error;
    }
    return this.figures.get(picture);
  }

  private sketchOf(items: readonly Item[]): Sketch {
    const inks: Ink[] = [];
    for (const item of items) {
      const sketch = this.sketches.get(item) ?? this.shapes.sketchOf([item], { x: 0, y: 0 });
      this.sketches.set(item, sketch);
      inks.push(...sketch);
    }
    return inks;
  }

  private runsOf(sketch: Sketch): number[] {
    const runs: number[] = [];
    let isAdding = false;
    for (let at = 0; at < sketch.length;) {
      const { shape } = sketch[at];
      const run = this.longestRun(sketch, at);
      const isKnown =
        run[1] > 2 ||
        (run[1] > 0 && 'coords' in shape && shape.coords.length > 8) ||
        (run[1] > 0 && shape.type === 'image');
      if (isKnown) runs.push(...run);
      else {
        const starts = this.starts.get(shape) ?? [];
        if (starts.length < (isAdding ? 4 : 64)) this.starts.set(shape, [...starts, this.inks.length]);
        if (isAdding) runs[runs.length - 3]++;
        else runs.push(this.inks.length, 1, 0, 0);
        this.inks.push(sketch[at]);
      }
      at += isKnown ? run[1] : 1;
      isAdding = !isKnown;
    }
    return runs;
  }

  private longestRun(sketch: Sketch, at: number): number[] {
    let best = [0, 0, 0, 0];
    for (const first of this.starts.get(sketch[at].shape) ?? []) {
      const shift = { x: sketch[at].dx - this.inks[first].dx, y: sketch[at].dy - this.inks[first].dy };
      let count = 1;
      while (first + count < this.inks.length && isSameInk(this.inks[first + count], sketch[at + count], shift))
        count++;
      if (count > best[1]) best = [first, count, round(shift.x), round(shift.y)];
    }
    return best;
  }
}
