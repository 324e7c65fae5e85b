import * as v from 'valibot';
import { markingSchema, rubricSchema } from '../class/schema.ts';
import { identitySchema } from '../download/index.ts';
import type { ClassRecord, Entry, Result } from './types.ts';

const text = v.string();
const maybeText = v.optional(text);
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const turned = { id: text, turn: count };
const storedFiles = v.array(v.tuple([text, v.pipe(text, v.regex(/^[\w+/]*=*$/))]));

const signed = { id: text, by: text, at: count, replaces: v.array(text) };
const ofStudent = { ...signed, version: text, saw: text };
const bankComment = v.object({ text, deduction: amount, criterion: maybeText });
const lateRule = v.object({
  percent: amount,
  per: v.picklist(['once', 'day']),
  most: v.optional(amount),
  due: maybeText,
});
const member = v.object({ name: text, number: v.nullish(text), downloadId: v.nullish(text), version: maybeText });

/** A decision, as it is stored. */
export const entrySchema: v.GenericSchema<unknown, Entry> = v.variant('kind', [
  v.object({ ...signed, kind: v.literal('bank'), of: text, value: v.nullable(bankComment) }),
  v.object({ ...signed, kind: v.literal('waive'), of: text, value: v.boolean() }),
  v.object({ ...signed, kind: v.literal('lateRule'), value: v.nullable(lateRule) }),
  v.object({ ...ofStudent, kind: v.literal('mark'), of: text, value: v.nullable(amount) }),
  v.object({ ...ofStudent, kind: v.literal('verdict'), of: text, value: v.nullable(v.boolean()) }),
  v.object({ ...ofStudent, kind: v.literal('comment'), value: text }),
  v.object({ ...ofStudent, kind: v.literal('apply'), of: text, value: v.boolean() }),
  v.object({ ...ofStudent, kind: v.literal('note'), of: text, value: v.nullable(v.object({ line: count, text })) }),
  v.object({ ...ofStudent, kind: v.literal('daysLate'), value: v.nullable(amount) }),
  v.object({ ...ofStudent, kind: v.literal('members'), value: v.array(member) }),
  v.object({ ...ofStudent, kind: v.literal('marker'), value: v.nullable(text) }),
  v.object({ ...ofStudent, kind: v.literal('confirm'), value: text }),
]);

const program = v.object({
  main: text,
  files: v.array(v.tuple([text, text])),
  encoding: maybeText,
  isPartial: v.optional(v.boolean()),
});

const result: v.GenericSchema<unknown, Result> = v.object({
  ...turned,
  setting: text,
  release: maybeText,
  marking: markingSchema,
});

/** A result from its JSON, or undefined if that is damaged or cut short. */
export function readResult(json: string): Result | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), result), json);
  return read.success ? read.output : undefined;
}

/** A class, as it is stored. */
export const recordSchema: v.GenericSchema<unknown, ClassRecord> = v.object({
  title: maybeText,
  ids: v.array(text),
  settings: v.array(
    v.object({
      ...turned,
      assignment: v.optional(v.union([text, storedFiles])),
      rubric: rubricSchema,
      template: maybeText,
      given: v.optional(storedFiles),
      starter: maybeText,
      hasModelPicture: v.optional(v.boolean()),
      python: v.optional(v.picklist([2, 3])),
    }),
  ),
  versions: v.array(
    v.object({
      ...turned,
      since: count,
      identity: identitySchema,
      warnings: v.array(text),
      program: v.union([text, program]),
      digest: text,
    }),
  ),
  files: storedFiles,
  results: v.array(result),
  entries: v.array(entrySchema),
});
