import type { Compiled } from '../expression/expression.ts';
import type { Tally } from './estimate.ts';
import { type Method, type PointStream, pointStream, scrambles } from './points.ts';
import type { Problem } from '../analysis/problem.ts';

/** How far a run has got: its tallies at 16, 32, 64 … points, and last the latest. Plain data. */
export interface Progress {
  readonly method: Method;
  readonly tallies: readonly Tally[];
}

/** Is shown each block of points, with the graph's height at each. */
export type Watcher = (count: number, xs: Float64Array, ys: Float64Array, heights: Float64Array) => void;

/** 1 for a point below the graph, where undefined counts as 0. It is a number, since a branch could not be predicted. */
export function below(y: number, height: number): number {
  return +(y < (height - height === 0 ? height : 0));
}

/** Counts every eighth point of a block. It takes four at a turn, and looks for undefined values only in their sum. */
function countGroup(first: number, count: number, ys: Float64Array, heights: Float64Array): number {
  let found = 0,
    sum = 0;
  let i = first;
  for (; i + 24 < count; i += 32) {
    const a = heights[i],
      b = heights[i + 8],
      c = heights[i + 16],
      d = heights[i + 24];
    sum += a + b + (c + d);
    found = (found + +(ys[i] < a) + +(ys[i + 8] < b) + +(ys[i + 16] < c) + +(ys[i + 24] < d)) | 0;
  }
  if (!Number.isFinite(sum)) [i, found] = [first, 0];
  for (; i < count; i += 8) found += below(ys[i], heights[i]);
  return found;
}

/** How many points of a function can be thrown in about so many seconds on a laptop. It counts work, and reads no clock. */
export function pointsIn(seconds: number, { effort }: Compiled): number {
  // An addition takes about 5 ns with its share of the counting, and making a point costs as much as eight.
  return Math.ceil((seconds * 2e8) / (effort + 8));
}

/** Throws points at a problem a block at a time, in memory that does not grow. */
export class Run {
  points: number;
  private readonly problem: Problem;
  private readonly method: Method;
  private readonly stream: PointStream;
  private readonly ys: Float64Array;
  private readonly belowInGroup: Int32Array = new Int32Array(scrambles);
  private readonly milestones: Tally[] = [];
  private nextMilestone: number = 16;

  /** One that has a `start` counts only the points from there on. */
  constructor(problem: Problem, method: Method, seed: string, start: number = 0) {
    this.points = start;
    this.problem = problem;
    this.method = method;
    this.stream = pointStream(method, seed, problem.rectangle, start);
    this.ys = new Float64Array(problem.f.xs.length);
  }

  /** Goes on until `target` points have been thrown in all. */
  advanceTo(target: number, watch?: Watcher): void {
    const { f } = this.problem;
    const { ys, belowInGroup } = this;
    while (this.points < target) {
      while (this.nextMilestone <= this.points) this.nextMilestone *= 2;
      const milestone = this.nextMilestone;
      const count = Math.min(ys.length, target - this.points, milestone - this.points) | 0;
      this.stream(count, f.xs, ys);
      const heights = f.run(count);
      for (let first = 0; first < scrambles; first++)
        belowInGroup[(this.points + first) % scrambles] += countGroup(first, count, ys, heights);
      watch?.(count, f.xs, ys, heights);
      this.points += count;
      if (this.points === milestone) this.milestones.push(this.tally());
    }
  }

  /** Takes the tallies of a run that started where this one has got to. Its own stream is then of no more use. */
  append(tallies: readonly Tally[]): void {
    const before = [...this.belowInGroup];
    for (const { points, belowInGroup } of tallies) {
      this.points = points;
      this.belowInGroup.set(belowInGroup.map((count, group) => before[group] + count));
      if (Number.isInteger(Math.log2(points / 16)) && points >= 16) this.milestones.push(this.tally());
    }
  }

  tally(): Tally {
    return { points: this.points, belowInGroup: [...this.belowInGroup] };
  }

  progress(): Progress {
    const earlier = this.milestones.filter(({ points }) => points < this.points);
    return { method: this.method, tallies: this.points > 0 ? [...earlier, this.tally()] : [] };
  }
}
