// Plain JavaScript has no compiler to catch a mistake, so the builders give it its obvious meaning or refuse it.
import { parseColour } from './colour.ts';
import { InputError } from './errors.ts';

type Fields = Record<string, unknown>;

/** The values of each field that is a choice. After a value come the other words for it. */
const choices: Readonly<Record<string, readonly string[]>> = {
  align: ['left start', 'centre center middle', 'right end'],
  baseline: ['top hanging', 'middle centre center', 'alphabetic', 'bottom'],
  verticalAlign: ['top', 'middle centre center', 'bottom'],
  weight: ['regular normal 400', 'bold 700'],
  family: ['sans sans-serif Arial Helvetica', 'serif Times', 'mono monospace Courier'],
  fit: ['fill stretch', 'cover', 'contain'],
  cap: ['butt', 'round', 'square'],
  join: ['miter mitre', 'round', 'bevel'],
  fillRule: ['nonzero', 'evenodd'],
  marker: ['circle', 'square', 'diamond', 'triangle', 'cross'],
};

/** Throws the error for a field that cannot be used. */
export function refuse(name: string, field: string, wanted: string, value: unknown): never {
  const found = typeof value === 'string' ? `"${value.slice(0, 40)}"` : Object(value) === value ? 'an object' : value;
  throw new InputError(
    `${name}: ${field} must be ${wanted}, but is ${value === undefined ? 'missing' : String(found)}.`,
  );
}

/** A number, from a number or from one in a string, as a form's field gives it. */
export function numberOf(name: string, field: string, value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() && !isNaN(+value) ? +value : refuse(name, field, 'a number', value);
}

/** Text, from a string or a number. */
export function stringOf(name: string, content: unknown): string {
  const isPlain = content !== undefined && Object(content) !== content && content !== null;
  return isPlain ? String(content) : refuse(name, 'the first argument', 'a string', content);
}

/** Coerces the fields of a new node in place. `numbers` are those that it must have. */
export function coerce<Node extends object>(name: string, node: Node, numbers: readonly string[]): Node {
  const fields = node as Fields;
  const isText = name === 'text' || name === 'paragraph';
  // Options may have a `type` of their own, as a game's sprite does.
  if ('type' in fields) fields.type = name === 'circle' ? 'ellipse' : name === 'polygon' ? 'polyline' : name;
  for (const field of numbers)
    if (typeof fields[field] !== 'number') fields[field] = numberOf(name, field, fields[field]);
  for (const field in fields) {
    const value = fields[field];
    if (value === null) fields[field] = undefined;
    if (value === undefined || value === null) continue;
    switch (field) {
      case 'type':
      case 'x':
      case 'y':
        break;
      case 'fill':
      case 'stroke':
        if (value === 'none' && isText && field === 'fill') fields.fill = 'transparent';
        else if (value === 'none') delete fields[field];
        else if (typeof value !== 'string' && value && !(value as Fields).stops) refuse(name, field, 'a colour', value);
        break;
      case 'size':
      case 'letterSpacing':
      case 'fitWidth':
      case 'lineHeight':
        if (isText) fields[field] = numberOf(name, field, value);
        break;
      case 'radius':
        if (name !== 'rect' || !Array.isArray(value)) fields.radius = numberOf(name, field, value);
        else if (value.length === 4) fields.radius = value.map((each) => numberOf(name, field, each));
        else refuse(name, 'the count of radii', '4, clockwise from the top left', value.length);
        break;
      case 'strokeWidth':
      case 'opacity':
      case 'rotation':
      case 'blur':
        fields[field] = numberOf(name, field, value);
        break;
      case 'shadow':
        fields.shadow = value ? shadowFrom(name, value) : undefined;
        break;
      case 'dash':
        if (!Array.isArray(value)) refuse(name, field, 'a list such as [4, 2]', value);
        break;
      case 'transform':
        if (value && (value as unknown[]).length !== 6) refuse(name, field, 'six numbers, as translate() gives', value);
        break;
      case 'color':
      case 'colour':
        if (isText) fields.fill ??= typeof value === 'string' && parseColour(value) ? value : undefined;
        else if (!fields.fill && !fields.stroke && name !== 'group' && name !== 'image')
          throw new InputError(`${name}: there is no ${field}. Use fill or stroke.`);
        break;
      case 'family':
        if (isText && !(value as Fields).files)
          fields.family = choiceOf(name, field, value, ', or what readFont() gives');
        break;
      case 'align':
      case 'baseline':
      case 'verticalAlign':
      case 'weight':
        if (isText) fields[field] = choiceOf(name, field, value);
        break;
      case 'fit':
        if (name === 'image') fields.fit = choiceOf(name, field, value);
        break;
      case 'cap':
      case 'join':
      case 'fillRule':
      case 'marker':
        fields[field] = choiceOf(name, field, value);
    }
  }
  return node;
}

function shadowFrom(name: string, value: unknown): Fields {
  if (typeof value !== 'object') refuse(name, 'shadow', "such as { x: 0, y: 4, blur: 12, colour: '#0006' }", value);
  const { offsetX = 0, offsetY = 0, x = offsetX, y = offsetY, blur = 0, color, colour = color } = value as Fields;
  const numberAt = (field: string, given: unknown): number => numberOf(name, `shadow.${field}`, given);
  return { x: numberAt('x', x), y: numberAt('y', y), blur: numberAt('blur', blur), colour };
}

function choiceOf(name: string, field: string, value: unknown, others: string = ''): unknown {
  const first = (words: string): string => words.split(' ')[0];
  const words = choices[field];
  if (words.some((all) => all === value)) return value;
  const found = words.find((all) => all.split(' ').includes(String(value)));
  return found ? first(found) : refuse(name, field, `one of ${words.map(first).join(', ')}${others}`, value);
}

/** `[x0, y0, x1, y1, …]`, also from `[[x0, y0], …]` or `[{ x, y }, …]`. */
export function coordsOf(name: string, list: readonly number[]): readonly number[] {
  if (typeof list?.[0] === 'number' || list?.length === 0) {
    return list.length % 2 ? refuse(name, 'the count of coordinates', 'even', list.length) : list;
  }
  if (!Array.isArray(list)) refuse(name, 'the first argument', 'a list such as [x0, y0, x1, y1]', list);
  const flat = (list as unknown[]).flatMap((item) => {
    const point = Object(item) as Fields;
    return 'x' in point ? [point.x, point.y] : item;
  });
  return coordsOf(
    name,
    flat.map((value) => numberOf(name, 'each coordinate', value)),
  );
}
