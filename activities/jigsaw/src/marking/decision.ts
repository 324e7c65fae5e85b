import * as v from 'valibot';
import { criteria, criterionIds, type Decision } from './types.ts';

/** A marker's decision, as it is stored. */
export const decisionSchema: v.GenericSchema<unknown, Decision> = v.object({
  marks: v.object(
    Object.fromEntries(
      criterionIds.map((id) => [
        id,
        v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(criteria[id].most as number))),
      ]),
    ),
  ),
  comment: v.string(),
  version: v.string(),
});
