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

type Task = Integral & Pick<GrapherDocument, 'points' | 'seed' | 'method'>;

/** Some of an experiment's points, for another thread to throw. Plain data. */
export interface Share {
  readonly task: Task;
  readonly from: number;
  readonly to: number;
}

/** Passing over a random point takes about this much of the time of throwing one at a simple function. */
const costOfSkipping = 0.25;

/** Throws a share's points. It gives plain data, for `Experiment.complete`. */
export function throwShare({ task, from, to }: Share): Progress[] {
  const problem = readProblem(task);
  return methodsOf(task).map((method) => {
    const run = new Run(problem, method, task.seed, from);
    run.advanceTo(to);
    return run.progress();
  });
}

/** Throws a document's points a slice at a time, so that a long run can show progress, pause and be cancelled. */
export class Experiment {
  private readonly problem: Problem;
  private readonly task: Task;
  private points: number;
  private readonly runs: readonly Run[];

  /** Throws an `InputError` if the function, a bound or the number of points is bad. */
  constructor(document: Task) {
    const { points, seed } = document;
    if (!Number.isInteger(points) || points < 1 || points > grapherLimits.points)
      throw new InputError('the number of points must be a whole number from 1 to 1,000,000,000.');
    this.problem = readProblem(document);
    this.task = document;
    this.points = points;
    this.runs = methodsOf(document).map((method) => new Run(this.problem, method, seed));
  }

  /** Throws one more slice, but no more than `most` points in all. Gives how many have been thrown by each method. */
  advance(most: number = this.points): number {
    const slice = pointsIn(0.01, this.problem.f);
    for (const run of this.runs) run.advanceTo(Math.min(Math.floor(most), this.points, run.points + slice));
    return this.runs[0].points;
  }

  /**
   * Hands the later points to so many other threads, before any is thrown. `advance` stops where the first share starts.
   * The result is the same as with none.
   */
  share(threads: number): Share[] {
    const { task, problem } = this;
    const skipping = task.method === 'random' ? (costOfSkipping * 10) / (problem.f.effort + 8) : 0;
    // A thread that starts later has more to pass over, so it throws fewer.
    const sizes = Array.from({ length: threads + 1 }, (_, thread) => (1 - Math.min(0.5, skipping)) ** thread);
    const total = sizes.reduce((sum, size) => sum + size);
    let reached = 0;
    const ends = sizes.map((size) => Math.ceil(((reached += size) / total) * task.points));
    ends[threads] = task.points;
    this.points = ends[0];
    return ends.slice(1).flatMap((to, index) => (to > ends[index] ? { task, from: ends[index], to } : []));
  }

  /** Throws what is left of its own points, and adds what `throwShare` gave for each share, in their order. */
  complete(shares: readonly (readonly Progress[])[] = []): void {
    while (this.advance() < this.points);
    for (const share of shares) this.runs.forEach((run, index) => run.append(share[index].tallies));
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
  experiment.complete();
  return experiment.estimates()[0];
}
