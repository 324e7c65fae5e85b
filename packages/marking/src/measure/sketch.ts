import { type Box, boxAround, grow, measureText, type Point, unite } from '@tortile/core';
import type { Item } from '@tortile/python';
import { pointsOf } from './outline.ts';

/** An item at a place. Two with one `shape` look the same. */
export interface Ink {
  readonly shape: Item;
  readonly dx: number;
  readonly dy: number;
  /** The line of the submission that drew it. */
  readonly line?: number;
}

/** Items, bottom first. */
export type Sketch = readonly Ink[];

/** Thrown when measuring a drawing would take too much time or memory. */
export class TooDetailed extends Error {}

/** Pixels. Rounding moves a point by less than this. */
const slack = 0.05;
const mostNumbers = 4_000_000;
/** What an `Ink` costs, beside a coordinate. */
const numbersPerInk = 2;

const coordsOf = (item: Item): readonly number[] => ('coords' in item ? item.coords : [item.x, item.y]);

/** All that decides an item's look, but for its points. */
function styleOf(item: Item): string {
  if (item.type === 'image') return `${item.width} ${item.height} ${JSON.stringify(item.view)} ${item.source}`;
  if (item.type === 'text') {
    const { x: _x, y: _y, line: _line, file: _file, inCall: _inCall, ...style } = item;
    return JSON.stringify(style);
  }
  const { width, join, dash, dashOffset, stipple } = item;
  const stroke = join || dash || stipple !== undefined ? `${width} ${join} ${dash} ${dashOffset} ${stipple}` : width;
  if (item.type === 'line') return `${item.colour} ${stroke} ${item.cap} ${item.arrowheads}`;
  const arc = item.type === 'arc' ? `${item.start} ${item.extent} ${item.style}` : '';
  return `${item.fill} ${item.outline} ${item.outline ? stroke : stipple} ${item.outlineStipple} ${arc}`;
}

function isMoved(from: readonly number[], to: readonly number[]): boolean {
  const shift = [to[0] - from[0], to[1] - from[1]];
  return from.every((value, index) => Math.abs(value + shift[index & 1] - to[index]) < slack);
}

/** Holds each shape once, wherever it is drawn. Sixty pictures of four pieces then cost little, and compare quickly. */
export class Shapes {
  private readonly known: Map<string, Item[]> = new Map();
  private numbers: number = 0;

  /** `origin` is the point of the items that becomes (0, 0). */
  sketchOf(items: readonly Item[], origin: Point): Sketch {
    return items.flatMap((item) => {
      const coords = coordsOf(item);
      if (coords.length < 2) return [];
      const shape = this.shapeOf(item, coords);
      const [x, y] = coordsOf(shape);
      this.spend(numbersPerInk);
      return {
        shape,
        dx: coords[0] - x - origin.x,
        dy: coords[1] - y - origin.y,
        line: item.file ? undefined : item.line,
      };
    });
  }

  private shapeOf(item: Item, coords: readonly number[]): Item {
    const middle = Math.min(coords.length - 2, (coords.length >> 2) * 2);
    // The odd fraction keeps round coordinates away from where rounding flips.
    const reach = [0, 1].map((axis) => Math.floor(coords[middle + axis] - coords[axis] + 0.377));
    const key = `${item.type} ${coords.length} ${reach[0]} ${reach[1]} ${styleOf(item)}`;
    const alike = this.known.get(key) ?? [];
    const found = alike.find((shape) => isMoved(coordsOf(shape), coords));
    if (found) return found;
    this.spend(coords.length + (item.type === 'text' ? item.text.length : 0));
    if (alike.length < 50) this.known.set(key, [...alike, item]);
    return item;
  }

  private spend(numbers: number): void {
    if ((this.numbers += numbers) > mostNumbers) throw new TooDetailed();
  }
}

/** A sketch, moved by a step. */
export function moved(sketch: Sketch, { x, y }: Point): Sketch {
  return sketch.map((ink) => ({ ...ink, dx: ink.dx + x, dy: ink.dy + y }));
}

/** Whether `b` is `a`, moved by `shift`. */
export function isSameInk(a: Ink, b: Ink | undefined, shift: Point = { x: 0, y: 0 }): boolean {
  return a.shape === b?.shape && Math.abs(a.dx + shift.x - b.dx) < 0.3 && Math.abs(a.dy + shift.y - b.dy) < 0.3;
}

/** The move that turns one sketch into the other, item for item, if there is one. */
export function shiftBetween(a: Sketch, b: Sketch): Point | undefined {
  if (a.length !== b.length || a.length === 0) return undefined;
  const shift = { x: b[0].dx - a[0].dx, y: b[0].dy - a[0].dy };
  return a.every((ink, index) => isSameInk(ink, b[index], shift)) ? shift : undefined;
}

/** A test of whether a sketch has an item, in the same place. */
export function finderOf(sketch: Sketch): (ink: Ink) => boolean {
  const places = new Map<Item, Set<string>>();
  const placeOf = ({ dx, dy }: Ink): string => `${Math.floor(dx + 0.377)} ${Math.floor(dy + 0.377)}`;
  for (const ink of sketch) places.set(ink.shape, (places.get(ink.shape) ?? new Set<string>()).add(placeOf(ink)));
  return (ink) => places.get(ink.shape)?.has(placeOf(ink)) ?? false;
}

/** The box of a text's capitals, which is where most of its ink is. */
function textBox({
  text,
  x,
  y,
  size,
  bold,
  align,
  lines = text.split('\n'),
  widths,
}: Extract<Item, { type: 'text' }>): Box | undefined {
  if (text.trim() === '') return undefined;
  const font = { size, weight: bold ? 'bold' : 'regular' } as const;
  const width = lines.reduce((widest, line, at) => Math.max(widest, widths?.[at] ?? measureText(line, font)), 0);
  const height = size * (0.7 + 1.15 * (lines.length - 1));
  return { x: x - width * { left: 0, centre: 0.5, right: 1 }[align], y: y - 0.25 * size - height, width, height };
}

/** The box that an item covers, if it covers any. */
export function boxOfInk({ shape, dx, dy }: Ink): Box | undefined {
  const moveBox = (box: Box | undefined): Box | undefined => box && { ...box, x: box.x + dx, y: box.y + dy };
  if (shape.type === 'text') return moveBox(textBox(shape));
  if (shape.type === 'image') {
    const { x, y, width, height } = shape;
    return moveBox({ x: x - width / 2, y: y - height / 2, width, height });
  }
  const box = moveBox(boxAround(shape.type === 'arc' ? pointsOf(shape) : shape.coords));
  return box && grow(box, shape.type === 'line' || shape.outline ? shape.width / 2 : 0);
}

/** The box around all of a sketch. */
export function boxOfSketch(sketch: Sketch): Box | undefined {
  return sketch.reduce<Box | undefined>((box, ink) => unite(box, boxOfInk(ink)), undefined);
}

/** Whether two sketches match item for item, give or take the pixel that dividing integers can cost. */
export function areAlike(a: Sketch, b: Sketch): boolean {
  const isNear = (one: Ink, other: Ink): boolean => {
    const [from, to] = [coordsOf(one.shape), coordsOf(other.shape)];
    const shift = [other.dx - one.dx, other.dy - one.dy];
    return (
      from.length === to.length && from.every((value, index) => Math.abs(to[index] + shift[index & 1] - value) <= 1.01)
    );
  };
  return (
    a.length === b.length &&
    a.every((ink, index) => styleOf(ink.shape) === styleOf(b[index].shape) && isNear(ink, b[index]))
  );
}
