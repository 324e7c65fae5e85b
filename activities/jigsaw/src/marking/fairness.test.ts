// The rules of fair marks, on faults that were found in real and edited submissions.
import type { Item } from '@tortile/python';
import { describe, expect, test } from 'vitest';
import { edited, good } from '../../../../test/jigsaw-submissions.ts';
import { runsSweeps } from '../../../../test/sweeps.ts';
import { centres, type Entry, goodSides, type Jigsaw, mark } from '../../test/constructed.ts';

const solved: Entry[] = [
  ['Piece A', 'Top left'],
  ['Piece B', 'Top right'],
  ['Piece C', 'Bottom left'],
  ['Piece D', 'Bottom right'],
];
const line = (coords: number[], width: number): Item => ({ type: 'line', coords, colour: '#000000', width, line: 140 });
const star = (x: number, y: number): Item => ({ ...line([x, y, x, y], 18), line: 120 });
const caption = (text: string, x: number, y: number): Item =>
  ({ type: 'text', text, x, y, size: 30, align: 'centre', colour: '#000000' }) as Item;
const sheet = (half: number): Item[] => [
  {
    type: 'polygon',
    coords: [-690, -half, 690, -half, 690, half, -690, half],
    fill: '#224488',
    outline: null,
    width: 1,
  },
];
const fullMarks = { pieces: 4, picture: null, relocating: 5, solution: 2, quality: null, partB: 8 };

const faults = {
  raisesInBox: { raises: ([, place, cross]) => place === 'In box' && cross === 'X' },
  noSymbolInBox: { symbol: (x, y) => (x > 0 ? [] : [line([x - 40, y - 40, x + 40, y + 40], 8)]) },
  staysPut: { centre: (_, letter) => centres[solved['ABCD'.indexOf(letter)][1]] },
  varyingTabs: { depth: (_, list) => 32 + 12 * Object.keys(centres).indexOf(list[0]?.[1]) },
  noBox: { raises: ([, place]) => place === 'In box' },
  jumble: {
    source: edited(
      good,
      "solution = [['Piece A', 'Top left'], ['Piece B',",
      "solution = [['Piece B', 'Top left'], ['Piece A',",
    ),
  },
  finished: { follow: () => solved },
  threePieces: { undrawn: 'D' },
  seeThroughTabs: { hasSeeThroughTabs: true },
  small: { size: 280 },
  edgeWithNoTab: { sides: { ...goodSides, A: [0, 0, -1, 0], B: [0, 0, 1, 0] } },
  offCentre: { centre: (place) => (place === 'Top left' ? [-470, -150] : centres[place]) },
  reversed: { follow: (list) => list.toReversed() },
  shallowTabs: { depth: (kind) => (kind > 0 ? 45 : 57) },
} satisfies Record<string, Jigsaw>;

describe('marks are in proportion', () => {
  test.each(['raisesInBox', 'noSymbolInBox'] as const)(
    'Part B that is right but for the box earns about 7: %s',
    async (name) => {
      const { failed, marks, checks } = await mark(faults[name]);
      expect([failed, Math.round(marks.partB)]).toEqual([['missing'], 7]);
      expect(checks.missing.detail).toMatch(name === 'raisesInBox' ? /in the box.*KeyError/ : /no symbol in the box/);
    },
  );

  test('a program that fails at every X earns nothing for leaving the piece out', async () => {
    expect((await mark({ raises: (entry) => entry.length === 3 })).marks.partB).toBe(0);
  });

  test('pieces that stay at their solved places earn under 1 for relocating, and lose nothing else', async () => {
    const { failed, marks } = await mark(faults.staysPut);
    expect(failed).toEqual(['relocates', 'attempts']);
    expect(marks.relocating).toBeLessThan(1);
  });

  test('tabs that are cut anew for each list earn about 3 for relocating', async () => {
    const { failed, unjudged, marks } = await mark(faults.varyingTabs);
    expect([failed, unjudged, Math.round(marks.relocating)]).toEqual([['relocates'], [], 3]);
  });

  test('three good pieces earn about half for the pieces, and cost no other criterion more than a quarter', async () => {
    const { marks } = await mark(faults.threePieces);
    expect(marks).toEqual({ ...fullMarks, pieces: expect.closeTo(2, 0), relocating: 4.25 });
  });
});

test('an error for the box costs once, and leaves open the lists with an X there', async () => {
  const { failed, unjudged, total, open } = await mark(faults.noBox);
  expect([failed, unjudged, total + open.partB]).toEqual([['relocates'], ['missing'], expect.closeTo(18.4, 1)]);
});

test('a valid solution earns nothing if nothing is drawn', async () => {
  const { total, checks } = await mark({ follow: () => [] });
  expect([total, checks.solution.passed]).toEqual([0, false]);
});

test('the pieces of a puzzle that is always drawn finished are judged, and shown', async () => {
  const { marks, exhibits, failed } = await mark({ follow: () => [solved[2], solved[0], solved[3], solved[1]] });
  expect([marks.pieces, marks.partB, failed]).toEqual([4, 0, ['relocates', 'attempts', 'missing']]);
  expect(marks.relocating).toBeLessThan(1);
  expect(exhibits.find(({ title }) => title === 'Pieces').figures.length).toBe(4);
  expect((await mark({ ...faults.finished, ...faults.shallowTabs })).checks.fit.detail).toMatch(/gap/);
});

test.each<[string, Jigsaw]>([
  ['a caption that tells of the list', { after: (list) => [caption(`${list.length} pieces: ${list}`, -300, -330)] }],
  ['a label under each piece', { more: (letter, x, y) => [caption(`Piece ${letter}`, x, y + 200)] }],
  ['a backdrop', { before: () => sheet(390) }],
  ['a backdrop for any list with a piece', { before: (list) => (list.length > 0 ? sheet(390) : []) }],
  ['a banner for the solved puzzle', { after: (list) => (String(list) === String(solved) ? sheet(40) : []) }],
  [
    'random stars, on the pieces and after them',
    {
      more: (_, x, y, random) => [1, 2, 3].map(() => star(x - 80 + 160 * random(), y - 80 + 160 * random())),
      after: (_, random) => [1, 2, 3].map(() => star(1300 * random() - 650, 700 * random() - 350)),
    },
  ],
])('extras are free: %s', async (_, jigsaw) => {
  const { marks, failed, unjudged } = await mark(jigsaw);
  expect([marks, failed.filter((id) => id !== 'imports'), unjudged]).toEqual([fullMarks, [], []]);
});

test.each<[string, Jigsaw['more']]>([
  ['across a blank', (_, x, y) => [line([x - 150, y - 150, x - 120, y + 120], 2)]],
  ['from a tab to a corner', (letter, x, y) => (letter === 'A' ? [line([x + 195, y - 25, x + 150, y - 150], 2)] : [])],
  ['wide, and from wherever the turtle was', (_, x, y) => [line([0, 0, x, y], 14)]],
])('a forgotten penup is a stray line, and costs nothing: %s', async (_, more) => {
  const { marks, warnings } = await mark({ more });
  expect([marks, warnings]).toEqual([fullMarks, [expect.stringMatching(/^A stray line .*line 140/)]]);
});

test('wide artwork that does not move with its piece is no stray line', async () => {
  const { failed } = await mark({ more: (letter) => (letter === 'A' ? [line([-500, -220, -400, -220], 14)] : []) });
  expect(failed).toContain('relocates');
});

test.each<[Jigsaw, RegExp]>([
  [faults.seeThroughTabs, /fit: Left open.*see-through tab/],
  [
    { hasPaintedBlanks: true, sides: { ...goodSides, B: [0, -1, 1, -1] } },
    /fit: Left open.*painted blank, with no tab/,
  ],
])('what may be a gap goes to the marker: %#', async (jigsaw, flag) => {
  const { failed, unjudged, flags, checks } = await mark(jigsaw);
  expect([failed, unjudged, checks.fit.figures[0].fault.length > 0]).toEqual([[], ['fit'], true]);
  expect(flags).toMatch(flag);
});

test('adding a fault never raises a total', { timeout: 120_000 }, async () => {
  let state = 2016;
  const pick = <Value>(values: Value[]): Value => values[(state = (state * 48_271) % 2_147_483_647) % values.length];
  for (let round = 0; round < (runsSweeps ? 4 : 1); round++) {
    let [jigsaw, total] = [{} as Jigsaw, 19];
    const added: string[] = [];
    while (added.length < 4) {
      const [name, fault] = pick(Object.entries(faults).filter(([, each]) => !(Object.keys(each)[0] in jigsaw)));
      jigsaw = { ...jigsaw, ...fault };
      added.push(name);
      const marked = await mark(jigsaw);
      expect.soft(marked.total, added.join(', then ')).toBeLessThanOrEqual(total);
      total = marked.total;
    }
  }
});
