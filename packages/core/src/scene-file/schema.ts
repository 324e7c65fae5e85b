import * as v from 'valibot';
import { parseColour } from '../colour.ts';
import { InputError } from '../errors.ts';
import { limits } from '../limits.ts';
import { coordsPerVerb } from '../path.ts';

export const largestNumber: number = 1e15;

const number = v.pipe(v.number(), v.minValue(-largestNumber), v.maxValue(largestNumber));
const length = v.pipe(v.number(), v.minValue(0), v.maxValue(largestNumber));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const side = v.pipe(v.number(), v.gtValue(0), v.maxValue(largestNumber));
const coords = v.pipe(
  v.array(number),
  v.check((list) => list.length % 2 === 0, 'needs an even count of numbers: x, y, x, y, …'),
);
const colour = v.pipe(
  v.string(),
  v.check(
    (name) => parseColour(name) !== undefined,
    ({ input }) => `unknown colour "${input.slice(0, 40)}". Use a name such as "sea green", or hex such as "#2e8b57"`,
  ),
);
const stops = v.pipe(v.array(v.strictTuple([share, colour])), v.minLength(1));
const gradient = v.variant('type', [
  v.strictObject({ type: v.literal('linear'), x1: number, y1: number, x2: number, y2: number, stops }),
  v.strictObject({ type: v.literal('radial'), x: number, y: number, radius: length, stops }),
]);
const paint = v.union([colour, gradient]);
const pathData = v.pipe(
  v.strictObject({
    verbs: v.pipe(v.string(), v.regex(/^(M[MLQCZ]*)?$/, 'must start with M, and use only M, L, Q, C and Z')),
    coords,
  }),
  v.check(
    (data) => [...data.verbs].reduce((sum, verb) => sum + coordsPerVerb[verb], 0) === data.coords.length,
    'the coords do not match the verbs: M and L take 2 numbers, Q takes 4, C takes 6 and Z none',
  ),
);

const fontFile = v.pipe(
  v.string(),
  v.regex(/^data:[\w/.+-]+;base64,/, 'must be embedded as a base64 data URL. Paths and links are not read'),
  v.check((url) => url.length * 0.75 <= limits.fontBytes + 100, 'is past the limit of 30 MB. Use a subset of the font'),
);
const fontFamily = v.strictObject({ name: v.string(), files: v.pipe(v.array(fontFile), v.minLength(1)) });

const named = { id: v.optional(v.string()), label: v.optional(v.string()) };
const point = { x: number, y: number };
const box = { ...point, width: length, height: length };
const shape = {
  ...named,
  fill: v.optional(paint),
  stroke: v.optional(paint),
  strokeWidth: v.optional(length),
  cap: v.optional(v.picklist(['butt', 'round', 'square'])),
  join: v.optional(v.picklist(['miter', 'round', 'bevel'])),
  miterLimit: v.optional(v.pipe(number, v.minValue(1))),
  dash: v.optional(v.array(length)),
  dashOffset: v.optional(number),
  fillRule: v.optional(v.picklist(['nonzero', 'evenodd'])),
};

const shapeSchemas = [
  v.strictObject({ type: v.literal('path'), ...shape, data: pathData }),
  v.strictObject({
    type: v.literal('rect'),
    ...shape,
    ...box,
    radius: v.optional(v.union([length, v.strictTuple([length, length, length, length])])),
  }),
  v.strictObject({ type: v.literal('ellipse'), ...shape, ...point, radiusX: length, radiusY: length }),
  v.strictObject({ type: v.literal('polyline'), ...shape, coords, closed: v.optional(v.boolean()) }),
] as const;
const shapeSchema = v.variant('type', shapeSchemas);
const clip = v.lazy((given): v.GenericSchema => {
  // Choosing here lets an error name the field at fault. With no input, this gives the JSON Schema.
  if (given === undefined) return v.union([pathData, v.string(), shapeSchema]);
  return typeof given === 'string' ? v.string() : 'type' in Object(given) ? shapeSchema : pathData;
});
const shadow = v.strictObject({
  x: v.optional(number),
  y: v.optional(number),
  blur: v.optional(length),
  colour: v.optional(colour),
});

const child = v.lazy((): v.GenericSchema => nodeSchema);
const groupSchema = v.strictObject({
  type: v.literal('group'),
  ...named,
  children: v.array(child),
  transform: v.optional(v.strictTuple([number, number, number, number, number, number])),
  clip: v.optional(clip),
  shadow: v.optional(shadow),
  blur: v.optional(length),
  opacity: v.optional(share),
  cache: v.optional(v.boolean()),
});

const nodeSchemas = [
  groupSchema,
  ...shapeSchemas,
  v.strictObject({
    type: v.literal('points'),
    ...named,
    coords,
    radius: length,
    fill: colour,
    marker: v.optional(v.picklist(['circle', 'square', 'diamond', 'triangle', 'cross'])),
  }),
  v.strictObject({
    type: v.literal('text'),
    ...named,
    ...point,
    text: v.pipe(
      v.string(),
      v.check((line) => line.length <= limits.characters, 'is past the limit of 2 million characters. Split it'),
    ),
    size: v.optional(length),
    fill: v.optional(paint),
    stroke: v.optional(paint),
    strokeWidth: v.optional(length),
    family: v.optional(v.string()),
    italic: v.optional(v.boolean()),
    letterSpacing: v.optional(number),
    kerning: v.optional(v.boolean()),
    fitWidth: v.optional(length),
    weight: v.optional(v.picklist(['regular', 'bold'])),
    align: v.optional(v.picklist(['left', 'centre', 'right'])),
    baseline: v.optional(v.picklist(['top', 'middle', 'alphabetic', 'bottom'])),
  }),
  v.strictObject({
    type: v.literal('image'),
    ...named,
    ...box,
    source: v.string(),
    fit: v.optional(v.picklist(['fill', 'cover', 'contain'])),
  }),
  v.strictObject({ type: v.literal('shared'), ...named, ref: v.string() }),
] as const;
const nodeSchema: v.GenericSchema = v.variant('type', nodeSchemas);

/** The names of the fields that each type of node may have. */
export const fieldsOfType: Readonly<Record<string, ReadonlySet<string>>> = Object.fromEntries(
  nodeSchemas.map(({ entries }) => [entries.type.literal, new Set(Object.keys(entries))]),
);

export const tooDeep = (): InputError =>
  new InputError(`the scene is nested past the limit of ${limits.depth} levels. Flatten some groups.`);

/** The parts that `scene.schema.json` defines once, by name. */
export const namedSchemas: Record<string, v.GenericSchema> = {
  number,
  length,
  colour,
  paint,
  pathData,
  shape: shapeSchema,
  node: nodeSchema,
};

/** The version of the scene format that this release writes. */
export const sceneVersion = 1;

/** The shape of a scene file. `scene.schema.json` is made from it. */
export const sceneFileSchema: v.GenericSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal('tortile-scene'),
  version: v.literal(sceneVersion),
  width: side,
  height: side,
  background: v.optional(colour),
  label: v.optional(v.string()),
  fonts: v.optional(v.record(v.string(), fontFamily)),
  shared: v.optional(v.record(v.string(), child)),
  root: groupSchema,
});
