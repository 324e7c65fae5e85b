import { InputError } from '@tortile/core';
import { type GrapherDocument, methodsOf } from '../document.ts';
import { type Estimate, estimateFrom } from './estimate.ts';
import { grapherLimits } from '../limits.ts';
import type { Method } from './points.ts';
import { type Problem, readProblem } from '../analysis/problem.ts';
import type { Integral } from '../types.ts';
import { pointsIn, type Progress, Run } from './run.ts';

/** An integral, and the points to throw at it: 100,000 random ones from the seed `'1'` unless given. */
export interface IntegrateOptions extends Integral {
  readonly points?: number;
  readonly seed?: string;
  readonly method?: Method;
}

/** Throws a document's points a slice at a time, so that a long run can show progress, pause and be cancelled. */
export class Experiment {
  private readonly problem: Problem;
  private readonly points: number;
  private readonly runs: readonly Run[];

  /** Throws an `InputError` if the function, a bound or the number of points is bad. */
  constructor(document: Integral & Pick<GrapherDocument, 'points' | 'seed' | 'method'>) {
    const { points, seed } = document;
    if (!Number.isInteger(points) || points < 1 || points > grapherLimits.points)
      throw new InputError('the number of points must be a whole number from 1 to 1,000,000,000.');
    this.problem = readProblem(document);
    this.points = points;
    this.runs = methodsOf(document).map((method) => new Run(this.problem, method, seed));
  }

  /** Throws one more slice, but no more than `most` points in all. Gives how many have been thrown by each method. */
  advance(most: number = this.points): number {
    const slice = pointsIn(0.01, this.problem.f);
    for (const run of this.runs) run.advanceTo(Math.min(Math.floor(most), this.points, run.points + slice));
    return this.runs[0].points;
  }

  /** The counts so far for each method, which `viewGraph` draws. */
  progress(): Progress[] {
    return this.runs.map((run) => run.progress());
  }

  /** The estimate so far for each method; none before the first point. */
  estimates(): Estimate[] {
    return this.progress().flatMap(({ method, tallies }) =>
      tallies.slice(-1).map((tally) => estimateFrom(this.problem, method, tally)),
    );
  }
}

/** The points to throw when none are asked for: 100,000, or as many as a few seconds allow a very slow function. */
export function defaultPoints(integral: Integral): number {
  return Math.min(100_000, pointsIn(3, readProblem(integral).f));
}

/**
 * Estimates an integral by counting the points that fall below the graph. Throws an `InputError` on bad input.
 *
 *     integrate({ expression: 'math.sqrt(4-x**2)', x: [0, 2] }).estimate; // about π
 */
export function integrate({
  points = 100_000,
  seed = '1',
  method = 'random',
  ...integral
}: IntegrateOptions): Estimate {
  const experiment = new Experiment({ ...integral, points, seed, method });
  while (experiment.advance() < points);
  return experiment.estimates()[0];
}
