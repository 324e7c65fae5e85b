import type { Point } from '@tortile/core';
import { clamp } from '@tortile/engine/rules';
import { tortoiseLimits } from '../limits.ts';
import type { Paint } from './paint.ts';
import { tidy } from './state.ts';

/** What a mark is. */
export const kinds = { line: 0, arc: 1, dot: 2, label: 3, fill: 4 } as const;

/** What each kind counts for against the limit on a picture. A label counts this much for each letter. */
const weights = [1, 10, 1, 10, 1];

/** A letter larger than this takes longer to paint, so it counts in proportion, up to a picture's usual size. */
const letterSizes = { usual: 30, largest: 1000 };

function lettersIn(label: string | number, size: number): number {
  const { length } = typeof label === 'string' ? label : `${tidy(label, 6)}`;
  return Math.max(1, length) * (clamp(size, letterSizes.usual, letterSizes.largest) / letterSizes.usual);
}

export interface ArcDetail {
  readonly heading: number;
  readonly radius: number;
  readonly extent: number;
}

type Column = Float64Array | Float32Array | Uint32Array | Uint8Array;

function longer<Kind extends Column>(column: Kind): Kind {
  const length = Math.min(column.length * 4, tortoiseLimits.segments);
  const grown = new (column.constructor as new (length: number) => Kind)(length);
  grown.set(column);
  return grown;
}

/**
 * All that a run did on the paper, in order, as flat columns. Each mark starts where the one before it ends.
 * A move with the pen up is a mark of no width, since it is still part of a filled shape.
 */
export class Trail {
  count: number = 0;
  /** Whether marks were left off at the limit on a picture. */
  overflowed: boolean = false;
  kind: Uint8Array = new Uint8Array(64);
  /** Where each mark ends, with y up. */
  x: Float64Array = new Float64Array(64);
  y: Float64Array = new Float64Array(64);
  paint: Uint32Array = new Uint32Array(64);
  /** The width of a line or arc, the diameter of a dot, or the size of a label. */
  size: Float32Array = new Float32Array(64);
  /** The line that made each mark, from 1. */
  line: Uint32Array = new Uint32Array(64);
  /** For an arc or label, its place in `arcs` or `labels`. For a fill, the mark that closes it, or 0. */
  detail: Uint32Array = new Uint32Array(64);
  readonly arcs: ArcDetail[] = [];
  readonly labels: (string | number)[] = [];
  private weight: number = 0;

  /** Adds a mark, unless the trail is full. */
  add(kind: number, end: Point, paint: Paint, size: number, line: number, detail?: ArcDetail | string | number): void {
    if (this.overflowed) return;
    this.weight += weights[kind] * (kind === kinds.label ? lettersIn(detail as string | number, size) : 1);
    this.overflowed = this.weight > tortoiseLimits.segments;
    if (this.overflowed) return;
    if (this.count === this.kind.length) this.grow();
    const at = this.count++;
    this.kind[at] = kind;
    this.x[at] = end.x;
    this.y[at] = end.y;
    this.paint[at] = paint;
    this.size[at] = size;
    this.line[at] = line;
    if (detail !== undefined)
      this.detail[at] = (typeof detail === 'object' ? this.arcs.push(detail) : this.labels.push(detail)) - 1;
  }

  /** Has the next mark close a fill. A fill within a fill traces its marks once more, so they count again. */
  close(fill: number, isNested: boolean): void {
    if (this.overflowed) return;
    this.detail[fill] = this.count;
    if (isNested) this.weight += this.count - fill;
  }

  /** Where a mark starts. */
  startOf(mark: number): Point {
    return mark === 0 ? { x: 0, y: 0 } : this.endOf(mark - 1);
  }

  endOf(mark: number): Point {
    return { x: this.x[mark], y: this.y[mark] };
  }

  /** Whether a mark is a fill that is closed within the first `count` marks. */
  isFilled(mark: number, count: number): boolean {
    return this.kind[mark] === kinds.fill && this.detail[mark] > 0 && this.detail[mark] < count;
  }

  private grow(): void {
    this.kind = longer(this.kind);
    this.x = longer(this.x);
    this.y = longer(this.y);
    this.paint = longer(this.paint);
    this.size = longer(this.size);
    this.line = longer(this.line);
    this.detail = longer(this.detail);
  }
}
