import { type Evidence, evidenceOf, missed, struck, untried } from './evidence.ts';
import { type Position, positionsOf } from '../rules/fleet.ts';
import type { Chart } from '../rules/waters.ts';

/** The positions of one ship that touch only untried squares: how many there are, and how many cross each square. */
export interface OpenWater {
  readonly count: number;
  readonly crossing: readonly number[];
}

export function openWater({ sea }: Chart, { marks }: Evidence, ship: number): OpenWater {
  const crossing = new Array<number>(marks.length).fill(0);
  let count = 0;
  for (const { cells } of positionsOf(sea, sea.fleet[ship]).all) {
    if (cells.some((cell) => marks[cell] !== untried)) continue;
    count++;
    for (const cell of cells) crossing[cell]++;
  }
  return { count, crossing };
}

/** For each square, the chance of a ship that has been hit; and for each ship afloat, the chance that it has not been. */
interface HitShares {
  readonly wounded: readonly number[];
  readonly unharmed: readonly number[];
}

/** Hits scattered over many ships can be explained in too many ways to list. */
const mostSteps = 20_000;

/**
 * Lists every way to share the hits among the ships. Each way weighs as much as the number of
 * positions left to the ships that it does not use.
 */
function blameExactly({ sea, shots }: Chart, evidence: Evidence, open: readonly OpenWater[]): HitShares | undefined {
  const { marks, afloat, wrecks } = evidence;
  const hits = shots.filter((shot) => shot.hit).map((shot) => shot.cell);
  const through = afloat.map((ship) => positionsOf(sea, sea.fleet[ship]).through);
  const taken = new Uint8Array(marks.length);
  const used = afloat.map(() => false);
  const wounded = new Array<number>(marks.length).fill(0);
  const unharmed = afloat.map(() => 0);
  let steps = 0;

  const weighWith = ({ cells }: Position, depth: number): number => {
    if (++steps > mostSteps || cells.some((cell) => taken[cell])) return 0;
    for (const cell of cells) taken[cell] = 1;
    const weight = weigh(depth + 1);
    for (const cell of cells) {
      taken[cell] = 0;
      wounded[cell] += weight;
    }
    return weight;
  };

  const weigh = (depth: number): number => {
    if (depth < wrecks.length)
      return wrecks[depth].positions.reduce((sum, position) => sum + weighWith(position, depth), 0);
    const hit = hits.find((cell) => !taken[cell]);
    if (hit === undefined) {
      const weight = open.reduce((product, { count }, index) => (used[index] ? product : product * count), 1);
      used.forEach((isUsed, index) => (unharmed[index] += isUsed ? 0 : weight));
      return weight;
    }
    let weight = 0;
    for (let index = 0; index < afloat.length && steps <= mostSteps; index++) {
      if (used[index]) continue;
      used[index] = true;
      for (const position of through[index][hit]) if (mayFloat(position, marks)) weight += weighWith(position, depth);
      used[index] = false;
    }
    return weight;
  };

  const total = weigh(0);
  if (steps > mostSteps) return undefined;
  return { wounded: wounded.map((weight) => weight / total), unharmed: unharmed.map((weight) => weight / total) };
}

/** A ship afloat crosses no miss, and has a square that is not yet struck. */
function mayFloat({ cells }: Position, marks: Uint8Array): boolean {
  return cells.every((cell) => marks[cell] !== missed) && cells.some((cell) => marks[cell] === untried);
}

/** Weighs each ship alone, favouring positions that explain more hits. */
function blameRoughly({ sea }: Chart, { marks, afloat, openHits }: Evidence, open: readonly OpenWater[]): HitShares {
  const wounded = new Array<number>(marks.length).fill(0);
  const unharmed = afloat.map((ship, index) => {
    const { through } = positionsOf(sea, sea.fleet[ship]);
    const positions = [...new Set(openHits.flatMap((hit) => through[hit]))].filter(
      (position) =>
        mayFloat(position, marks) && position.cells.every((cell) => marks[cell] !== struck || openHits.includes(cell)),
    );
    const weights = positions.map(({ cells }) => 12 ** cells.filter((cell) => marks[cell] === struck).length);
    const total = weights.reduce((sum, weight) => sum + weight, open[index].count);
    positions.forEach(({ cells }, at) =>
      cells.forEach((cell) => (wounded[cell] += ((1 - wounded[cell]) * weights[at]) / total)),
    );
    return open[index].count / total;
  });
  return { wounded, unharmed };
}

/**
 * For each square, along the rows, the chance that a shot there hits; 0 where one has been fired.
 * These are estimates, because ships that have not been hit are allowed to overlap the others.
 */
export function hitChances(chart: Chart): number[] {
  const evidence = evidenceOf(chart);
  const open = evidence.afloat.map((ship) => openWater(chart, evidence, ship));
  const { wounded, unharmed } = blameExactly(chart, evidence, open) ?? blameRoughly(chart, evidence, open);
  return wounded.map((chance, cell) => {
    if (evidence.marks[cell] !== untried) return 0;
    let clear = 1 - chance;
    for (let index = 0; index < open.length; index++) {
      const { count, crossing } = open[index];
      if (count > 0) clear *= 1 - (unharmed[index] * crossing[cell]) / count;
    }
    return 1 - clear;
  });
}
