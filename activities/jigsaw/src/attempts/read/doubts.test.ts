import fc from 'fast-check';
import { InputError } from '@tortile/core';
import { expect, test } from 'vitest';
import { formatAttempt } from '../attempt.ts';
import { checkAttempt } from '../check.ts';
import { courseAttempts } from '../course.ts';
import { readAttempts } from './file.ts';

const solved =
  "[['Piece A', 'Bottom left'], ['Piece B', 'Top left'], ['Piece C', 'Bottom right'], ['Piece D', 'Top right']]";
const messagesOf = (text: string) => readAttempts(text).warnings.map(({ line, message }) => `${line}: ${message}`);

test.each([
  "attempt_01[0].append('X')",
  "attempt_01[0] += ['X']",
  "attempt_01[0][1] = 'In box'",
  'del attempt_01[0]',
  'last = attempt_01.pop()',
  'attempt_01 *= 2',
  'random.shuffle(attempt_01)',
  'x = 1; attempt_01.clear()',
  "if hard: attempt_01.append(['Piece A', 'In box'])",
  'attempt_01[0][1], attempt_01[1][1] = attempt_01[1][1], attempt_01[0][1]',
  "for entry in attempt_01: entry.append('X')",
  "first = attempt_01[0]; first.append('X')",
  'same = attempt_01; same.pop()',
  'def spoil(): attempt_01.pop()',
])('%s gets a warning', (change) => {
  expect(messagesOf(`attempt_01 = ${solved}\n${change}\n`)).toEqual([expect.stringMatching(/^2: this changes "/)]);
});

test('a change through a second name, or to a placement with a name of its own, gets a warning', () => {
  expect(messagesOf(`attempt_01 = ${solved}\nmine = attempt_01\nmine.append(['A', 'In box'])`)).toHaveLength(1);
  expect(messagesOf("one = ['Piece A', 'In box']\nattempt_01 = [one]\none.append('X')")).toHaveLength(1);
});

test.each([
  'copy = attempt_01[:]\nprint(attempt_01[0][1] == "x")',
  'def draw(attempt_01):\n    attempt_01.reverse()',
  'for entry in attempt_01:\n    names.append(entry[0])',
  '# attempt_01.pop()',
])('%j changes no set', (code) => {
  expect(messagesOf(`attempt_01 = ${solved}\n${code}\n`)).toEqual([]);
});

test('an X counts under any heading, and the reader says so', () => {
  const { sets, warnings } = readAttempts('Piece,Place,Status\nA,Bottom left,ok\nB,Top left,X\n');
  expect(sets[0].placements.map(({ missing }) => missing)).toEqual([false, true]);
  expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('"Status"') }]);
  expect(messagesOf('Piece,Place,Missing,Seen\nA,Top left,no,X')).toEqual([
    expect.stringContaining('"Seen" is ignored'),
  ]);
});

test('a Student column keeps students apart, each with their own solution', () => {
  const rows = (student: string, set: string, order: string) =>
    [...order].map(
      (piece, i) => `${student},${set},${piece},${['Top left', 'Top right', 'Bottom left', 'Bottom right'][i]}`,
    );
  const table = [
    'Student,Set,Piece,Place',
    rows('Ann', 'solution', 'ABCD'),
    rows('Ann', 'try', 'ABCD'),
    rows('Bo', 'solution', 'DCBA'),
    rows('Bo', 'try', 'ABCD'),
  ];
  const { sets } = readAttempts(table.flat().join('\n'));
  expect(sets.map(({ name, placements, lettering }) => [name, checkAttempt(placements, lettering).solved])).toEqual([
    ['Ann: solution', true],
    ['Ann: try', true],
    ['Bo: solution', true],
    ['Bo: try', false],
  ]);
  expect(readAttempts('Student,Piece,Place\nAnn,A,In box\nBo,A,In box').sets.map(({ name }) => name)).toEqual([
    'Ann',
    'Bo',
  ]);
  expect(messagesOf('Team,Piece,Place\nRed,A,In box\nBlue,A,In box')).toEqual([
    expect.stringContaining('"Team" is ignored'),
  ]);
});

test('a solution with an X is told so, and not where the built-in pieces belong', () => {
  expect(checkAttempt(courseAttempts[33].placements, undefined, 'solution').problems).toEqual([
    'Piece A is marked X, and a solution has no X.',
    'Piece D is marked X, and a solution has no X.',
  ]);
});

const samples = [
  courseAttempts
    .slice(28)
    .map(({ name, placements }) => `${name} = ${formatAttempt(placements)}`)
    .join('\n') + "\nsolution = attempt_28[:]\ndef draw_attempt(a):\n\tprint 'x'\ndraw_attempt(solution)",
  '{"one": [["A", "box"]], "two": [{"piece": "B", "place": "top-left", "missing": true}]}',
  'Student;Set;Piece;Place;Status\nAnn;one;A;In box;X\nBo;"two";B;Top left;',
  'Attempt 1:\n1. Piece A - Top left\n2. B, in box, X\nSolution:\n| C | Top right |',
];
const scraps = [
  ...'[](){},:;=+#"\'\\\n\t.*-“’',
  '"""',
  ' for ',
  'def ',
  'del ',
  '.append(',
  '[:]',
  '[0]',
  'X',
  'solution',
  'draw_attempt(',
  'attempt_28',
  '__proto__',
  '```',
  'sep=',
];

// FUZZ_RUNS=200000 makes a long search of it.
test('a damaged file gives sets, or an InputError that has a place in the file', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...scraps));
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 12, size: 'max' }), (sample, edits) => {
      const text = edits.reduce(
        (now, [at, cut, scrap]) =>
          now.slice(0, at % (now.length + 1)) + scrap + now.slice((at % (now.length + 1)) + cut),
        sample,
      );
      let problems;
      try {
        const { sets, warnings } = readAttempts(text);
        expect(new Set(sets.map(({ name }) => name)).size).toBe(sets.length);
        for (const { placements, errors } of sets) {
          if (errors.length > 0) expect(placements).toEqual([]);
          else expect(readAttempts(formatAttempt(placements)).sets[0].placements).toEqual(placements);
        }
        problems = [...warnings, ...sets.flatMap(({ errors }) => errors)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems = error.problems;
      }
      for (const { line = 1 } of problems) expect(line).toBeLessThanOrEqual(text.split('\n').length);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
}, 600_000);
