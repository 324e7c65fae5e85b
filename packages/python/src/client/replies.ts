// What the realm sends. A program could have written any of it, so all of it is checked, as a scene file would be.
import * as v from 'valibot';
import type { PythonValue } from '../driver.ts';
import { colourSchema } from '../items.ts';
import type { Value } from '../run.ts';

type Typed = v.GenericSchema & { readonly entries: { readonly type: { readonly literal: string } } };

/** As `v.variant('type', …)`, which is slow with many options: it words an issue for each that it passes over. */
function byType<Option extends Typed>(options: readonly Option[]): v.GenericSchema<unknown, v.InferOutput<Option>> {
  const found = new Map<unknown, Option>(options.map((option) => [option.entries.type.literal, option]));
  return v.lazy((input) => found.get((input as { type?: unknown } | null)?.type) ?? v.never());
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const ms = v.pipe(
  v.number(),
  v.minValue(0),
  v.transform((value) => Math.min(value, 1e12)),
);
const pose = v.object({ x: finite, y: finite, angle: finite });
const place = { file: v.string(), line: count };

const error = v.object({
  type: v.string(),
  message: v.string(),
  file: v.string(),
  line: v.nullable(count),
  column: v.optional(count),
  stack: v.array(v.object({ ...place, name: v.string() })),
});

const dialog = v.object({
  kind: v.picklist(['text', 'number', 'message']),
  title: v.string(),
  message: v.string(),
  answer: v.nullable(v.string()),
});

const question = v.object({
  type: v.literal('ask'),
  kind: v.picklist(['input', 'text', 'number', 'message']),
  title: v.string(),
  prompt: v.string(),
  initial: v.string(),
  buttons: v.array(v.string()),
});

/** How many looks a realm may have kept at one time. */
const mostLooks = 256;
const look = v.pipe(count, v.maxValue(mostLooks - 1));

const parts = v.array(v.lazy(() => typed));

const typed: v.GenericSchema<PythonValue> = v.union([
  v.object({ int: v.pipe(v.string(), v.regex(/^-?\d+$/)) }),
  v.string(),
  v.null(),
  v.boolean(),
  v.object({ list: parts }),
  v.object({ tuple: parts }),
  v.object({ float: v.string() }),
  v.object({ set: parts }),
  v.object({ dict: v.array(v.tuple([parts.item, parts.item])) }),
  v.object({ object: v.string() }),
]);

/** Items and widgets are checked by their own schemas, once events.ts has unpacked them. */
const sentEvent = byType([
  v.object({ type: v.literal('set'), id: count, canvas: count, item: v.unknown(), look: v.optional(look) }),
  /** Sets an item that is like the last to have been sent with this `look`, but for its coordinates. */
  v.object({ type: v.literal('place'), id: count, look, coords: v.string() }),
  v.object({ type: v.literal('extend'), id: count, coords: v.string() }),
  ...(['raise', 'lower', 'remove'] as const).map((type) => v.object({ type: v.literal(type), id: count })),
  v.object({
    type: v.literal('step'),
    line: count,
    /** How many of the last step's calls go on, unless all do, and the file, line and name of each new one. */
    kept: v.optional(count),
    calls: v.optional(v.array(v.tuple([v.string(), count, v.string()]))),
    /** The variables that changed: the depth of the call, the name, the type and the value. One with no type is gone. */
    changes: v.optional(v.array(v.tuple([count, v.string(), v.string(), v.string()]))),
  }),
  v.object({
    type: v.literal('window'),
    window: count,
    title: v.string(),
    canvas: v.optional(count),
    /** The ids of all that show, of which the first is the window's own, and those of them that have changed. */
    order: v.array(count),
    widgets: v.array(v.unknown()),
  }),
  v.object({ type: v.literal('close'), window: count }),
  v.object({ type: v.literal('picture'), id: count, data: v.string() }),
  v.object({
    type: v.literal('glide'),
    turtle: count,
    from: pose,
    to: pose,
    ms,
    pen: v.optional(v.object({ colour: colourSchema, width: v.pipe(count, v.maxValue(1e9)) })),
  }),
  v.object({ type: v.literal('frame'), ms }),
  v.object({ type: v.literal('still'), use: v.picklist(['snap', 'film', 'early']), ms }),
  v.object({ type: v.literal('pose'), turtle: count, x: finite, y: finite, heading: finite, isDown: v.boolean() }),
  v.object({ type: v.literal('print'), text: v.string(), isEcho: v.optional(v.boolean()) }),
  question,
  v.object({ type: v.literal('error'), error }),
  v.object({ type: v.literal('dialog'), dialog }),
  v.object({
    type: v.literal('moment'),
    state: v.picklist(['waiting', 'asking', 'ended']),
    ms,
    question: v.optional(question),
    returned: v.optional(typed),
  }),
  v.object({ type: v.literal('unsupported') }),
  v.object({ type: v.literal('traceFull') }),
  v.object({
    type: v.literal('listening'),
    keys: v.array(v.string()),
    pointer: v.boolean(),
    hasRightClick: v.optional(v.boolean()),
    hint: v.optional(v.string()),
  }),
]);

const value: v.GenericSchema<Value> = v.union([
  v.null(),
  v.boolean(),
  v.number(),
  v.string(),
  v.array(v.lazy(() => value)),
  v.object({ repr: v.string() }),
]);

const reply = byType([
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('events'), events: v.array(sentEvent) }),
  /** The interpreter was in no state to report. */
  v.object({ type: v.literal('broken'), interruption: v.string() }),
  v.object({
    type: v.literal('result'),
    started: v.boolean(),
    output: v.string(),
    stopped: v.nullable(v.picklist(['time', 'memory', 'points', 'output'])),
    error: v.nullable(error),
    errors: v.array(error),
    dialogs: v.array(dialog),
    isEndless: v.boolean(),
    /** When it ended, in its film. */
    ms,
    warnings: v.array(v.object({ ...place, message: v.string() })),
    imports: v.array(v.object({ module: v.string(), ...place })),
    call: v.nullable(v.object({ line: v.nullable(count), returned: v.boolean() })),
    values: v.record(v.string(), value),
  }),
]);

/** A message from the realm. */
export type Reply = v.InferOutput<typeof reply>;

/** An event as the realm sends it. */
export type SentEvent = v.InferOutput<typeof sentEvent>;

/** Reads a message, or gives undefined if it is not one of ours. */
export function readReply(text: string): Reply | undefined {
  try {
    return v.parse(reply, JSON.parse(text), { abortEarly: true });
  } catch {
    return undefined;
  }
}
