import { countOf } from '@tortile/engine/rules';
import { type Method, scrambles } from './points.ts';
import type { Problem } from '../analysis/problem.ts';
import type { Rectangle } from '../types.ts';

/** The count so far. Point i belongs to group i mod 8, which for Sobol points is its scramble. */
export interface Tally {
  readonly points: number;
  readonly belowInGroup: readonly number[];
}

/** What the points say about an integral. */
export interface Estimate {
  /** The function as it was read, in Python's syntax. */
  readonly expression: string;
  readonly method: Method;
  readonly rectangle: Rectangle;
  readonly points: number;
  /** How many of the points lie below the graph. */
  readonly below: number;
  /** The area of the rectangle. */
  readonly area: number;
  /** `yMin × width`: the signed area between the x axis and the bottom of the rectangle. */
  readonly offset: number;
  /** `below ÷ points × area + offset`. */
  readonly estimate: number;
  readonly standardError: number;
  /** The 95% confidence interval. */
  readonly interval: readonly [low: number, high: number];
  /** The integral by adaptive quadrature, or null where that does not converge. */
  readonly reference: number | null;
  /** Sentences that say why the estimate may mislead. */
  readonly warnings: readonly string[];
}

/** The 97.5% points of the normal distribution, and of Student's t with 7 degrees of freedom. */
const normalQuantile = 1.959964;
const studentQuantile = 2.364624;

/** The uncertainty in the share of points below: its standard error, and the ends of its 95% interval. */
type Spread = readonly [error: number, low: number, high: number];

/** Wilson's interval, which stays honest when few points, or none, fall on one side. */
function binomialSpread(below: number, points: number): Spread {
  const share = below / points;
  const extra = normalQuantile ** 2;
  const centre = (below + extra / 2) / (points + extra);
  const reach = (normalQuantile * Math.sqrt(below * (1 - share) + extra / 4)) / (points + extra);
  const error = Math.sqrt((share * (1 - share)) / points) || reach / normalQuantile;
  return [error, centre - reach, centre + reach];
}

/** Sobol points are not independent, but whole scrambles are. */
function scrambleSpread(below: number, { points, belowInGroup }: Tally): Spread {
  const share = below / points;
  const squares = belowInGroup.reduce(
    (sum, count, group) => sum + (count / Math.ceil((points - group) / scrambles) - share) ** 2,
    0,
  );
  // Scrambles can agree by chance, and a count cannot resolve less than one point.
  const error = Math.max(Math.sqrt(squares / (scrambles - 1) / scrambles), 1 / points);
  return [error, share - studentQuantile * error, share + studentQuantile * error];
}

/** Turns a count of at least one point into an estimate. */
export function estimateFrom({ f, rectangle, reference, warnings }: Problem, method: Method, tally: Tally): Estimate {
  const { xMin, xMax, yMin, yMax } = rectangle;
  const { points } = tally;
  const below = tally.belowInGroup.reduce((sum, count) => sum + count);
  const area = (xMax - xMin) * (yMax - yMin),
    offset = yMin * (xMax - xMin);
  const rarer = Math.min(below, points - below);
  const [error, low, high] =
    method === 'sobol' && rarer >= scrambles ? scrambleSpread(below, tally) : binomialSpread(below, points);
  const estimate = (below / points) * area + offset;
  const isThin = rarer < 10 && !(Math.abs(estimate - (reference ?? NaN)) <= area * 1e-12);
  const fell = `${rarer === 0 ? 'No points' : `Only ${countOf(rarer, 'point')}`} fell ${rarer === below ? 'below' : 'above'}`;
  return {
    expression: f.text,
    method,
    rectangle,
    points,
    below,
    area,
    offset,
    estimate,
    standardError: error * area,
    interval: [Math.max(0, low) * area + offset, Math.min(1, high) * area + offset],
    reference,
    warnings: isThin
      ? [...warnings, `${fell} the graph, so the estimate is rough. Use more points, or a closer rectangle.`]
      : warnings,
  };
}
