import { type Box, contains, group, type GroupNode, grow, memo, mix, points, type PointsNode } from '@tortile/core';
import { clamp, type Theme } from '@tortile/engine/view';
import { grapherLimits } from '../limits.ts';
import type { Method } from '../sampling/points.ts';
import type { Problem } from '../analysis/problem.ts';
import { below, pointsIn, Run } from '../sampling/run.ts';
import { type Plot, xToPixel, yToPixel } from './layout.ts';

/** The first points of a run, made again from its seed as far as they are asked for. */
class Cloud {
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  readonly isBelow: number[] = [];
  private readonly run: Run;

  constructor(run: Run) {
    this.run = run;
  }

  fillTo(count: number): void {
    this.run.advanceTo(count, (added, xs, ys, heights) => {
      for (let i = 0; i < added; i++) {
        this.xs.push(xs[i]);
        this.ys.push(ys[i]);
        this.isBelow.push(below(ys[i], heights[i]));
      }
    });
  }
}

const cloudOf = memo((problem: Problem, method: Method, seed: string) => new Cloud(new Run(problem, method, seed)), 2);

/** Points below are solid dots, and points above are crosses, paler where they are too small to show a shape. */
export function marks(coords: readonly number[], isBelow: boolean, radius: number, theme: Theme): PointsNode {
  return isBelow
    ? points(coords, { radius, fill: theme.hues.teal })
    : points(coords, {
        radius: radius * 1.15,
        marker: 'cross',
        fill: mix(theme.hues.orange, theme.surface, radius < 0.8 ? 0.5 : 0.15),
      });
}

function drawPoints(cloud: Cloud, plot: Plot, theme: Theme, radius: number, from: number, to: number): GroupNode {
  const sides: [number[], number[]] = [[], []];
  const visible: Box = grow(plot.box, radius);
  for (let i = from; i < to; i++) {
    const x = Math.round(xToPixel(plot, cloud.xs[i]) * 20) / 20,
      y = Math.round(yToPixel(plot, cloud.ys[i]) * 20) / 20;
    if (contains(visible, { x, y })) sides[cloud.isBelow[i]].push(x, y);
  }
  return group(sides.map((coords, side) => coords.length > 0 && marks(coords, side === 1, radius, theme)));
}

const batchesOf = memo((_cloud: Cloud, _plot: Plot, _theme: Theme, _planned: number): GroupNode[] => [], 2);

/** What a cloud is drawn from. */
export interface CloudSource {
  readonly problem: Problem;
  readonly method: Method;
  readonly seed: string;
  /** How many points there will be, which sets their size; and how many there are so far. */
  readonly planned: number;
  readonly thrown: number;
}

const settledPoints = memo((batches: GroupNode[], count: number) => group(batches.slice(0, count), { cache: true }), 2);

const drawCloudOnce = memo(
  (cloud: Cloud, plot: Plot, theme: Theme, problem: Problem, planned: number, count: number) => {
    cloud.fillTo(count);
    const { xMin, xMax, yMin, yMax } = problem.rectangle;
    const whole = (xToPixel(plot, xMax) - xToPixel(plot, xMin)) * (yToPixel(plot, yMin) - yToPixel(plot, yMax));
    const radius = clamp(0.28 * Math.sqrt(whole / planned), 0.6, 4);
    // Points that rain in are gathered into batches, so that a frame makes only the newest ones.
    const batchSize = 4000;
    const batches = batchesOf(cloud, plot, theme, planned);
    const full = Math.floor(count / batchSize);
    while (batches.length < full)
      batches.push(
        drawPoints(cloud, plot, theme, radius, batches.length * batchSize, (batches.length + 1) * batchSize),
      );
    return group([settledPoints(batches, full), drawPoints(cloud, plot, theme, radius, full * batchSize, count)]);
  },
  2,
);

/** The most points that a picture shows. Each is worked out again to be drawn, so a very slow function gets fewer. */
export function mostDrawn({ f }: Problem): number {
  return Math.min(grapherLimits.pointsDrawn, pointsIn(0.5, f));
}

/** The points thrown so far, up to the most that a picture shows. */
export function drawCloud(
  { problem, method, seed, planned, thrown }: CloudSource,
  plot: Plot,
  theme: Theme,
): GroupNode {
  const [most, count] = [planned, thrown].map((value) => Math.min(value, mostDrawn(problem)));
  return drawCloudOnce(cloudOf(problem, method, seed), plot, theme, problem, most, count);
}
