import { InputError } from '@tortile/core';
import { combine } from './combine.ts';
import { estimate } from './estimate.ts';
import { type Constraint, Logic, mine, unsure } from '../rules/logic.ts';
import { cellsWhere, covered, mostCells, neighboursOn, type Position } from '../rules/position.ts';
import { regionsOf } from './regions.ts';
import { type Budget, type Tally, tally } from './tally.ts';

/** The chance of a mine in each cell, where every layout that fits the numbers is as likely as any other. */
export interface Odds {
  /** 0 for an open cell. Exactly 0 or 1 only for a cell that is proved. */
  readonly chances: readonly number[];
  /** False if counting would have taken too long, and the chances between 0 and 1 are estimates. */
  readonly exact: boolean;
}

/** Numbers that share cells, and their layouts. */
export interface Region {
  readonly constraints: readonly Constraint[];
  readonly tally: Tally;
}

/** The odds, and the working behind them. */
export interface Analysis extends Odds {
  readonly position: Position;
  readonly logic: Logic;
  /** The cells that the logic left open, and how many mines they hold. */
  readonly unsure: readonly number[];
  readonly mines: number;
  /** Empty where the chances are estimates. */
  readonly regions: readonly Region[];
  readonly logWays: number;
}

/** Some tens of milliseconds of counting. */
export const freshBudget = (): Budget => ({ steps: 100_000 });

export const cellCount = (tallies: readonly Tally[]): number =>
  tallies.reduce((sum, { clusters }) => clusters.reduce((count, { cells }) => count + cells.length, sum), 0);

/** Counts the layouts of `mines` among `cells` that fit some constraints, and writes each cell's chance. */
export function count(
  chances: number[],
  constraints: readonly Constraint[],
  cells: readonly number[],
  mines: number,
  budget: Budget,
): Pick<Analysis, 'regions' | 'logWays'> | undefined {
  const regions: Region[] = [];
  for (const region of regionsOf(constraints)) {
    const counted = tally(region, budget);
    if (!counted) return undefined;
    regions.push({ constraints: region, tally: counted });
  }
  const tallies = regions.map((region) => region.tally);
  const layouts = combine(tallies, cells.length - cellCount(tallies), mines, budget);
  if (!layouts) return undefined;
  if (layouts.logWays === -Infinity) throw impossible();
  for (const cell of cells) chances[cell] = layouts.looseChance;
  tallies.forEach(({ clusters }, index) =>
    clusters.forEach((cluster, at) => cluster.cells.forEach((cell) => (chances[cell] = layouts.chances[index][at]))),
  );
  return { regions, logWays: layouts.logWays };
}

const impossible = (): InputError =>
  new InputError('no layout of mines fits these numbers. Check them, and the count of mines.');

/** Draws every conclusion that pairs of numbers allow, and says whether there was one. */
function usePairs(logic: Logic): boolean {
  if (!logic.usePair()) return false;
  while (logic.useSingles().usePair());
  return true;
}

/** On a board of more cells, pairs are used before counting, so that a count that fails is not run twice. */
const largeBoard = 1000;

export function analyse(
  position: Position,
  logic: Logic = new Logic(position),
  budget: Budget = freshBudget(),
): Analysis {
  const { marks } = logic.useSingles();
  if (position.cells.length > largeBoard) usePairs(logic);
  const cells = cellsWhere(marks, (mark) => mark === unsure);
  const chances = position.cells.map((_, cell) => Number(marks[cell] === mine));
  const mines = chances.reduce((left, chance) => left - chance, position.mines);
  const constraints = logic.constraints();
  const counted = count(chances, constraints, cells, mines, budget);
  const known = { position, logic, chances, unsure: cells, mines };
  if (counted) return { ...known, exact: true, regions: counted.regions, logWays: counted.logWays };
  if (usePairs(logic)) return analyse(position, logic);
  estimate(chances, constraints, cells, mines);
  return { ...known, exact: false, regions: [], logWays: Infinity };
}

/** The covered cells that cannot be mines. */
export const safeCells = ({ position, chances }: Analysis): number[] =>
  cellsWhere(chances, (chance, cell) => chance === 0 && position.cells[cell] === covered);

/**
 * The chance of a mine in every cell. Throws an `InputError` if no layout fits the numbers.
 *
 *     mineOdds({ rows: 2, cols: 2, mines: 1, cells: [1, -1, -1, -1] }).chances; // [0, 1/3, 1/3, 1/3]
 */
export function mineOdds(position: Position): Odds {
  const { rows, cols, cells } = position;
  if (cells.length !== rows * cols || cells.length > mostCells)
    throw new InputError('a position needs one value for each cell, and has at most 10,000 cells.');
  const { chances, exact } = analyse(position);
  const around = neighboursOn(position);
  const isBroken = (number: number, cell: number): boolean =>
    number !== covered && Math.abs(around[cell].reduce((left, other) => left - chances[other], number)) > 1e-6;
  if (exact && cells.some(isBroken)) throw impossible();
  return { chances, exact };
}
