import type { Size } from '@tortile/core';
import { clamp } from '@tortile/engine/rules';
import type { Compiled } from '../expression/expression.ts';
import type { Rectangle } from '../types.ts';
import { type Piece, type Sample, survey } from './survey.ts';

/** Follows the steeper half of a piece a few times. A climb shrinks on the way; a jump or a pole does not. */
function climbsSteadily(f: Compiled, from: Sample, to: Sample): boolean {
  const rise = Math.abs(to.y - from.y);
  for (let halvings = 0; halvings < 6; halvings++) {
    const x = (from.x + to.x) / 2;
    const middle = { x, y: f.value(x) };
    if (!((middle.y - from.y) * (to.y - middle.y) >= 0)) return false;
    if (Math.abs(middle.y - from.y) > Math.abs(to.y - middle.y)) to = middle;
    else from = middle;
  }
  return Math.abs(to.y - from.y) < rise / 8;
}

function isJoined(f: Compiled, { from, to, broken, settled }: Piece, tolerance: number): boolean {
  return !broken || Math.abs(to.y - from.y) <= tolerance || (!settled && climbsSteadily(f, from, to));
}

/** Within one column of pixels, only the lowest, the highest and the last sample show. */
function thinned(samples: readonly Sample[]): readonly Sample[] {
  if (samples.length <= 3) return samples;
  const lowest = samples.reduce((a, b) => (b.y < a.y ? b : a));
  const highest = samples.reduce((a, b) => (b.y > a.y ? b : a));
  return samples.filter((sample) => sample === lowest || sample === highest || sample === samples.at(-1));
}

/** The graph in a window of so many pixels, as unbroken branches `[x0, y0, x1, y1, …]` in the graph's own units. */
export function trace(f: Compiled, window: Rectangle, pixels: Size): number[][] {
  const { xMin, xMax, yMin, yMax } = window;
  const tolerance = (yMax - yMin) / pixels.height / 2;
  const y = { low: yMin - 20 * tolerance, high: yMax + 20 * tolerance };
  const brief = { x: { low: xMin, high: xMax }, y, columns: Math.ceil(pixels.width), tolerance, steepest: Infinity };
  const branches: number[][] = [];
  let branch: number[] | undefined;
  let waiting: Sample[] = [];
  const flush = (): void => {
    for (const sample of thinned(waiting)) branch?.push(sample.x, clamp(sample.y, y.low, y.high));
    waiting = [];
  };
  for (const pieces of survey(f, brief)) {
    for (const piece of pieces) {
      if (isJoined(f, piece, tolerance)) {
        if (!branch) branches.push((branch = [piece.from.x, clamp(piece.from.y, y.low, y.high)]));
        waiting.push(piece.to);
      } else {
        flush();
        branch = undefined;
      }
    }
    flush();
  }
  return branches;
}
