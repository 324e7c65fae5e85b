import { memo } from '@tortile/core';
import { countOf, listOf, type Random, type Strength } from '@tortile/engine/rules';
import { hitChances, openWater } from './density.ts';
import { evidenceOf, struck, untried } from './evidence.ts';
import { cellName, cellOf, isInSea, type Sea, shipName, type Square, squareOf } from '../rules/fleet.ts';
import type { Chart } from '../rules/waters.ts';

/** How a player sees a chart: a heat for each square, the squares that it would fire at, and why. */
export interface Plan {
  readonly heat: readonly number[];
  readonly targets: readonly number[];
  explain(cell: number): string;
}

/** A chance in a sentence. An estimate never rounds to a certainty. */
export function percent(chance: number): string {
  if (chance > 0.995) return 'over 99%';
  return chance < 0.005 ? 'under 1%' : `about ${Math.round(100 * chance)}%`;
}

const directions = [
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: -1, col: 0 },
];

/** The square some steps away, or −1 beyond the edge. */
function stepFrom(sea: Sea, cell: number, direction: Square, steps: number): number {
  const { row, col } = squareOf(sea, cell);
  const square = { row: row + direction.row * steps, col: col + direction.col * steps };
  return isInSea(sea, square) ? cellOf(sea, square) : -1;
}

function cellsWhere(chart: Chart, test: (cell: number) => boolean): number[] {
  const { marks } = evidenceOf(chart);
  return [...marks.keys()].filter((cell) => marks[cell] === untried && test(cell));
}

/** A plan that likes some squares equally, if there are any. */
function anyOf({ sea }: Chart, targets: number[], reason: string): Plan | undefined {
  if (targets.length === 0) return undefined;
  const heat = new Array<number>(sea.rows * sea.cols).fill(0);
  for (const cell of targets) heat[cell] = 1 / targets.length;
  const choice =
    targets.length === 1 ? 'is the only such square' : `was drawn by lot from ${targets.length} such squares`;
  return { heat, targets, explain: (cell) => `${reason}: ${cellName(sea, cell)} ${choice}.` };
}

/** The untried squares that have a run of these hits leading up to them. */
function beyond(chart: Chart, hits: readonly number[], run: readonly number[]): number[] {
  return cellsWhere(chart, (cell) =>
    directions.some((direction) => run.every((steps) => hits.includes(stepFrom(chart.sea, cell, direction, steps)))),
  );
}

const besideHit = 'A ship goes on from a hit, so the shot goes beside one';

function atRandom(chart: Chart): Plan {
  return anyOf(
    chart,
    cellsWhere(chart, () => true),
    'With no hit to follow, any untried square will do',
  ) as Plan;
}

function planEasy(chart: Chart): Plan {
  const { marks } = evidenceOf(chart);
  const hits = [...marks.keys()].filter((cell) => marks[cell] === struck);
  return anyOf(chart, beyond(chart, hits, [1]), besideHit) ?? atRandom(chart);
}

/**
 * A ship of length n must cross every nth diagonal. Of the n such patterns for the shortest ship
 * afloat, this gives the one with the fewest squares left to try.
 */
function patternOf(chart: Chart, isOpen: (cell: number) => boolean): { ship: number; cells: number[] } {
  const { sea } = chart;
  const ship = evidenceOf(chart).afloat.reduce((best, other) => (sea.fleet[other] < sea.fleet[best] ? other : best));
  const patterns = Array.from({ length: sea.fleet[ship] }, (): number[] => []);
  for (const cell of cellsWhere(chart, isOpen)) {
    const { row, col } = squareOf(sea, cell);
    patterns[(row + col) % patterns.length].push(cell);
  }
  const fewest = Math.min(...patterns.map((cells) => cells.length));
  return { ship, cells: patterns.filter((cells) => cells.length === fewest).flat() };
}

function planMedium(chart: Chart): Plan {
  const { openHits } = evidenceOf(chart);
  if (chart.shots.length === 0) return atRandom(chart);
  const { ship, cells } = patternOf(chart, () => true);
  return (
    anyOf(
      chart,
      beyond(chart, openHits, [1, 2]),
      'Two hits in a row point along a ship, so the shot extends their line',
    ) ??
    anyOf(chart, beyond(chart, openHits, [1]), besideHit) ??
    anyOf(chart, cells, `The search keeps to diagonals that even the ${shipName(chart.sea, ship)} must cross`) ??
    atRandom(chart)
  );
}

/** A square on the search pattern is worth this much more than its chance, since it also leaves fewer to search. */
const patternBonus = 1.25;

function planHard(chart: Chart): Plan {
  const { sea } = chart;
  const evidence = evidenceOf(chart);
  const { openHits, afloat } = evidence;
  const heat = hitChances(chart);
  const pattern = patternOf(chart, (cell) => heat[cell] > 0);
  const worth = heat.slice();
  if (openHits.length === 0) for (const cell of pattern.cells) worth[cell] *= patternBonus;
  const best = Math.max(...worth) * (1 - 1e-9);
  const explain = (cell: number): string => {
    const [name, chance] = [cellName(sea, cell), percent(heat[cell])];
    if (openHits.length > 0) {
      const hits =
        openHits.length > 3
          ? `${openHits.length} hits`
          : `${openHits.length > 1 ? 'hits' : 'hit'} at ${listOf(openHits.map((hit) => cellName(sea, hit)))}`;
      return `Of all the ways for ships to explain the ${hits}, ${chance} cover ${name}, and no square does better.`;
    }
    const ways = afloat.reduce((sum, ship) => sum + openWater(chart, evidence, ship).crossing[cell], 0);
    const rank =
      heat[cell] >= Math.max(...heat) * (1 - 1e-9)
        ? 'no square is likelier'
        : `it is the likeliest on the diagonals that the ${shipName(sea, pattern.ship)} must cross`;
    return `The ${afloat.length > 1 ? 'ships' : 'ship'} left can lie across ${name} in ${countOf(ways, 'way')}, a chance of ${chance}, and ${rank}.`;
  };
  return { heat, targets: cellsWhere(chart, (cell) => worth[cell] >= best), explain };
}

/** The chart must have a ship afloat. */
export const planOf: (chart: Chart, strength: Strength) => Plan = memo((chart: Chart, strength: Strength) =>
  ({ easy: planEasy, medium: planMedium, hard: planHard })[strength](chart),
);

/** A square to fire at, chosen from the chart alone. */
export function chooseCell(chart: Chart, strength: Strength, random: Random): number {
  return random.pick(planOf(chart, strength).targets);
}
