import { createRandom, runArena } from '@tortile/engine';
import { expect, test } from 'vitest';
import { emptyCells, type Marks, winningCells, withMark } from '../rules/board.ts';
import { qubic, qubicArena } from '../index.ts';
import { ChainSearch } from './chains.ts';
import { cube } from '../rules/cube.ts';

const marksOf = (xs: number[], os: number[]): Marks =>
  Array.from({ length: 64 }, (_, cell) => (xs.includes(cell) ? 0 : os.includes(cell) ? 1 : null));

/** Positions with no three in a line, and X to move. */
function quietPositions(count: number, each: number): Marks[] {
  const random = createRandom('quiet');
  const found = [];
  while (found.length < count) {
    const cells = random.shuffle([...Array(64).keys()]);
    const marks = marksOf(cells.slice(0, each), cells.slice(each, 2 * each));
    if (cube.lines.every((line) => [0, 1].every((seat) => line.filter((cell) => marks[cell] === seat).length < 3)))
      found.push(marks);
  }
  return found;
}

const gaps = (marks: Marks, seat: number, count: number) =>
  cube.lines
    .filter((line) => line.filter((cell) => marks[cell] === seat).length === count)
    .flatMap((line) =>
      line.some((cell) => marks[cell] === 1 - seat) ? [] : line.filter((cell) => marks[cell] === null),
    );

/** The definition of a chain for X, with nothing done for speed. */
function winsWithin(marks: Marks, moves: number): boolean {
  if (gaps(marks, 0, 3).length > 0) return true;
  if (moves < 2) return false;
  return gaps(marks, 0, 2).some((cell) => {
    const next = withMark(marks, cell, 0);
    return gaps(next, 1, 3).length === 0 && winsWithin(withMark(next, gaps(next, 0, 3)[0], 1), moves - 1);
  });
}

test('the cube has 76 lines: 7 through each corner and inner cell, and 4 through the rest', () => {
  expect(new Set(cube.lines.map(String)).size).toBe(76);
  const counts = cube.linesThrough.map((lines) => lines.length);
  expect([7, 4].map((lines) => counts.filter((count) => count === lines).length)).toEqual([16, 48]);
  expect(cube.lines).toContainEqual([3, 22, 41, 60]);
});

test('the search finds a chain exactly when there is one', () => {
  const positions = quietPositions(40, 7);
  const expected = positions.map((marks) => winsWithin(marks, 4));
  expect(positions.map((marks) => new ChainSearch(marks, 1e6).find(0, 4) !== undefined)).toEqual(expected);
  expect(new Set(expected).size).toBe(2);
});

test('every chain wins, and never leaves O a free move', () => {
  let longest = 0;
  for (let marks of quietPositions(40, 8)) {
    const chain = new ChainSearch(marks, 1e6).shortest(0);
    if (!chain) continue;
    longest = Math.max(longest, chain.length);
    for (const [index, cell] of chain.slice(0, -1).entries()) {
      expect(marks[cell]).toBeNull();
      marks = withMark(marks, cell, 0);
      expect(winningCells(cube, marks, 1)).toEqual([]);
      const threats = winningCells(cube, marks, 0);
      expect(Math.min(2, threats.length)).toBe(index === chain.length - 2 ? 2 : 1);
      marks = withMark(marks, threats[0], 1);
    }
  }
  expect(longest).toBeGreaterThan(4);
});

test('the search stops when its work is spent', () => {
  const marks = quietPositions(40, 7).find((position) => winsWithin(position, 4) && !winsWithin(position, 3))!;
  const search = new ChainSearch(marks, 2);
  expect([search.find(0), search.spent]).toEqual([undefined, true]);
});

test.each(['medium', 'hard'] as const)('%s stops a fork', (opponent) => {
  // X would fork at cell 0, along the top row and the left column.
  const marks = marksOf([1, 2, 4, 8], [30, 39, 57]);
  const { action, why } = qubic.computer(
    { options: { opponent, first: 'player' }, marks, turn: 1 },
    createRandom('fork'),
  );
  expect(emptyCells(marks)).toContain(action.cell);
  expect(winsWithin(withMark(marks, action.cell, 1), 2)).toBe(false);
  expect(why).toMatch(/stops X from making a fork|prepares a chain/);
});

test('a review names a missed fork and a missed block', () => {
  const actions = [1, 30, 2, 39, 4, 57, 8, 43, 19].map((cell) => ({ cell }));
  const missed = qubic.review({ opponent: 'easy', first: 'player' }, actions).at(-1);
  expect(missed).toMatchObject({
    move: 9,
    verdict: 'mistake',
    text: expect.stringContaining('A1 on layer 1 makes a fork'),
  });
  const unblocked = qubic.review(
    { opponent: 'easy', first: 'computer' },
    [0, 30, 1, 39, 2, 57, 3].map((cell) => ({ cell })),
  );
  expect(unblocked.at(-1)?.text).toBe('B3 on layer 4 does not block X at D1 on layer 1.');
});

test('hard beats the baseline from either seat', () => {
  expect(runArena(qubicArena, 20, 'test').winRate).toBe(1);
});
