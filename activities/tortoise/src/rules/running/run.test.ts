import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../../index.ts';
import { commandNames, functionGuides } from '../language/words.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const lines = (text) => text.replaceAll('; ', '\n');
const run = (text, options?) => runProgram(lines(text), options);

test("seeded random programs end where CPython's TNavigator does", () => {
  const { cases } = JSON.parse(read('../../../fixtures/cpython.json'));
  expect(cases).toHaveLength(200);
  for (const { program, x, y, heading } of cases) {
    const end = runProgram(program);
    expect(Math.hypot(end.x - x, end.y - y), program).toBeLessThan(1e-6);
    expect(Math.abs(((end.heading - heading + 540) % 360) - 180), program).toBeLessThan(1e-6);
  }
});

describe('the language reference', () => {
  const page = read('../../../../../docs/tortoise-language.md');

  test.each([...page.matchAll(/```tortoise\n([^]*?)```/g)].map((match) => match[1]))(
    'example %# ends where it says',
    (source) => {
      const [x, y, heading] = /# ends at (\S+), (\S+), heading (\S+)/.exec(source).slice(1).map(Number);
      expect(runProgram(source)).toMatchObject({ x, y, heading, error: undefined });
    },
  );

  test('names every word', () => {
    for (const word of [...commandNames.keys(), ...functionGuides.keys()])
      expect(page).toMatch(new RegExp(`\`${word}\\b`));
  });
});

test('every example runs to its end and draws', () => {
  const names = readdirSync(new URL('../../../../../examples', import.meta.url)).filter((name) =>
    name.endsWith('.tortoise'),
  );
  expect(names.length).toBeGreaterThanOrEqual(10);
  for (const name of names) {
    const { error, internal } = runProgram(read(`../../../../../examples/${name}`));
    expect(error, name).toBeUndefined();
    expect(internal.trail.count, name).toBeGreaterThan(3);
  }
});

test.each([
  ['2 + 3 * 4 - 1', 13],
  ['20 / 2 / 5', 2],
  ['-2 ^ 2', -4],
  ['2 ** 3 ^ 2', 512],
  ['2 ^ -1', 0.5],
  ['-7 % 3', 2],
  ['sin 30 * 4', 2],
  ['min 3 -5 + max(1, 2)', -3],
  ['0.1 + 0.2 == 0.3', 1],
  ['not 1 > 2 and 3', 1],
  ['0 and 1 / 0', 0],
  ['1 or 1 / 0', 1],
  ['round 2.5 + floor -0.5 + abs -1', 3],
])('%s is %d', (expression, value) => {
  expect(run(`move ${expression}`).x).toBe(value);
});

test.each([
  ['repeat 0; move 1; end; repeat -2; move 1; end; repeat 2.9; move 10; end', 20],
  ['repeat 3 as i; repeat i; move 1; end; end', 6],
  ['repeat 3 as i; if i == 1; move 1; else if i == 2; move 10; else; move 100; end; end', 111],
  ['if 0; move 1; else if 0; move 2; end; move 4', 4],
  ['f 3; to f n; if n > 0; set kept n; f n - 1; move kept; end; end', 6],
  ['set total 0; to add n; set total total + n; end; add 2; add 3; move total', 5],
  ['set n 1; to f n; set n 50; end; f 2; move n', 1],
  ['to f; repeat 9; move 1; stop; end; end; repeat 3; f; end', 3],
  ['move 1; stop; move 1', 1],
  ['to arc r; move r; end; arc 7', 7],
  ['set max 4; move max - 1', 3],
])('%s goes to %d', (program, x) => {
  expect(run(program)).toMatchObject({ x, error: undefined });
});

test('running to a line counts blank lines and comments, and finishes calls', () => {
  const reached = (program) => [0, 1, 2, 3, 4, 5, 99].map((line) => run(program, { line }).x);
  expect(reached('# start; move 1; ; move 10; move 100')).toEqual([0, 0, 1, 1, 11, 111, 111]);
  expect(reached('f; move 1; to f; move 10; end')).toEqual([0, 10, 11, 11, 11, 11, 11]);
});

test('only moves with the pen down are segments', () => {
  expect(run('move 1; color none; move 1; color red; arc 5 90; penup; home; pendown; back 1').segments).toBe(3);
});

test('random follows its seed, and covers its range', () => {
  const roll = (expression, seed) => run(`move ${expression}`, { seed: `${seed}` }).x;
  const values = (expression) => [...new Set(Array.from({ length: 60 }, (_, seed) => roll(expression, seed)))].sort();
  expect(values('random 3')).toEqual([0, 1, 2]);
  expect(values('random -1 1')).toEqual([-1, 0, 1]);
  expect(values('random')).toHaveLength(60);
  expect(roll('random', 'a')).toBe(roll('random', 'a'));
});

describe('a run-time error has its place, and keeps what was drawn', () => {
  test.each([
    ['move 1 / 0', 2, 8, 'division by zero'],
    ['move 1 % 0', 2, 8, 'division by zero'],
    ['move tan 90', 2, 6, 'division by zero'],
    ['move sqrt -1', 2, 6, 'negative'],
    ['move 10 ^ 400', 2, 9, 'too large'],
    ['move 1e20', 2, 1, 'from the centre'],
    ['move a; set a 1', 2, 6, 'no value yet'],
    ['width -1', 2, 1, 'from 0 to 10,000'],
    ['move random 6 1', 2, 6, 'no whole number'],
    ['to f; f; end; f', 3, 1, '10,000 calls deep'],
    ['while 1; end', 3, 1, '10 million steps'],
  ])('%s', (program, line, column, message) => {
    const error = { line, column, message: expect.stringContaining(message) };
    expect(run(`move 5; ${program}`)).toMatchObject({ x: 5, segments: 1, error });
  });
});

test('recursion may go exactly 10,000 calls deep', () => {
  const dive = (depth) => run(`to f n; if n > 1; f n - 1; end; end; f ${depth}`).error;
  expect(dive(10_000)).toBeUndefined();
  expect(dive(10_001)).toBeDefined();
});
