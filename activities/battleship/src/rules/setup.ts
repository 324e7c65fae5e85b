import { InputError } from '@tortile/core';
import { createRandom, refuseWith, seatingEntries, type Strength, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import {
  battleshipLimits,
  type Berth,
  classicSea,
  fleetProblem,
  layoutProblem,
  randomLayout,
  type Sea,
  type Square,
} from './fleet.ts';

/** What is chosen before a game. A `person` is a second player at the same device. */
export interface BattleshipOptions extends Sea {
  readonly opponent: Strength | 'person';
}

/** Each side is dealt a layout. The computer keeps its own, and a person may change theirs. */
export interface BattleshipSetup extends BattleshipOptions {
  readonly layouts: readonly [readonly Berth[], readonly Berth[]];
}

/** `ready` ends a player's placing, and also lifts the cover when the device has been passed on. */
export type BattleshipAction =
  | { readonly type: 'arrange'; readonly ships: readonly Berth[] }
  | { readonly type: 'ready' }
  | ({ readonly type: 'fire' } & Square);

const { leastSide, mostSide, ships: mostShips, length: mostLength } = battleshipLimits;

function side(name: string): v.GenericSchema<number> {
  return wholeSchema(
    leastSide,
    mostSide,
    `a sea has from ${leastSide} to ${mostSide} ${name}. Choose a whole number in that range.`,
  );
}

/** The list is checked as a whole, so that the message counts ships from 1 and gives no index. */
function lengthsProblem(lengths: readonly unknown[]): string | undefined {
  if (lengths.length < 1 || lengths.length > mostShips)
    return `a fleet has from 1 to ${mostShips} ships. Add or remove some.`;
  const wrong = lengths.findIndex((length) => !v.is(wholeSchema(1, mostLength), length));
  return wrong < 0 ? undefined : `the length of ship ${wrong + 1} must be a whole number from 1 to ${mostLength}.`;
}

const fleetSchema = v.pipe(
  v.array(v.custom<number>(() => true)),
  refuseWith((lengths) => lengthsProblem(lengths)),
);

const optionEntries = {
  opponent: seatingEntries().opponent,
  rows: v.optional(side('rows'), classicSea.rows),
  cols: v.optional(side('columns'), classicSea.cols),
  fleet: v.optional(fleetSchema, () => [...classicSea.fleet]),
};

const square = { row: wholeSchema(-1000, 1000), col: wholeSchema(-1000, 1000) };
const layout = v.pipe(v.array(v.object({ ...square, upright: v.boolean() })), v.maxLength(mostShips));

function setupProblem(setup: BattleshipSetup): string | undefined {
  return fleetProblem(setup) ?? layoutProblem(setup, setup.layouts[0]) ?? layoutProblem(setup, setup.layouts[1]);
}

export const optionsSchema: v.GenericSchema<unknown, BattleshipOptions> = v.object(optionEntries);

export const setupSchema: v.GenericSchema<unknown, BattleshipSetup> = v.pipe(
  v.object({ ...optionEntries, layouts: v.tuple([layout, layout]) }),
  refuseWith((setup) => setupProblem(setup)),
);

export const actionSchema: v.GenericSchema<unknown, BattleshipAction> = v.variant('type', [
  v.object({ type: v.literal('arrange'), ships: layout }),
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('fire'), ...square }),
]);

export function deal(options: BattleshipOptions, seed: string): BattleshipSetup {
  const problem = fleetProblem(options);
  if (problem) throw new InputError(problem);
  const sea = { ...options, fleet: options.fleet.toSorted((a, b) => b - a) };
  const dealTo = (seat: number): Berth[] => randomLayout(sea, createRandom(`${seed}/${seat}`));
  return { ...sea, layouts: [dealTo(0), dealTo(1)] };
}
