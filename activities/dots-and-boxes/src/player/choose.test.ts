import { createRandom, type Random, runArena } from '@tortile/engine';
import { expect, test } from 'vitest';
import { boardOf, closedBy, isThirdSide, nameOfLine, openLines } from '../rules/board.ts';
import { dotsAndBoxes, dotsAndBoxesArena } from '../index.ts';
import { type DotsAndBoxesSeen, isOver, type DotsAndBoxesOptions } from '../rules/play.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';

const start = (rows: number, cols: number, opponent: DotsAndBoxesOptions['opponent'] = 'hard') =>
  dotsAndBoxes.start({ rows, cols, opponent, first: 'player' });

function after(game: DotsAndBoxesSeen, line: number): DotsAndBoxesSeen {
  const result = dotsAndBoxes.apply(game, { line });
  if (!result.ok) throw new Error(result.reason);
  return result.state;
}

const linesNamed = ({ options }: DotsAndBoxesSeen, names: string) => {
  const board = boardOf(options.rows, options.cols);
  return names.split(' ').map((name) => board.ends.findIndex((_, line) => nameOfLine(board, line) === name));
};

/** The value of each open line, by trying every order of play. It knows nothing of chains. */
function bruteForce({ options, drawn }: DotsAndBoxesSeen): Map<number, number> {
  const open = openLines(drawn);
  const masks = boardOf(options.rows, options.cols).sides.map((sides) =>
    open.reduce((mask, line, bit) => (sides.includes(line) ? mask | (1 << bit) : mask), 0),
  );
  const touched = open.map((_, bit) => masks.filter((mask) => mask & (1 << bit)));
  const values = new Int8Array(1 << open.length);
  const valueOf = (left: number, bit: number) => {
    const rest = left ^ (1 << bit);
    let closed = 0;
    for (const mask of touched[bit]) if ((mask & rest) === 0) closed++;
    return closed > 0 ? closed + values[rest] : 0 - values[rest];
  };
  for (let left = 1; left < values.length; left++) {
    values[left] = -127;
    for (let bit = 0; bit < open.length; bit++)
      if (left & (1 << bit)) values[left] = Math.max(values[left], valueOf(left, bit));
  }
  return new Map(open.map((line, bit) => [line, valueOf(values.length - 1, bit)]));
}

/** Plays until few lines are left: with care, so that chains form, or without, so that many boxes are on offer. */
function lateGame(game: DotsAndBoxesSeen, left: number, care: number, random: Random): DotsAndBoxesSeen {
  const board = boardOf(game.options.rows, game.options.cols);
  for (let open; (open = openLines(game.drawn)).length > left;) {
    const sound = open.filter(
      (line) => closedBy(board, game.drawn, line).length > 0 || !isThirdSide(board, game.drawn, line),
    );
    game = after(game, random.pick(sound.length > 0 && random.float() < care ? sound : open));
  }
  return game;
}

test.each([
  [2, 2, 2],
  [2, 3, -2],
  [3, 2, -2],
  [3, 3, -3],
])('perfect play on %i×%i gives the first player %i', (rows, cols, value) => {
  expect(solve(new Search(1e6, true, 24), boardOf(rows, cols), start(rows, cols).drawn)?.value).toBe(value);
});

test.each([
  [2, 3],
  [3, 3],
  [3, 4],
  [4, 4],
])('late on %i×%i, the value and the move agree with brute force', (rows, cols) => {
  const random = createRandom(`${rows}×${cols}`);
  for (let round = 0; round < 60; round++) {
    const game = lateGame(start(rows, cols), 9 + random.int(6), random.pick([0, 0.8, 1]), random);
    const values = bruteForce(game);
    const best = Math.max(...values.values());
    expect(solve(new Search(1e6, true, 14), boardOf(rows, cols), game.drawn)?.value).toBe(best);
    expect(values.get(dotsAndBoxes.computer(game, random).action.line)).toBe(best);
  }
});

/** Two chains of five run across the board. The upper one is opened, and taken down to its last two boxes. */
function lastTwoOfAChain(opponent: DotsAndBoxesOptions['opponent']): DotsAndBoxesSeen {
  const game = start(2, 5, opponent);
  return [...Array(15).keys(), ...linesNamed(game, 'A1–A2 B1–B2 C1–C2 D1–D2')].reduce(after, game);
}

test('hard gives up two boxes to keep control, and says so', () => {
  expect(dotsAndBoxes.computer(lastTwoOfAChain('hard'), createRandom('')).why).toBe(
    'F1–F2 gives up 2 boxes to keep control: whoever takes them has to move next. Still to be opened: a chain of 5.',
  );
});

test('medium takes them', () => {
  expect(dotsAndBoxes.computer(lastTwoOfAChain('medium'), createRandom('')).why).toBe('E1–E2 closes 1 box.');
});

test('a review finds the greedy move, and what it cost', () => {
  // In order, the lines make two chains of four. Player 1 opens the first, and Player 2 takes all of it.
  const options = { rows: 2, cols: 4, opponent: 'person', first: 'player' } as const;
  const lines = [...Array(22).keys()];
  const remarks = dotsAndBoxes.review(
    options,
    lines.map((line) => ({ line })),
  );
  expect(remarks.at(-2)).toEqual({
    move: 16,
    verdict: 'mistake',
    text: 'With best play after D1–D2, it is a draw. After E1–E2, which gives up 2 boxes to keep control, Player 2 wins by 4.',
  });
});

test('a search says when its work is spent, and does not guess', () => {
  expect(solve(new Search(100, true, 24), boardOf(3, 3), start(3, 3).drawn)).toBeUndefined();
});

test.each(['easy', 'medium'] as const)('%s plays the largest board to its end', (opponent) => {
  const random = createRandom(opponent);
  let game = start(8, 8, opponent);
  while (!isOver(game)) game = after(game, dotsAndBoxes.computer(game, random).action.line);
  expect(game.drawn).toEqual(Array(144).fill(true));
  expect(dotsAndBoxes.hint(game, random)).toBeUndefined();
});

test('hard beats the baseline on 5×5 from either seat', () => {
  expect(runArena(dotsAndBoxesArena(), 2, 'test').winRate).toBe(1);
});

test('the arena refuses a board that cannot be played', () => {
  expect(() => dotsAndBoxesArena({ rows: 9 })).toThrow(
    'a board of 9×9 boxes cannot be played. Give from 2 to 8 rows and columns.',
  );
});
