import type { AnyCheck } from '../check.ts';
import { avoids } from './avoids.ts';
import { expects } from './expects.ts';
import { keepsTemplate } from './keeps-template.ts';
import { ownCheck } from './own.ts';
import { includes, plays, survives } from './plays.ts';
import { runs } from './runs.ts';

/** The checks that any assignment can `use`. */
export const commonChecks: Readonly<Record<string, AnyCheck>> = {
  runs,
  avoids,
  keepsTemplate,
  includes,
  plays,
  survives,
};

/** The kinds of check that have no `use`. */
export const writtenChecks: readonly AnyCheck[] = [expects, ownCheck];

export function kindOfWritten(keys: Readonly<Record<string, unknown>>): AnyCheck {
  return 'python' in keys ? ownCheck : expects;
}
