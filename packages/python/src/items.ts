// What can be on a canvas. Lengths are the canvas's pixels, y grows downwards, and colours are `#rrggbb`.
// This is the one schema of an item: the types come from it, and it checks what a realm sends and what a file holds.
import * as v from 'valibot';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.minValue(0),
    v.transform((value) => Math.min(value, most)),
  );
const isNumbers = (value: unknown): boolean => Array.isArray(value) && value.every(Number.isFinite);
const numbers: v.GenericSchema<readonly number[]> = v.custom(isNumbers, 'Expected a list of numbers');
const share = v.optional(upTo(1));
const side = v.picklist(['left', 'centre', 'right']);

/** A colour of an item or a widget. */
export const colourSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/));

const source = {
  /** The line of the program that began it. */
  line: v.optional(count),
  /** The helper file that holds that line; absent for the main file. */
  file: v.optional(v.string()),
  /** Drawn during the call that `RunOptions.call` names, or one of a driver's. */
  inCall: v.optional(v.literal(true)),
  /** Set when the item is no ink but a visible turtle, or a part of one: that turtle's number. */
  turtle: v.optional(count),
};

const stroke = {
  ...source,
  /** `[x0, y0, x1, y1, …]`. Smoothing has been done. */
  coords: numbers,
  width: upTo(100_000),
  /** Corners are round unless given. */
  join: v.optional(v.picklist(['miter', 'bevel'])),
  dash: v.optional(v.pipe(v.array(v.pipe(finite, v.minValue(1))), v.maxLength(100))),
  dashOffset: v.optional(finite),
  /** The share of the pixels that a stipple paints. */
  stipple: share,
};

const shape = { ...stroke, fill: v.optional(colourSchema), outline: v.optional(colourSchema), outlineStipple: share };

const line = v.object({
  type: v.literal('line'),
  ...stroke,
  colour: colourSchema,
  /** Ends are round unless given. */
  cap: v.optional(v.picklist(['butt', 'square'])),
  /** The corners of each. */
  arrowheads: v.optional(v.array(numbers)),
});
const polygon = v.object({ type: v.literal('polygon'), ...shape });
const rectangle = v.object({ type: v.literal('rectangle'), ...shape });
const oval = v.object({ type: v.literal('oval'), ...shape });
const arc = v.object({
  type: v.literal('arc'),
  ...shape,
  /** Degrees anticlockwise from east. */
  start: finite,
  extent: finite,
  style: v.picklist(['pieslice', 'chord', 'arc']),
});

const text = v.object({
  type: v.literal('text'),
  ...source,
  x: finite,
  y: finite,
  text: v.string(),
  /** Its lines, where they are not just those of `text`, as when it is wrapped. */
  lines: v.optional(v.array(v.string())),
  /** Each line's width in Tk. */
  widths: v.optional(numbers),
  colour: colourSchema,
  /** Where the point is on the box, and where the shorter lines are in it (at the left unless given). */
  align: side,
  justify: v.optional(side),
  /** The bundled font unless given. */
  family: v.optional(v.picklist(['sans', 'serif', 'mono'])),
  /** In pixels, as are the next two. */
  size: upTo(10_000),
  lineHeight: v.optional(upTo(20_000)),
  descent: v.optional(upTo(10_000)),
  bold: v.boolean(),
  italic: v.boolean(),
  underline: v.boolean(),
  overstrike: v.optional(v.boolean()),
  /** Degrees anticlockwise, about the point. */
  angle: v.optional(finite),
});

const image = v.object({
  type: v.literal('image'),
  ...source,
  x: finite,
  y: finite,
  width: count,
  height: count,
  /** A `data:` URL. */
  source: v.pipe(v.string(), v.regex(/^data:image\/(?:gif|png|jpeg);base64,/)),
  /** Unless given, the source fills the picture. */
  view: v.optional(
    v.object({
      /** The source's own size, and what takes its pixels to the picture's. */
      width: count,
      height: count,
      transform: v.tuple([finite, finite, finite, finite, finite, finite]),
      /** The corners of the part of the picture that shows the source, and the colour of the rest. */
      outline: numbers,
      backdrop: v.optional(colourSchema),
    }),
  ),
});

/** Straight lines through points. A dot is a line of no length. */
export type LineItem = Readonly<v.InferOutput<typeof line>>;

/** A fill, a stamp or a turtle. It is filled by the even-odd rule. */
export type PolygonItem = Readonly<v.InferOutput<typeof polygon>>;

/** A rectangle, or the oval in one. Its `coords` are its left, top, right and bottom. */
export type BoxItem = Readonly<v.InferOutput<typeof rectangle>> | Readonly<v.InferOutput<typeof oval>>;

/** A part of the oval in a box. */
export type ArcItem = Readonly<v.InferOutput<typeof arc>>;

/** One or more lines of text. The point is on the bottom edge of their box. */
export type TextItem = Readonly<v.InferOutput<typeof text>>;

/** A picture, centred on the point. */
export type ImageItem = Readonly<v.InferOutput<typeof image>>;

/** One thing on a canvas. */
export type Item = LineItem | PolygonItem | BoxItem | ArcItem | TextItem | ImageItem;

/** Where an item came from. */
export type ItemSource = Pick<Item, keyof typeof source>;

/** Checks an item. */
export const itemSchema: v.GenericSchema<Item> = v.variant('type', [line, polygon, rectangle, oval, arc, text, image]);
