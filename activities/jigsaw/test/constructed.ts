// A student's jigsaw, constructed as the items that its program would draw. Each option is a way to write it, or a fault.
import type { MarkOptions } from '@tortile/marking';
import type { Item, RunOptions, Value } from '@tortile/python';
import { type FakeResult, fakeSandbox } from '../../../test/fake-sandbox.ts';
import { good } from '../../../test/jigsaw-submissions.ts';
import { literalsIn } from '../src/attempts/read/python.ts';
import { markProgram } from '../src/marking/index.ts';

type Entry = [piece: string, place: string, mark?: string];

export const background = '#d3d3d3';
const centres = {
  'Top left': [-450, -150],
  'Top right': [-150, -150],
  'Bottom left': [-450, 150],
  'Bottom right': [-150, 150],
  'In box': [350, 0],
};

/** Clockwise from the top: 1 is a tab, and -1 is a blank. */
export const goodSides = { A: [0, 1, -1, 0], B: [0, 0, 1, -1], C: [1, -1, 0, 0], D: [-1, 0, 0, 1] };
const fills = { A: '#ffd700', B: '#87ceeb', C: '#2e8b57', D: '#dda0dd' };

const usual = {
  source: good,
  size: 300,
  sides: goodSides,
  /** How far a tab (1) reaches, or a blank (-1) goes in. */
  depth: (_kind: number, _list: Entry[]) => 45,
  centre: (place: string) => centres[place],
  style: (letter: string): object => ({ fill: fills[letter], outline: '#000000', width: 2 }),
  hasPaintedBlanks: false,
  art: (letter: string, x: number, y: number): Item[] => {
    const number = 'ABCD'.indexOf(letter);
    const [u, v] = [x - 30 + 20 * number, y - 20 + 14 * number];
    return [{ type: 'line', coords: [u, v, u, v], colour: '#b22222', width: 24 + 4 * number }];
  },
  symbol: (x: number, y: number): Item[] => [
    { type: 'line', coords: [x - 40, y - 40, x + 40, y + 40], colour: '#000000', width: 8 },
  ],
  /** The entries that are drawn, in order. */
  follow: (list: Entry[]) => list,
  /** Replaces what a run gives. */
  spoil: (_list: Entry[] | undefined, _options: RunOptions): FakeResult | undefined => undefined,
};

export type Jigsaw = Partial<typeof usual>;

function pieceOf(jigsaw: typeof usual, letter: string, x: number, y: number, list: Entry[]): Item[] {
  const half = jigsaw.size / 2;
  const sides = jigsaw.sides[letter].map((kind: number, turns: number) => {
    const out = -half - kind * jigsaw.depth(kind, list);
    const turned = (points: number[][]) =>
      points.flatMap(([u, v]) => [x + [u, -v, -u, v][turns], y + [v, u, -v, -u][turns]]);
    const notch = kind === 0 ? [] : [[-25, -half], [-25, out], [25, out], [25, -half]]; // prettier-ignore
    return { corner: turned([[-half, -half]]), notch: turned(notch), isPainted: kind < 0 && jigsaw.hasPaintedBlanks };
  });
  const coords = sides.flatMap(({ corner, notch, isPainted }) => (isPainted ? corner : [...corner, ...notch]));
  const paint = sides
    .filter(({ isPainted }) => isPainted)
    .map(({ notch }) => ({ type: 'polygon', coords: notch, fill: background, outline: '#000000', width: 2 }));
  return [{ type: 'polygon', coords, ...jigsaw.style(letter) }, ...jigsaw.art(letter, x, y), ...paint];
}

/** Marks a constructed jigsaw through the built-in assignment. */
export function markJigsaw(changes: Jigsaw = {}, options: MarkOptions = { python: 3 }) {
  const jigsaw = { ...usual, ...changes };
  const literals = [...literalsIn(jigsaw.source)];
  const values: Record<string, Value> = Object.fromEntries(literals.map(([name, { value }]) => [name, value]));
  const sandbox = fakeSandbox((_, options) => {
    const argument = options.call?.argument;
    const list = argument === undefined ? undefined : ((values[argument] ?? JSON.parse(argument)) as Entry[]);
    const items = jigsaw.follow(list ?? []).flatMap(([piece, place, mark]) => {
      const [x, y] = jigsaw.centre(place);
      return mark ? jigsaw.symbol(x, y) : pieceOf(jigsaw, piece.slice(-1), x, y, list ?? []);
    });
    const drawn = items.map((item) => ({ ...item, inCall: true as const, line: 150 }));
    const call = list ? { line: 200, returned: true } : null;
    return { background, values, call, items: drawn, ...jigsaw.spoil(list, options) };
  });
  return markProgram(sandbox, { main: 'jigsaw.py', files: { 'jigsaw.py': jigsaw.source } }, options);
}
