import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { edited, good } from '../../../../test/jigsaw-submissions.ts';
import { background, centres, errorOf, goodSides, type Jigsaw, mark, markJigsaw } from '../../test/constructed.ts';
import { starterFile } from './index.ts';
import { courseTemplate, readTemplate } from './template.ts';

test('the package has the assignment and the starter of assignments/jigsaw', async () => {
  const folder = new URL('../../../../assignments/jigsaw/', import.meta.url);
  const text = readFileSync(new URL('assignment.yaml', folder), 'utf8');
  await expect(
    `// assignments/jigsaw/assignment.yaml, as check-set.test.ts writes it with --update.\nexport const assignmentText: string = ${JSON.stringify(text)};\n`,
  ).toMatchFileSnapshot('assignment.generated.ts');
  await expect(starterFile()).toMatchFileSnapshot('../../../../assignments/jigsaw/starter.py');
  expect(readTemplate(starterFile())).toEqual(courseTemplate);
});

test.each<[string, Jigsaw, RegExp?]>([
  ['plainly', {}],
  ['unfilled, with a thick line', { style: () => ({ outline: '#000000', width: 9 }) }],
  [
    'with no outline, in the background’s colour',
    { style: (letter) => ({ fill: letter === 'A' ? background : '#336699', width: 1 }) },
  ],
  ['with painted blanks', { hasPaintedBlanks: true }, /painted/],
])('a good jigsaw passes every check, drawn %s', async (_, jigsaw, warning) => {
  const { failed, unjudged, marks, warnings } = await mark(jigsaw);
  expect([failed, unjudged]).toEqual([[], []]);
  expect(marks).toEqual({ pieces: 4, picture: null, relocating: 5, solution: 2, quality: null, partB: 8 });
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

describe('one fault', () => {
  const faults: [failed: string, total: number, detail: RegExp, Jigsaw][] = [
    ['runs', 19, /Line 160: NameError/, { spoil: (list) => (list ? undefined : { error: errorOf('NameError') }) }],
    ['authorship', 19, /Student no:/, { source: edited(good, 'n1234567', '########') }],
    [
      'imports',
      19,
      /imports random/,
      { spoil: () => ({ imports: [{ module: 'random', file: 'jigsaw.py', line: 3 }] }) },
    ],
    [
      'dataSets',
      19,
      /attempt_05 is changed/,
      { source: edited(good, "attempt_05 = [['Piece A', 'Top left']]", "attempt_05 = [['Piece A', 'In box']]") },
    ],
    ['size', 18, /280×280/, { size: 280 }],
    [
      'tabs',
      18,
      /reaches 11[456] px/,
      {
        depth: () => 115,
        art: (letter, x, y) => [
          {
            type: 'line',
            coords: [x, y - 15, x + 9 * 'ABCD'.indexOf(letter) - 14, y + 15],
            colour: '#b22222',
            width: 9,
          },
        ],
      },
    ],
    ['interlock', 18.75, /Pieces A and B/, { sides: { ...goodSides, A: [0, 0, -1, 0], B: [0, 0, 1, 0] } }],
    ['fit', 18, /gap (?:9|10|11) px/, { depth: (kind) => (kind > 0 ? 45 : 57) }],
    [
      'solution',
      17,
      /jumble.* A at the top left/,
      {
        source: edited(
          good,
          "solution = [['Piece A', 'Top left'], ['Piece B',",
          "solution = [['Piece B', 'Top left'], ['Piece A',",
        ),
      },
    ],
    [
      'solution',
      17,
      /not spelt/,
      { source: edited(good, "solution = [['Piece A', 'Top left']", "solution = [['Piece A', 'top left']") },
    ],
    ['relocates', 18.4, /off centre/, { centre: (place) => (place === 'Top left' ? [-470, -150] : centres[place]) }],
    ['spans', 19, /one flat colour/, { art: () => [] }],
    ['attempts', 18.13, /out of order/, { follow: (list) => list.toReversed() }],
    ['missing', 15, /no symbol/, { symbol: () => [] }],
    ['missing', 11, /still drawn/, { follow: (list) => list.map(([piece, place]) => [piece, place]) }],
  ];
  test.each(faults)('fails %s, and leaves %d marks', async (ids, total, detail, jigsaw) => {
    const marked = await mark(jigsaw);
    expect([marked.failed.join(' '), marked.unjudged, marked.total]).toEqual([ids, [], total]);
    expect(marked.checks[marked.failed[0]]).toMatchObject({
      detail: expect.stringMatching(detail),
      line: expect.any(Number),
    });
  });

  test('at one of the five places costs a fifth of relocating’s 3 marks', async () => {
    const { failed, total, checks } = await mark({
      centre: (place) =>
        place === 'In box' ? [390, 0] : [place.endsWith('left') ? -450 : -150, place.startsWith('Top') ? -150 : 150],
    });
    expect([failed, total]).toEqual([['relocates'], 18.4]);
    expect(checks.relocates.detail).toMatch(/^16 of 20 .* in the box, by 40 px right/);
  });

  test('of one outline for all leaves the solution to the marker, as such pieces cannot fit in just one way', async () => {
    const twins = [-1, 1, 1, -1];
    const { failed, unjudged, checks } = await mark({ sides: { A: twins, B: twins, C: twins, D: twins } });
    expect([failed, unjudged, checks.distinct.detail]).toEqual([
      ['distinct', 'fit'],
      ['solution'],
      'All four pieces have the same outline.',
    ]);
  });
});

test('no check passes because nothing was drawn', async () => {
  const { checks, total } = await mark({ source: starterFile(), follow: () => [] });
  expect(Object.keys(checks).filter((id) => checks[id].passed)).toEqual(['runs', 'imports', 'dataSets']);
  expect(total).toBe(0);
});

describe('no mark is lost to', () => {
  const stopped = (isSlow: boolean, limit: 'run' | 'session' = 'run') => ({
    stopped: 'time' as const,
    overtime: { limit, seconds: 10, isSlow },
    error: errorOf('LimitError', 'stopped at the time limit of 10 s.'),
  });
  test.each([
    ['the machine', { isLost: true as const, error: errorOf('MachineError') }, /machine could not run/],
    ['a slow program', stopped(true), /use --time-limit/],
    ['the time for all its runs', stopped(true, 'session'), /use --student-time-limit/],
    ['a loop that may never end', stopped(false), /use --time-limit/],
  ])('%s', async (_, result, flag) => {
    const marked = await mark({ spoil: (list) => (list?.length ? result : undefined) });
    expect(marked.failed).toEqual([]);
    expect(marked.total + marked.open.pieces + marked.open.relocating + marked.open.solution + marked.open.partB).toBe(
      19,
    );
    expect(marked.flags).toMatch(flag);
  });
});

test('a program that is right only under Python 2 is marked under it', async () => {
  const { python, marks, warnings } = await markJigsaw(
    { spoil: (list, { python }) => (list && python === 3 ? { items: [] } : undefined) },
    {},
  );
  expect([python, marks.relocating, warnings]).toEqual([2, 5, [expect.stringMatching(/under 2, which does better/)]]);
});
