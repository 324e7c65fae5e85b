import { mostCells } from '../rules/position.ts';
import type { Budget, Tally } from './tally.ts';

/** The layouts of a whole board. */
export interface Layouts {
  /** The logarithm of their number; −Infinity if there is none. */
  readonly logWays: number;
  /** The chance of a mine for each cluster of each tally. */
  readonly chances: readonly (readonly number[])[];
  /** The chance of a mine in a cell that touches no number. */
  readonly looseChance: number;
}

const none: Layouts = { logWays: -Infinity, chances: [], looseChance: NaN };

const logFactorials: number[] = [0];

function logChoose(n: number, k: number): number {
  while (logFactorials.length <= Math.min(n, mostCells))
    logFactorials.push(logFactorials[logFactorials.length - 1] + Math.log(logFactorials.length));
  return k < 0 || k > n ? -Infinity : logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const product = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) product[i + j] += a[i] * b[j];
  return product;
}

/** For each shift of `a` along the longer `b`, the sum of their products. */
function correlate(a: readonly number[], b: readonly number[]): number[] {
  const sums = new Array<number>(b.length - a.length + 1).fill(0);
  for (let i = 0; i < a.length; i++) for (let j = 0; j < sums.length; j++) sums[j] += a[i] * b[i + j];
  return sums;
}

/**
 * Joins regions and `loose` cells, which together hold `mines`. Counts of layouts are far past the range of a number,
 * so each mine is weighed by the odds of a loose cell, and each region is scaled to sum to 1. Both cancel out.
 */
export function combine(tallies: readonly Tally[], loose: number, mines: number, budget: Budget): Layouts | undefined {
  if (tallies.some(({ ways }) => ways.length === 0)) return none;
  const spare = tallies.reduce((left, { least }) => left - least, mines);
  const spread = tallies.reduce((sum, { ways }) => sum + ways.length - 1, 0);
  budget.steps -= (spread * (spread + tallies.length)) / 50;
  if (budget.steps < 0) return undefined;
  const typical = Math.min(loose, Math.max(0, spare - spread / 2));
  const odds = (typical + 1) / (loose - typical + 1);

  let logScale = 0;
  const before: number[][] = [[1]];
  const shares = tallies.map(({ ways }, index) => {
    let tilt = 1 / odds;
    const tilted = ways.map((count) => count * (tilt *= odds));
    const sum = tilted.reduce((a, b) => a + b);
    for (let i = 0; i < tilted.length; i++) tilted[i] /= sum;
    logScale += Math.log(sum);
    before.push(convolve(before[index], tilted));
    return tilted;
  });

  const together = before[tallies.length];
  const logRest = together.map((_, extra) => logChoose(loose, spare - extra) - extra * Math.log(odds));
  const logPeak = Math.max(...logRest);
  if (logPeak === -Infinity) return none;
  let rest = logRest.map((log) => Math.exp(log - logPeak));
  let total = 0;
  let mined = 0;
  let clear = 0;
  for (let extra = 0; extra < together.length; extra++) {
    const weight = together[extra] * rest[extra];
    total += weight;
    mined += weight * (spare - extra);
    clear += weight * (loose - spare + extra);
  }
  if (total === 0 && spread < 100) return none;
  if (!(total > 1e-100 && Number.isFinite(logScale))) return undefined;

  const chances = new Array<number[]>(tallies.length);
  for (let index = tallies.length - 1; index >= 0; index--) {
    const { ways } = tallies[index];
    const weights = correlate(before[index], rest);
    for (let i = 0; i < ways.length; i++) weights[i] *= ways[i] && shares[index][i] / ways[i];
    chances[index] = tallies[index].chances(weights);
    rest = correlate(shares[index], rest);
  }
  return { logWays: logScale + logPeak + Math.log(total), chances, looseChance: mined / (mined + clear) };
}
