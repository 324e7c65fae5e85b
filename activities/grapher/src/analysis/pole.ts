import type { Compiled } from '../expression/expression.ts';
import type { Range } from '../expression/operations.ts';
import { type Area, measure, type Span } from './quadrature.ts';
import type { Piece } from './survey.ts';

/** The stretch around a pole, and the integral over it. */
export interface Surroundings extends Area {
  readonly span: Span;
}

const shells = 12;
const reachShare = 2 ** -16;

/** Closes in on the pole in a piece, as far as interval arithmetic can tell. One that is all but on a bound is on it. */
export function placeOfPole(f: Compiled, piece: Piece, within: Range): number {
  let from = piece.from.x;
  let to = piece.to.x;
  for (let step = 0; step < 60; step++) {
    const middle = (from + to) / 2;
    const [left, right] = [f.enclose(from, middle), f.enclose(middle, to)].map(({ broken }) => broken);
    if (left === right) break;
    if (left) to = middle;
    else from = middle;
  }
  const place = (from + to) / 2;
  const slack = to - from + Math.abs(place) * 1e-15;
  return [within.low, within.high].find((bound) => Math.abs(bound - place) <= slack) ?? place;
}

/** Where a run of partial sums is heading, by Wynn's epsilon algorithm: the estimate that its neighbours agree with best. */
function limitOf(sums: readonly number[]): { value: number; error: number } {
  let best = { value: NaN, error: Infinity };
  let earlier = sums.map(() => 0);
  let column = sums;
  for (let order = 0; column.length >= 3; order++) {
    for (let i = 2; order % 2 === 0 && i < column.length; i++) {
      const error = Math.abs(column[i] - column[i - 1]) + Math.abs(column[i - 1] - column[i - 2]);
      if (error < best.error) best = { value: column[i - 1], error };
    }
    const current = column;
    column = current.slice(1).map((value, i) => earlier[i + 1] + 1 / (value - current[i]));
    earlier = [...current];
  }
  return best;
}

/** The integral from a pole to `reach` away, as the limit of the sum over shells that each halve the distance. */
function towards(f: Compiled, pole: number, reach: number): Area {
  const panels = Array.from({ length: shells }, (_, i) => {
    const ends = [pole + reach / 2 ** i, pole + reach / 2 ** (i + 1)];
    return measure(f, [Math.min(...ends), Math.max(...ends)]);
  });
  let sum = 0;
  const { value, error } = limitOf(panels.map((panel) => (sum += panel.value)));
  return { value, size: Math.abs(value) || 0, error: panels.reduce((total, panel) => total + panel.error, error) };
}

/**
 * Integrates around each pole, given in order. Beside 0, floats are fine enough for halving to reach a pole. Beside 1
 * they are 1e-16 apart, and `(1-x)**-0.75` has 0.0004 of its area in that last step, so the rest is extrapolated.
 */
export function aroundPoles(f: Compiled, poles: readonly number[], within: Range): Surroundings[] {
  return poles.flatMap((pole, index) => {
    if (Math.abs(pole) < (within.high - within.low) * 1e-15) return [];
    const rooms = [
      index > 0 ? (pole - poles[index - 1]) / 2 : pole - within.low,
      index < poles.length - 1 ? (poles[index + 1] - pole) / 2 : within.high - pole,
    ];
    const [before, after] = rooms.map((room) => Math.min(room, Math.abs(pole) * reachShare));
    return [-before, after]
      .filter((reach) => reach !== 0)
      .map((reach) => ({ ...towards(f, pole, reach), span: reach < 0 ? [pole + reach, pole] : [pole, pole + reach] }));
  });
}

/** What is left of a span outside some others, which are in order. */
export function outside(span: Span, others: readonly Surroundings[]): Span[] {
  const left: Span[] = [];
  let [from] = span;
  for (const { span: taken } of others) {
    if (taken[1] <= from || taken[0] >= span[1]) continue;
    if (taken[0] > from) left.push([from, taken[0]]);
    from = taken[1];
  }
  return from < span[1] ? [...left, [from, span[1]]] : left;
}
