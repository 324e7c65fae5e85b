// The checks of the `tortoise` assignment: its list functions, and its animation, played by key and click.
import type { CheckSet } from '@tortile/marking';
import { tortoiseInserts } from './inserting.ts';
import { listChecks } from './lists.ts';
import { tortoiseDraws, tortoiseListing, tortoiseSteps } from './running.ts';

/** The checks that an assignment names as `tortoise/lookAndSay` and the like. */
export const tortoiseChecks: CheckSet = {
  checks: { ...listChecks, tortoiseDraws, tortoiseSteps, tortoiseListing, tortoiseInserts },
};
