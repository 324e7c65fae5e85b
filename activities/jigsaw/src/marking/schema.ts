import type { Item } from '@tortile/python';
import * as v from 'valibot';
import { checkIds, criterionIds, type Identity, type MarkedStudent } from './types.ts';

const number = v.pipe(v.number(), v.finite());
const strings = v.array(v.string());
const box = v.object({ x: number, y: number, width: number, height: number });
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const coords = v.array(number);
const item: v.GenericSchema<unknown, Item> = v.variant('type', [
  v.object({ type: v.literal('line'), coords, colour, width: number }),
  v.object({
    type: v.literal('polygon'),
    coords,
    fill: v.optional(colour),
    outline: v.optional(colour),
    width: number,
  }),
  v.object({ type: v.literal('image'), ...box.entries, source: v.string() }),
  v.object({
    ...{ type: v.literal('text'), x: number, y: number, text: v.string(), colour, size: number },
    ...{
      align: v.picklist(['left', 'centre', 'right']),
      bold: v.boolean(),
      italic: v.boolean(),
      underline: v.boolean(),
    },
  }),
]);
const figure = v.object({
  caption: v.string(),
  view: box,
  runs: v.array(number),
  fault: v.optional(v.array(number)),
  guides: v.optional(v.array(box)),
});
const result = v.object({
  passed: v.nullable(v.boolean()),
  detail: v.string(),
  line: v.optional(number),
  figures: v.optional(v.array(figure)),
});
const identity = {
  key: v.string(),
  name: v.string(),
  number: v.nullable(v.string()),
  downloadId: v.nullable(v.string()),
  late: v.nullable(v.boolean()),
  file: v.string(),
  folder: v.string(),
  flags: strings,
} satisfies Record<keyof Identity, v.GenericSchema>;
/** A marked student, as a document holds one. */
export const studentSchema: v.GenericSchema<unknown, MarkedStudent> = v.object({
  ...identity,
  python: v.nullable(v.picklist([2, 3])),
  checks: v.object(v.entriesFromList([...checkIds], result)),
  marks: v.object(v.entriesFromList([...criterionIds], v.nullable(number))),
  warnings: strings,
  main: v.string(),
  source: v.string(),
  uncommented: v.array(v.object({ from: number, to: number })),
  background: colour,
  items: v.array(item),
  solved: v.optional(figure),
  pieces: v.array(figure),
  sets: v.array(v.object({ name: v.string(), figure, isFaulty: v.boolean() })),
});

export const identitySchema: v.GenericSchema<unknown, Identity> = v.object(identity);
