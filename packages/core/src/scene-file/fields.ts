// A builder keeps whatever it is given, and renderers pass over what they cannot use. A file is strict, so each node is
// cut down to the fields of its type, with values that draw the same.
import { hexColour } from '../colour.ts';
import { InputError } from '../errors.ts';
import { imageSize } from '../image.ts';
import { limits } from '../limits.ts';
import type { Paint, PathData, SceneNode, Shadow } from '../scene.ts';
import { fieldsOfType, largestNumber } from './schema.ts';

/** Stands for a value that keeps its whole node from being drawn. */
const undrawable = Symbol('undrawable');

const within = (least: number, most: number, value: unknown): number => Math.min(most, Math.max(least, Number(value)));
const number = (value: unknown): number => within(-largestNumber, largestNumber, value);
const length = (value: unknown): number => within(0, largestNumber, value) || 0;
const needed = (value: number): number | symbol => (Number.isNaN(value) ? undrawable : value);
const place = (value: unknown): number | symbol => needed(number(value));
const side = (value: unknown): number | symbol => needed(within(0, largestNumber, value));

/** Lists can be huge, so one that is in order is not copied. */
function numbers(list: ArrayLike<number>): readonly number[] {
  const isInOrder = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= largestNumber;
  return Array.isArray(list) && list.every(isInOrder) ? list : Array.from(list, number);
}

function wholeList(list: ArrayLike<number>): readonly number[] | symbol {
  const all = numbers(list);
  return all.includes(NaN) ? undrawable : all;
}

function points(list: ArrayLike<number>): readonly number[] {
  const all = numbers(list);
  return all.includes(NaN) ? all.filter((_, i) => !Number.isNaN(all[i & ~1] + all[i | 1])) : all;
}

function outline({ verbs, coords }: PathData): PathData | symbol {
  const all = wholeList(coords);
  if (typeof all === 'symbol') return all;
  if (/^(M|$)/.test(verbs)) return { verbs, coords: all };
  throw new InputError('an outline must start with a move. Call moveTo() first.');
}

/** An unknown colour is refused here, as a renderer would refuse it. */
export const colour = (name: string): string => hexColour(name) && name;

function paint(value: Paint): Paint | undefined {
  if (!value || typeof value !== 'object') return value ? colour(value) : undefined;
  const stops = value.stops.map(([offset, name]) => [within(0, 1, offset) || 0, colour(name)] as const);
  if (stops.length === 0) return undefined;
  const at = (coordinate: number): number => number(coordinate) || 0;
  return value.type === 'linear'
    ? { type: 'linear', x1: at(value.x1), y1: at(value.y1), x2: at(value.x2), y2: at(value.y2), stops }
    : { type: 'radial', x: at(value.x), y: at(value.y), radius: length(value.radius), stops };
}

function shadow(value: Shadow): Shadow | undefined {
  if (!value) return undefined;
  const [x, y] = [value.x, value.y].map((offset) => number(offset) || undefined);
  return { x, y, blur: length(value.blur) || undefined, colour: value.colour ? colour(value.colour) : undefined };
}

function line(text: string): string {
  if (text.length <= limits.characters) return text;
  throw new InputError('a line of text is past the limit of 2 million characters. Split it, or shorten it.');
}

/** How each field is written. One that is not here is written as it is. */
const writers: Readonly<Record<string, ((value: never) => unknown) | undefined>> = {
  id: String,
  label: String,
  text: line,
  x: place,
  y: place,
  width: side,
  height: side,
  radiusX: side,
  radiusY: side,
  radius: (value: unknown) => (Array.isArray(value) ? value.map(length) : length(value)),
  size: length,
  strokeWidth: length,
  fitWidth: length,
  blur: length,
  letterSpacing: place,
  dashOffset: (value: number) => number(value) || 0,
  miterLimit: (value: number) => within(1, largestNumber, value) || undefined,
  opacity: (value: number) => (Number.isNaN(value) ? undefined : within(0, 1, value)),
  dash: (list: number[]) => (list.every((value) => value >= 0) ? list.map(length) : undefined),
  coords: points,
  transform: (matrix: number[]) => (matrix ? wholeList(matrix) : undefined),
  data: outline,
  clip: outline,
  fill: paint,
  stroke: paint,
  shadow,
  source: (source: string) => imageSize(source) && source,
  closed: Boolean,
  cache: Boolean,
  italic: Boolean,
  kerning: Boolean,
};

/** The fields of a node that a file can hold, or undefined if the node is not drawn. */
export function fileFields(node: SceneNode): Record<string, unknown> | undefined {
  const fields: Record<string, unknown> = { type: node.type };
  const known = fieldsOfType[node.type];
  for (const name in node) {
    const value = node[name as keyof SceneNode] as never;
    if (!known.has(name) || value === undefined || value === null) continue;
    const write = writers[name];
    if ((fields[name] = write ? write(value) : value) === undrawable) return undefined;
  }
  return fields;
}
