import type { AnyCheck } from '../check.ts';
import { runs } from './runs.ts';

/** The checks that any assignment can `use`. */
export const commonChecks: Readonly<Record<string, AnyCheck>> = { runs };

/** The kind of a check that has no `use`. */
export function kindOfWritten(_keys: Readonly<Record<string, unknown>>): AnyCheck {
  return runs;
}
