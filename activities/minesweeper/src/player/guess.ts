import { combine, type Layouts } from './combine.ts';
import { solveEnding } from './endgame.ts';
import { type Analysis, cellCount, freshBudget } from './odds.ts';
import { neighboursOn } from '../rules/position.ts';
import { type Budget, type Tally, tallyOutcomes } from './tally.ts';

/** A cell to open when none is known to be safe, and the ground for choosing it. */
export type Guess = { readonly cell: number } & (
  | { readonly ground: 'safest' | 'coin toss' }
  | { readonly ground: 'ending'; readonly wins: number; readonly layouts: number }
  | { readonly ground: 'look ahead'; readonly progress: number }
);

/** How much a guess gains, as a share, by surely leading to a safe cell. */
const progressBonus = 0.05;
/** The weight of the second safest cell in the safety of a next guess: it is good to have a choice. */
const runnerUpWeight = 0.2;
const mostCandidates = 40;
const mostLooseCandidates = 20;

/** One of two cells with one mine, which no number will ever tell apart. Its own number is better had now than later. */
function coinToss({ position, regions, chances }: Analysis): number | undefined {
  const around = neighboursOn(position);
  const couldTell = (one: number, other: number): boolean =>
    around[one].some((cell) => cell !== other && chances[cell] < 1 && !around[other].includes(cell));
  for (const { constraints } of regions) {
    for (const { cells, need } of constraints) {
      if (cells.length === 2 && need === 1 && !couldTell(cells[0], cells[1]) && !couldTell(cells[1], cells[0]))
        return cells[0];
    }
  }
  return undefined;
}

/** The safest cells. Of those that touch no number, only the few that are likeliest to show a useful one. */
function candidates({ position, unsure, chances, logic }: Analysis, regionOf: Map<number, number>): number[] {
  const around = neighboursOn(position);
  const strangers = (cell: number): number =>
    around[cell].reduce((sum, other) => sum + (regionOf.has(other) ? 0.3 : logic.marks[other] ? 0 : 1), 0);
  const loose = unsure
    .filter((cell) => !regionOf.has(cell))
    .map((cell) => ({ cell, rank: strangers(cell) }))
    .filter(({ rank }) => rank < 8)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, mostLooseCandidates);
  return [...regionOf.keys(), ...loose.map(({ cell }) => cell)]
    .filter((cell) => chances[cell] < 1)
    .sort((a, b) => chances[a] - chances[b])
    .slice(0, mostCandidates);
}

/** The chance of living through the move after opening a cell. */
function nextSafety(tallies: Tally[], { chances, looseChance }: Layouts, loose: number, opened: number): number {
  let lowest = loose > 0 ? looseChance : 1;
  let second = loose > 1 ? looseChance : 1;
  tallies.forEach(({ clusters }, index) =>
    clusters.forEach(({ cells }, at) => {
      const chance = chances[index][at];
      if (chance >= second || cells[0] === opened) return;
      second = cells.length > 1 ? chance : Math.max(chance, lowest);
      lowest = Math.min(chance, lowest);
    }),
  );
  return lowest === 0 || lowest === 1 ? 1 : 1 - lowest - runnerUpWeight * (second - lowest);
}

/** Tries each number that a cell could show. Undefined if it can show only one, and so would tell nothing. */
function lookAhead(
  analysis: Analysis,
  cell: number,
  regionOf: Map<number, number>,
  budget: Budget,
): { score: number; progress: number } | undefined {
  const { regions, unsure, mines, logic, logWays } = analysis;
  const around = logic.unsureAround(cell);
  const touched = new Set([cell, ...around].map((one) => regionOf.get(one)));
  const constraints = regions.filter((_, index) => touched.has(index)).flatMap((region) => region.constraints);
  const untouched = regions.filter((_, index) => !touched.has(index)).map((region) => region.tally);
  let outcomes = 0;
  let safety = 0;
  let progress = 0;
  for (const outcome of tallyOutcomes(constraints, cell, around, budget) ?? []) {
    const tallies = [...untouched, outcome];
    const loose = unsure.length - cellCount(tallies);
    const layouts = combine(tallies, loose, mines, budget);
    if (!layouts) return undefined;
    if (layouts.logWays === -Infinity) continue;
    const chance = Math.exp(layouts.logWays - logWays);
    const next = nextSafety(tallies, layouts, loose, cell);
    outcomes++;
    safety += chance * next;
    if (next === 1) progress += chance;
  }
  return outcomes > 1 ? { score: safety * (1 + progressBonus * progress), progress } : undefined;
}

/** Chooses for the chance of winning the game, which is not always the safest cell. */
export function chooseGuess(analysis: Analysis): Guess {
  const { chances, regions, unsure, exact } = analysis;
  const safest = unsure.reduce((best, cell) => (chances[cell] < chances[best] ? cell : best));
  let guess: Guess = { cell: safest, ground: 'safest' };
  if (!exact) return guess;
  const toss = coinToss(analysis);
  if (toss !== undefined) return { cell: toss, ground: 'coin toss' };
  const ending = solveEnding(analysis);
  if (ending) return { ...ending, ground: 'ending' };

  const regionOf = new Map<number, number>();
  regions.forEach(({ tally }, index) =>
    tally.clusters.forEach(({ cells }) => cells.forEach((cell) => regionOf.set(cell, index))),
  );
  const budget = freshBudget();
  let best = 0;
  for (const cell of candidates(analysis, regionOf)) {
    const safety = 1 - chances[cell];
    if (safety * (1 + progressBonus * safety) <= best) break;
    const outlook = lookAhead(analysis, cell, regionOf, budget);
    if (!outlook || outlook.score <= best + 1e-12) continue;
    best = outlook.score;
    guess = { cell, ground: 'look ahead', progress: outlook.progress };
  }
  return guess;
}
