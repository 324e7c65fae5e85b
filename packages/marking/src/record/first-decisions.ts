// Decisions in their first form: one for each student's key, with no marker and no time.
import * as v from 'valibot';
import { withId } from './decide.ts';
import { rosterOf } from './roster.ts';
import type { ClassRecord, Entry, StudentChange } from './types.ts';

/** `version` is a hash of the main file that was looked at. */
export interface FirstDecision {
  readonly marks: Readonly<Partial<Record<string, number>>>;
  readonly comment: string;
  readonly version: string;
}

export const firstDecisionSchema: v.GenericSchema<unknown, FirstDecision> = v.object({
  marks: v.record(v.string(), v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)))),
  comment: v.string(),
  version: v.string(),
});

/** The same decisions always give the same entries, so reading them twice adds nothing. */
export function entriesOfFirstForm(
  record: ClassRecord,
  decisionOf: (key: string) => FirstDecision | undefined,
): Entry[] {
  return rosterOf(record).flatMap(({ key, versions }) => {
    const decision = decisionOf(key);
    if (!decision) return [];
    const { marks, comment, version: saw } = decision;
    const changes = Object.entries(marks).flatMap(([of, value]): StudentChange[] =>
      value === undefined ? [] : [{ kind: 'mark', of, value }],
    );
    if (comment !== '') changes.push({ kind: 'comment', value: comment });
    return changes.map((change) => withId({ ...change, by: '', at: 0, replaces: [], version: versions[0].id, saw }));
  });
}
