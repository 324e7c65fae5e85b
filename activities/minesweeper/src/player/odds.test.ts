import { createRandom } from '@tortile/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveEnding } from './endgame.ts';
import { chooseCells, mineOdds } from '../index.ts';
import { analyse } from './odds.ts';
import { simplestProof } from './proof.ts';

const touches = (cols, a, b) =>
  a !== b && Math.abs((a % cols) - (b % cols)) < 2 && Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) < 2;
const numberAt = (cols, layout, cell) => layout.filter((mine) => touches(cols, cell, mine)).length;

/** Every choice of cells for the mines that fits the numbers. */
function bruteForce({ cols, mines, cells }, numbers = [...cells.keys()].filter((cell) => cells[cell] >= 0)) {
  const layouts = [];
  const extend = (layout, from) => {
    if (layout.length < mines) {
      for (let cell = from; cell < cells.length; cell++) if (cells[cell] < 0) extend([...layout, cell], cell + 1);
    } else if (numbers.every((cell) => numberAt(cols, layout, cell) === cells[cell])) layouts.push(layout);
  };
  extend([], 0);
  return layouts;
}

function scattered(seed, rows, cols, mines, open) {
  const order = createRandom(`${seed}`).shuffle([...Array(rows * cols).keys()]);
  const cells = Array(rows * cols).fill(-1);
  const layout = order.slice(0, mines);
  for (const cell of order.slice(mines, mines + open)) cells[cell] = numberAt(cols, layout, cell);
  return { rows, cols, mines, cells };
}

const between = (min, max) => fc.integer({ min, max });
const smallPosition = fc
  .tuple(fc.nat(), fc.constantFrom([4, 5], [2, 9], [3, 6]), between(1, 5), between(2, 8))
  .map(([seed, [rows, cols], mines, open]) => scattered(seed, rows, cols, mines, open));

test('the odds match brute force, and certainties are exactly 0 and 1', () => {
  fc.assert(
    fc.property(smallPosition, (position) => {
      const layouts = bruteForce(position);
      const { chances, exact } = mineOdds(position);
      expect(exact).toBe(true);
      chances.forEach((chance, cell) => {
        const share = layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
        expect(Math.abs(chance - share)).toBeLessThanOrEqual(share % 1 === 0 ? 0 : 1e-12);
      });
    }),
    { numRuns: 200 },
  );
});

test('a proof exists whenever a cell is safe, and the numbers that it names are enough', () => {
  const rules = new Set();
  fc.assert(
    fc.property(smallPosition, (position) => {
      const isSafe = (layouts, cell) => position.cells[cell] < 0 && layouts.every((layout) => !layout.includes(cell));
      const layouts = bruteForce(position);
      const proof = simplestProof(position, [], 0);
      expect(proof !== undefined).toBe(position.cells.some((_, cell) => isSafe(layouts, cell)));
      if (!proof) return;
      rules.add(proof.rule);
      expect(isSafe(bruteForce(position, [...proof.numbers, ...proof.support]), proof.cell)).toBe(true);
    }),
    { numRuns: 250 },
  );
  expect(rules.size).toBe(4);
});

test('the ending wins as many layouts as a search of every line of play', () => {
  const mostWins = (cols, layouts, cells) => {
    if (layouts.length < 2) return layouts.length;
    const winsAfter = (cell) => {
      const alive = layouts.filter((layout) => !layout.includes(cell));
      const rest = cells.filter((other) => other !== cell);
      const shown = (number) => alive.filter((layout) => numberAt(cols, layout, cell) === number);
      return [0, 1, 2, 3].reduce((sum, number) => sum + mostWins(cols, shown(number), rest), 0);
    };
    return Math.max(...cells.map(winsAfter));
  };
  for (let seed = 0; seed < 25; seed++) {
    const position = scattered(seed, 2, 4, 3, 1);
    const covered = [...position.cells.keys()].filter((cell) => position.cells[cell] < 0);
    const layouts = bruteForce(position);
    const ending = solveEnding(analyse(position));
    if (chooseCells(position).some((cell) => layouts.some((layout) => layout.includes(cell))))
      expect(ending?.wins ?? 1).toBe(mostWins(4, layouts, covered));
  }
});

test('the largest board is exact while its numbers are apart, and estimated when they are tangled', () => {
  const sum = (values) => values.reduce((a, b) => a + b);
  const sparse = mineOdds(scattered(1, 100, 100, 2000, 500));
  expect(sparse.exact).toBe(true);
  expect(sum(sparse.chances)).toBeCloseTo(2000, 6);
  const tangled = mineOdds(scattered(1, 60, 60, 1400, 1000));
  expect(tangled.exact).toBe(false);
  expect(Math.abs(sum(tangled.chances) - 1400)).toBeLessThan(30);
});

test.each([
  [1, [3, -1, -1, -1]],
  [1, [1, 2, -1, -1]],
  [2, [1, -1, -1, -1]],
  [1, [1, -1, -1]],
])('%i mines and the cells %j are refused', (mines, cells) => {
  expect(() => mineOdds({ rows: 2, cols: 2, mines, cells })).toThrow(/no layout|one value for each/);
});
