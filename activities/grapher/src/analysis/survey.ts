import { clamp } from '@tortile/engine/rules';
import { type Enclosure, isEmpty } from '../expression/enclose.ts';
import type { Compiled } from '../expression/expression.ts';
import type { Range } from '../expression/operations.ts';

/** A point of a graph. `y` is NaN where the function is undefined. */
export interface Sample {
  readonly x: number;
  readonly y: number;
}

/** The stretch between two neighbouring samples. */
export interface Piece {
  readonly from: Sample;
  readonly to: Sample;
  readonly bounds: Enclosure;
  /** Whether it may hold a jump, a pole or an end of the domain. */
  readonly broken: boolean;
  /** Set once it is too narrow to split, or so narrow that only rounding errors are left inside. */
  settled: boolean;
}

/** What a survey looks for. */
export interface Brief {
  readonly x: Range;
  readonly columns: number;
  /** The heights that matter. */
  readonly y: Range;
  /** The smallest difference in height that matters. */
  readonly tolerance: number;
  /** A piece that climbs more than this is split. */
  readonly steepest: number;
}

/** Splits are shared among the columns that need them, so that a wild or long function cannot hang a page. */
const stepsToSpend = 60_000;
const mostSplitsInColumn = 150;
const narrowestShare = 2 ** -46;

/** Whether a value is mostly rounding error, as `(1 - cos(x))/x**2` is beside 0. */
function isNoise(f: Compiled, { x, y }: Sample, tolerance: number): boolean {
  const { low, high } = f.enclose(x, x);
  return high - low > Math.max(tolerance, Math.abs(y) * 1e-3 || 0);
}

export const sampleAt = (f: Compiled, x: number): Sample => ({ x, y: f.value(x) });

export function pieceBetween(f: Compiled, from: Sample, to: Sample): Piece {
  const bounds = f.enclose(from.x, to.x);
  return { from, to, bounds, broken: bounds.broken || Number.isNaN(from.y + to.y), settled: false };
}

/** The larger size of a piece's ends: infinite at an end of the domain, and 0 if neither end has a value. */
export function heightOf({ from, to }: Piece): number {
  if (Number.isNaN(from.y + to.y)) return Number.isNaN(from.y) && Number.isNaN(to.y) ? 0 : Infinity;
  return Math.max(Math.abs(from.y), Math.abs(to.y));
}

/** The piece of a column that most needs splitting: a break first, the highest first; then whatever may hide the most. */
function neediest(pieces: readonly Piece[], { y, tolerance, steepest }: Brief): Piece | undefined {
  let low = Infinity,
    high = -Infinity;
  for (const { from, to } of pieces) {
    if (from.y < low) low = from.y;
    if (from.y > high) high = from.y;
    if (to.y < low) low = to.y;
    if (to.y > high) high = to.y;
  }
  let best: Piece | undefined;
  let bestNeed = tolerance;
  for (const piece of pieces) {
    const { from, to, bounds, broken, settled } = piece;
    if (settled || (best?.broken && !broken)) continue;
    if (isEmpty(bounds) ? heightOf(piece) === 0 : bounds.low > y.high || bounds.high < y.low) continue;
    const hidden = Math.max(Math.min(bounds.high, y.high) - high, low - Math.max(bounds.low, y.low));
    const need = broken ? heightOf(piece) : Math.max(hidden, Math.abs(to.y - from.y) - steepest);
    const isWider = best !== undefined && to.x - from.x > best.to.x - best.from.x;
    if ((broken && !best?.broken) || need > bestNeed || (need === bestNeed && isWider))
      [best, bestNeed] = [piece, need];
  }
  return best;
}

function refine(f: Compiled, pieces: Piece[], brief: Brief, splits: number): void {
  const narrowest = (pieces[0].to.x - pieces[0].from.x) * narrowestShare;
  for (let piece; splits-- > 0 && (piece = neediest(pieces, brief));) {
    const { from, to } = piece;
    const splitAt = (share: number): Sample | undefined => {
      const sample = sampleAt(f, from.x + (to.x - from.x) * share);
      return sample.x > from.x && sample.x < to.x && !isNoise(f, sample, brief.tolerance) ? sample : undefined;
    };
    const middle = to.x - from.x > narrowest ? (splitAt(0.5) ?? splitAt(0.3)) : undefined;
    if (middle) pieces.splice(pieces.indexOf(piece), 1, pieceBetween(f, from, middle), pieceBetween(f, middle, to));
    else piece.settled = true;
  }
}

/**
 * Samples a function in equal columns, and then wherever interval arithmetic says that the samples may have
 * missed something. Gives each column's pieces, from left to right.
 */
export function survey(f: Compiled, brief: Brief): Piece[][] {
  const { x, tolerance } = brief;
  const count = Math.ceil(clamp((4 * stepsToSpend) / f.cost, 1, brief.columns));
  const width = (x.high - x.low) / count;
  const edges = Array.from({ length: count + 1 }, (_, i) => {
    const edge = sampleAt(f, i === count ? x.high : x.low + i * width);
    // One noisy value is dropped. A function that is all noise is shown as the computer has it.
    const isStray = isNoise(f, edge, tolerance) && !isNoise(f, sampleAt(f, edge.x + width / 7), tolerance);
    return isStray ? { x: edge.x, y: NaN } : edge;
  });
  const columns = edges.slice(1).map((to, i) => [pieceBetween(f, edges[i], to)]);
  const needy = columns.filter((pieces) => neediest(pieces, brief));
  const share = (among: number): number => Math.min(mostSplitsInColumn, Math.ceil(stepsToSpend / f.cost / among));
  // Wide bounds can make every column needy. Those with the most to hide still get a full search.
  const spread = ([{ bounds }]: Piece[]): number => Math.min(bounds.high - bounds.low, Number.MAX_VALUE);
  const favoured = new Set(needy.toSorted((a, b) => spread(b) - spread(a)).slice(0, 16));
  for (const pieces of needy) refine(f, pieces, brief, share(favoured.has(pieces) ? favoured.size : needy.length));
  return columns;
}
