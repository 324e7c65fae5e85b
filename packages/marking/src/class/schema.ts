// The stored forms of a rubric and of a student's results.
import { itemSchema, widgetSchema } from '@tortile/python';
import * as v from 'valibot';
import { type Marking, openCauses } from '../marks/results.ts';
import type { Rubric } from '../marks/rubric.ts';

const number = v.pipe(v.number(), v.finite());
const amount = v.pipe(number, v.minValue(0));
const strings = v.array(v.string());
const maybeText = v.optional(v.string());
const maybeTrue = v.optional(v.boolean());
const id = v.pipe(
  v.string(),
  v.check((word) => !(word in Object.prototype)),
);
const box = v.object({ x: number, y: number, width: number, height: number });
const figure = v.object({
  caption: v.string(),
  view: box,
  background: v.string(),
  runs: v.array(number),
  window: v.optional(
    v.object({
      corner: v.object({ x: number, y: number }),
      canvas: v.optional(number),
      widgets: v.array(widgetSchema),
    }),
  ),
  fault: v.optional(v.array(number)),
  guides: v.optional(v.array(box)),
  isFaulty: maybeTrue,
});
const pictures = {
  figures: v.optional(v.array(figure)),
  film: v.optional(v.object({ caption: v.string(), frames: v.array(v.object({ figure, ms: amount })) })),
};
const outcome = {
  passed: v.nullable(v.boolean()),
  detail: v.string(),
  cause: v.optional(v.picklist(openCauses)),
  share: v.optional(amount),
  isFree: maybeTrue,
  did: maybeText,
  expected: maybeText,
  came: maybeText,
  line: v.optional(number),
  ...pictures,
};
const verdict = v.object({
  ...outcome,
  cases: v.optional(v.array(v.object({ ...outcome, weight: v.optional(amount) }))),
  fingerprint: maybeText,
});
const marking = v.object({
  python: v.nullable(v.picklist([2, 3])),
  checks: v.record(v.string(), verdict),
  warnings: strings,
  overtime: v.optional(v.object({ limit: v.picklist(['run', 'session']), seconds: number, isSlow: v.boolean() })),
  main: v.string(),
  source: v.string(),
  digest: maybeText,
  uncommented: v.array(v.object({ from: number, to: number })),
  items: v.array(itemSchema),
  cover: v.optional(figure),
  exhibits: v.array(
    v.object({ title: v.string(), place: v.picklist(['top', 'appendix']), text: maybeText, ...pictures }),
  ),
});
const checks = v.array(
  v.object({ id, title: v.string(), weight: amount, needs: v.optional(strings), partOf: maybeText, hidden: maybeTrue }),
);

/** A rubric, as it is stored. */
export const rubricSchema: v.GenericSchema<unknown, Rubric> = v.object({
  title: v.string(),
  criteria: v.array(
    v.object({ id, title: v.string(), marks: amount, bonus: maybeTrue, byEye: maybeTrue, note: maybeText, checks }),
  ),
  flags: checks,
});

/** One version's results, as they are stored. */
export const markingSchema: v.GenericSchema<unknown, Marking> = marking;
