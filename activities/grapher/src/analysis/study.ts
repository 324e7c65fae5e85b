import { createRandom } from '@tortile/engine/rules';
import type { Compiled } from '../expression/expression.ts';
import { everything, type Range } from '../expression/operations.ts';
import { aroundPoles, outside, placeOfPole } from './pole.ts';
import { quadrature, type Span } from './quadrature.ts';
import { heightOf, type Piece, pieceBetween, sampleAt, survey } from './survey.ts';

/** What is known of a function between two bounds before any point is thrown. */
export interface Study {
  /** Its lowest and highest values, unless it has none. */
  readonly values: Range | undefined;
  /** The same without the extremes, for a function that has a pole. */
  readonly usualValues: Range;
  /** The stretches where it is undefined. */
  readonly gaps: readonly Span[];
  readonly poles: readonly number[];
  /** Whether interval arithmetic shows that it stays finite, so that its integral surely exists. */
  readonly isBounded: boolean;
  readonly reference: number | null;
}

const columns = 512;

/** One value from each of 200 equal parts, at places with no period of their own that a function's could match. */
function scatteredValues(f: Compiled, x: Range): number[] {
  const random = createRandom('values');
  const ys = Array.from({ length: 200 }, (_, i) => f.value(x.low + ((x.high - x.low) * (i + random.float())) / 200));
  return ys.filter(Number.isFinite).sort((a, b) => a - b);
}

function withoutExtremes(sorted: readonly number[]): Range {
  const trimmed = Math.floor(sorted.length / 40);
  return { low: sorted[trimmed] ?? 0, high: sorted.at(-1 - trimmed) ?? 0 };
}

/**
 * How fast f grows towards a break: p for `1/x**p`, and 0 for a logarithm. Undefined if it tends to a limit,
 * which shows as changes that shrink from one step to the next.
 */
function orderOfPole(f: Compiled, { from, to, bounds }: Piece, side: number, within: Range): number | undefined {
  const nearest = 30 * Math.max(to.x - from.x, Math.abs(to.x) * 1e-15);
  const xs = [243, 81, 27, 9, 3, 1].map((distance) => (from.x + to.x) / 2 + side * distance * nearest);
  if (xs[5] < within.low || xs[5] > within.high) return undefined;
  const ys = xs.map(f.value);
  const changes = ys.slice(1).map((y, i) => y - ys[i]);
  const growth = changes.slice(1).map((change, i) => change / changes[i]);
  const isUnbounded = Math.max(-bounds.low, bounds.high) > 2 * Math.abs(ys[5]);
  const grows = growth.every((ratio) => ratio > 0.9 && ratio < Infinity);
  return isUnbounded && grows ? Math.log(growth[1]) / Math.log(3) : undefined;
}

/** A bound such as `pi/2` is rounded, so a pole that is meant to be on it can lie just outside. */
function aroundBound(f: Compiled, bound: number): Piece {
  const [from, to] = [-1, 1].map((side) => sampleAt(f, bound + side * Math.abs(bound) * 4e-16));
  return { ...pieceBetween(f, from, to), settled: from.x < to.x };
}

function gapsIn(pieces: readonly Piece[], narrowest: number): Span[] {
  const gaps: [number, number][] = [];
  for (const { from, to } of pieces) {
    if (!Number.isNaN(from.y) || !Number.isNaN(to.y)) continue;
    const last = gaps.at(-1);
    if (last?.[1] === from.x) last[1] = to.x;
    else gaps.push([from.x, to.x]);
  }
  return gaps.filter(([from, to]) => to - from > narrowest);
}

/** Places in order, without any that is within `least` of the one before. */
function spacedOut(places: readonly number[], least: (place: number) => number): number[] {
  const kept: number[] = [];
  for (const place of places.toSorted((a, b) => a - b))
    if (place - (kept.at(-1) ?? -Infinity) > least(place)) kept.push(place);
  return kept;
}

/** Finds a function's extremes, gaps and poles between two bounds, and its integral. */
export function study(f: Compiled, x: Range): Study {
  const width = x.high - x.low;
  const scattered = scatteredValues(f, x);
  const usualValues = withoutExtremes(scattered);
  const scale = Math.max(-usualValues.low, usualValues.high, 1e-300);
  const surveyed = survey(f, { x, y: everything, columns, tolerance: scale * 1e-4, steepest: scale / 16 });
  const pieces = surveyed.flat();

  const places: number[] = [];
  const singular = new Set<Piece>();
  let diverges = false;
  for (const column of [[aroundBound(f, x.low)], ...surveyed, [aroundBound(f, x.high)]]) {
    const breaks = column.filter((piece) => piece.broken && piece.settled && heightOf(piece) > 0);
    for (const piece of breaks.slice(0, 8)) {
      const orders = [-1, 1].flatMap((side) => orderOfPole(f, piece, side, x) ?? []);
      if (orders.length === 0) continue;
      singular.add(piece);
      diverges ||= Math.max(...orders) > 0.97;
      places.push(placeOfPole(f, piece, x));
    }
  }

  const distinct = spacedOut(places, (place) => Math.abs(place) * 1e-9);
  const nearPoles = diverges ? [] : aroundPoles(f, distinct, x);
  let low = Infinity,
    high = -Infinity,
    slivers = 0;
  const spans: Span[] = [];
  for (const piece of pieces) {
    const { from, to } = piece;
    const ends = [from.y, to.y].filter(Number.isFinite);
    low = Math.min(low, ...ends);
    high = Math.max(high, ...ends);
    // Inside a hole such as that of (exp(x) - 1 - x)/x**2 there is only rounding error, so its ends speak for it.
    const isHole = piece.broken && piece.settled && !singular.has(piece) && to.x - from.x < width * 1e-3;
    for (const span of outside([from.x, to.x], nearPoles)) {
      if (isHole) slivers += ((span[1] - span[0]) * ((ends[0] ?? 0) + (ends.at(-1) ?? 0))) / 2;
      else spans.push(span);
    }
  }
  low = Math.min(low, ...scattered);
  high = Math.max(high, ...scattered);
  // A function that climbs until it overflows, such as exp(1/x), has no integral that a float can hold.
  diverges ||= Math.max(-low, high) > Math.max(1e300, scale * 1e3);
  return {
    values: low <= high ? { low, high } : undefined,
    usualValues,
    gaps: gapsIn(pieces, width * 1e-9),
    poles: spacedOut(places, () => width * 1e-4),
    isBounded: pieces.every(({ bounds }) => Math.max(-bounds.low, bounds.high) < 1e300),
    reference: diverges ? null : quadrature(f, spans, [{ value: slivers, size: 0, error: 0 }, ...nearPoles]),
  };
}
