// What the realm sends. A program could have written any of it, so all of it is checked, as a scene file would be.
import * as v from 'valibot';
import type { DrawEvent, Item } from '../drawing.ts';
import type { Value } from '../run.ts';
import type { PackedProgram } from './program.ts';

const farthest = 1e12;

/** Numbers come as the base64 of doubles. A point that is not finite is left out, as nothing can be drawn to it. */
function readCoords(base64: string): number[] {
  const binary = atob(base64);
  const view = new DataView(scratch);
  const coords: number[] = [];
  for (let at = 0; at + 16 <= binary.length; at += 16) {
    for (let byte = 0; byte < 16; byte++) view.setUint8(byte, binary.charCodeAt(at + byte));
    const x = view.getFloat64(0, true);
    const y = view.getFloat64(8, true);
    // Adding 0 makes −0 into 0.
    if (Math.abs(x) < farthest && Math.abs(y) < farthest)
      coords.push(Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0);
  }
  return coords;
}

const scratch = new ArrayBuffer(16);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.minValue(0),
    v.transform((value) => Math.min(value, most)),
  );
const side = v.pipe(count, v.minValue(1), v.maxValue(32_767));
const colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/));
const paint = v.nullish(colour);
const coords = v.pipe(v.string(), v.transform(readCoords));
const point = { x: finite, y: finite };
const pose = v.object({ ...point, angle: finite });
const width = upTo(100_000);
const placed = {
  coords,
  line: v.optional(count),
  file: v.optional(v.string()),
  inCall: v.optional(v.literal(true)),
  turtle: v.optional(count),
};

const sentItem = v.variant('type', [
  v.object({ type: v.literal('line'), ...placed, colour: paint, width }),
  v.object({ type: v.literal('polygon'), ...placed, fill: paint, outline: paint, width }),
  v.object({
    type: v.literal('text'),
    ...placed,
    text: v.string(),
    colour: paint,
    align: v.picklist(['left', 'centre', 'right']),
    size: upTo(10_000),
    bold: v.boolean(),
    italic: v.boolean(),
    underline: v.boolean(),
    angle: v.optional(finite),
  }),
  v.object({ type: v.literal('image'), ...placed, path: v.string() }),
]);

const variable = v.object({ name: v.string(), type: v.string(), value: v.string() });

const sentEvent = v.variant('type', [
  v.object({ type: v.literal('set'), id: count, item: v.nullable(sentItem) }),
  v.object({ type: v.literal('extend'), id: count, coords }),
  v.object({ type: v.picklist(['raise', 'lower', 'remove']), id: count }),
  v.object({
    type: v.literal('step'),
    line: count,
    /** How many of the last step's calls go on, unless all do, and the calls that have begun since. */
    kept: v.optional(count),
    calls: v.optional(v.array(v.object({ file: v.string(), line: count, name: v.string() }))),
    /** The variables that changed, by the depth of their call. One with no type is gone. */
    changes: v.optional(v.array(v.object({ depth: count, ...variable.entries }))),
  }),
  v.object({
    type: v.literal('window'),
    window: v.object({ width: side, height: side, background: colour, title: v.string(), centre: v.object(point) }),
  }),
  v.object({
    type: v.literal('glide'),
    turtle: count,
    from: pose,
    to: pose,
    ms: upTo(1e9),
    pen: v.optional(v.object({ colour, width })),
  }),
  v.object({ type: v.literal('frame'), ms: upTo(1e9) }),
  v.object({ type: v.literal('pose'), turtle: count, x: finite, y: finite, heading: finite, isDown: v.boolean() }),
  v.object({ type: v.literal('print'), text: v.string() }),
  v.object({
    type: v.literal('ask'),
    kind: v.picklist(['input', 'text', 'number']),
    title: v.string(),
    prompt: v.string(),
    initial: v.string(),
  }),
  v.object({ type: v.literal('traceFull') }),
  v.object({ type: v.literal('listening'), keys: v.array(v.string()), pointer: v.boolean() }),
]);

const value: v.GenericSchema<Value> = v.lazy(() =>
  v.union([v.null(), v.boolean(), v.number(), v.string(), v.array(value), v.object({ repr: v.string() })]),
);
const place = { file: v.string(), line: count };

const reply = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('events'), events: v.array(sentEvent) }),
  /** The interpreter was in no state to report. */
  v.object({ type: v.literal('broken'), interruption: v.string() }),
  v.object({
    type: v.literal('result'),
    started: v.boolean(),
    output: v.string(),
    stopped: v.nullable(v.picklist(['time', 'memory', 'points', 'output'])),
    error: v.nullable(
      v.object({
        type: v.string(),
        message: v.string(),
        file: v.string(),
        line: v.nullable(count),
        column: v.optional(count),
        stack: v.array(v.object({ ...place, name: v.string() })),
      }),
    ),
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

/** What shows of an item: nothing, if it has no colour or no place. */
function itemOf(sent: v.InferOutput<typeof sentItem>, program: PackedProgram): Item | null {
  const [x, y] = sent.coords;
  if (y === undefined) return null;
  switch (sent.type) {
    case 'line':
      return sent.colour ? (sent as Item) : null;
    case 'polygon': {
      const { fill, outline, ...rest } = sent;
      return fill || outline ? { ...rest, ...(fill && { fill }), ...(outline && { outline }) } : null;
    }
    case 'text': {
      const { coords: _, colour, ...rest } = sent;
      return colour ? { ...rest, x, y, colour } : null;
    }
    case 'image': {
      const { coords: _, path, ...rest } = sent;
      const picture = program.picture(path);
      return picture ? { ...rest, x, y, ...picture } : null;
    }
  }
}

/** The change to the drawing that an event stands for, if it stands for one. */
export function drawEventOf(event: SentEvent, program: PackedProgram): DrawEvent | undefined {
  if (event.type === 'set') return { ...event, item: event.item && itemOf(event.item, program) };
  return 'id' in event || event.type === 'window' || event.type === 'glide' || event.type === 'frame'
    ? event
    : undefined;
}
