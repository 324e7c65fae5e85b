import { type Drawing, itemSchema, type PythonValue, widgetSchema } from '@tortile/python';
import * as v from 'valibot';
import type { StoredFiles } from '../record/types.ts';

/** What the model did in one case, as far as `likeModel` asks. */
export interface ModelAnswer {
  readonly returns?: { readonly value: PythonValue };
  readonly prints?: string;
  readonly picture?: { readonly drawing: Drawing; readonly setsBackground: boolean };
}

/** All that students are given of an assignment. It is plain JSON, with no source of the model's and no hidden check. */
export interface Handout {
  /** The keys of its assignment file. */
  readonly keys: Readonly<Record<string, unknown>>;
  /** The template and `checks.py`, by name. */
  readonly texts: Readonly<Record<string, string>>;
  /** The files that every program sees. */
  readonly given: StoredFiles;
  /** By each check's id, one for each case. */
  readonly answers: Readonly<Record<string, readonly ModelAnswer[]>>;
  /** How many checks it leaves out. */
  readonly withheld: number;
}

const number = v.pipe(v.number(), v.finite());
const values = v.array(v.lazy(() => value));
const value: v.GenericSchema<PythonValue> = v.union([
  v.null(),
  v.boolean(),
  v.string(),
  v.object({ int: v.string() }),
  v.object({ float: v.string() }),
  v.object({ list: values }),
  v.object({ tuple: values }),
  v.object({ set: values }),
  v.object({ dict: v.array(v.tuple([v.lazy(() => value), v.lazy(() => value)])) }),
]);
const drawing = v.object({
  width: number,
  height: number,
  background: v.string(),
  title: v.string(),
  centre: v.object({ x: number, y: number }),
  canvas: v.optional(number),
  widgets: v.optional(v.array(widgetSchema)),
  items: v.array(itemSchema),
});

export const answerSchema: v.GenericSchema<unknown, ModelAnswer> = v.object({
  returns: v.optional(v.object({ value })),
  prints: v.optional(v.string()),
  picture: v.optional(v.object({ drawing, setsBackground: v.boolean() })),
});

export const storedFilesSchema: v.GenericSchema<unknown, StoredFiles> = v.array(
  v.tuple([v.string(), v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]*={0,2}$/))]),
);

export const handoutSchema: v.GenericSchema<unknown, Handout> = v.object({
  keys: v.record(v.string(), v.unknown()),
  texts: v.record(v.string(), v.string()),
  given: storedFilesSchema,
  answers: v.record(v.string(), v.array(answerSchema)),
  withheld: number,
});
