// A student's jigsaw, constructed as the items that its program would draw. Each option is a way to write it, or a fault.
import { describeFlag, flagsOf, type MarkOptions, scoreOf } from '@tortile/marking';
import type { Item, RunOptions, Value } from '@tortile/python';
import { type FakeResult, fakeSandbox } from '../../../test/fake-sandbox.ts';
import { good } from '../../../test/jigsaw-submissions.ts';
import { literalsIn } from '../src/attempts/read/python.ts';
import { jigsawAssignment, markProgram } from '../src/marking/index.ts';

export type Entry = [piece: string, place: string, mark?: string];

type Random = () => number;

export const background = '#d3d3d3';
export const centres = {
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
  centre: (place: string, _letter: string): number[] => centres[place],
  style: (letter: string): object => ({ fill: fills[letter], outline: '#000000', width: 2 }),
  hasPaintedBlanks: false,
  /** Tabs are outlined, and not filled. */
  hasSeeThroughTabs: false,
  /** The letters of the pieces that are not drawn. */
  undrawn: '',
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
  /** What is drawn after each piece, and before and after them all. */
  more: (_letter: string, _x: number, _y: number, _random: Random): Item[] => [],
  before: (_list: Entry[], _random: Random): Item[] => [],
  after: (_list: Entry[], _random: Random): Item[] => [],
  /** Whether an entry ends the call in an error. */
  raises: (_entry: Entry) => false,
  /** Replaces what a run gives. */
  spoil: (_list: Entry[] | undefined, _options: RunOptions): FakeResult | undefined => undefined,
};

export type Jigsaw = Partial<typeof usual>;

export const errorOf = (type: string, message = '') => ({ type, message, file: 'jigsaw.py', line: 160, stack: [] });

function pieceOf(jigsaw: typeof usual, letter: string, x: number, y: number, list: Entry[]): Item[] {
  const half = jigsaw.size / 2;
  const sides = jigsaw.sides[letter].map((kind: number, turns: number) => {
    const out = -half - kind * jigsaw.depth(kind, list);
    const turned = (points: number[][]) =>
      points.flatMap(([u, v]) => [x + [u, -v, -u, v][turns], y + [v, u, -v, -u][turns]]);
    const notch = kind === 0 ? [] : [[-25, -half], [-25, out], [25, out], [25, -half]]; // prettier-ignore
    const isApart = kind < 0 ? jigsaw.hasPaintedBlanks : kind > 0 && jigsaw.hasSeeThroughTabs;
    return { corner: turned([[-half, -half]]), notch: turned(notch), isApart, fill: kind < 0 ? background : null };
  });
  const coords = sides.flatMap(({ corner, notch, isApart }) => (isApart ? corner : [...corner, ...notch]));
  const paint = sides
    .filter(({ isApart }) => isApart)
    .map(({ notch, fill }) =>
      fill
        ? { type: 'polygon', coords: notch, fill, outline: '#000000', width: 2 }
        : { type: 'line', coords: notch, colour: '#000000', width: 2 },
    );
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
    const given = list ?? [];
    let state = 1 + (options.seed ?? 0);
    const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    const entries = jigsaw.follow(given);
    const stop = entries.findIndex(jigsaw.raises);
    const items = jigsaw.before(given, random);
    for (const [piece, place, mark] of stop < 0 ? entries : entries.slice(0, stop)) {
      const letter = piece.slice(-1);
      const [x, y] = jigsaw.centre(place, letter);
      if (mark) items.push(...jigsaw.symbol(x, y));
      else if (!jigsaw.undrawn.includes(letter))
        items.push(...pieceOf(jigsaw, letter, x, y, given), ...jigsaw.more(letter, x, y, random));
    }
    if (stop < 0) items.push(...jigsaw.after(given, random));
    const drawn = items.map((item) => ({ line: 150, ...item, inCall: true as const }));
    const error = list && stop >= 0 ? errorOf('KeyError') : null;
    const imports = state === 1 + (options.seed ?? 0) ? [] : [{ module: 'random', file: 'jigsaw.py', line: 3 }];
    const call = list ? { line: 200, returned: true } : null;
    return { background, values, call, error, imports, items: drawn, ...jigsaw.spoil(list, options) };
  });
  return markProgram(sandbox, { main: 'jigsaw.py', files: { 'jigsaw.py': jigsaw.source } }, options);
}

/** A jigsaw's marking and its score, with the ids of the checks that failed or are open. */
export async function mark(jigsaw: Jigsaw) {
  const { rubric } = await jigsawAssignment();
  const marking = await markJigsaw(jigsaw);
  const score = scoreOf(rubric, marking);
  const where = (passed: boolean | null) =>
    Object.keys(score.checks).filter((id) => score.checks[id].passed === passed);
  const flags = flagsOf(rubric, marking).map(describeFlag).join('\n');
  return { ...marking, ...score, failed: where(false), unjudged: where(null), flags };
}
