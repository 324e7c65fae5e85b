import { createRandom, runArena } from '@tortile/engine';
import { expect, test } from 'vitest';
import { emptyCells } from '../rules/board.ts';
import { ticTacToe, ticTacToeArena } from '../index.ts';
import { type TicTacToeSeen, isOver } from '../rules/play.ts';
import { perfectMoves } from './square.ts';
import { outcomeOfMove } from './solve.ts';

function after(game: TicTacToeSeen, ...cells: number[]): TicTacToeSeen {
  return cells.reduce((before, cell) => {
    const result = ticTacToe.apply(before, { cell });
    if (!result.ok) throw new Error(result.reason);
    return result.state;
  }, game);
}

const twoPlayers = ticTacToe.start({ opponent: 'person', first: 'player' });

test('there are 255,168 games and 5,478 positions', () => {
  const gamesFrom = new Map<string, number>();
  const count = (game: TicTacToeSeen): number => {
    const key = game.marks.join();
    if (!gamesFrom.has(key))
      gamesFrom.set(
        key,
        isOver(game) ? 1 : emptyCells(game.marks).reduce((sum, cell) => sum + count(after(game, cell)), 0),
      );
    return gamesFrom.get(key)!;
  };
  expect(count(twoPlayers)).toBe(255_168);
  expect(gamesFrom.size).toBe(5_478);
});

test.each(['player', 'computer'] as const)(
  'hard loses no line of play, whichever move it picks (first: %s)',
  (first) => {
    const endings = new Set();
    const random = createRandom('every line');
    const visited = new Set();
    const visit = (game: TicTacToeSeen) => {
      if (visited.has(game.marks.join())) return;
      visited.add(game.marks.join());
      const { ending, computerToMove } = ticTacToe.status(game);
      if (ending) return void endings.add(ending);
      const cells = computerToMove ? perfectMoves(game) : emptyCells(game.marks);
      if (computerToMove) expect(cells).toContain(ticTacToe.computer(game, random).action.cell);
      for (const cell of cells) visit(after(game, cell));
    };
    visit(ticTacToe.start({ opponent: 'hard', first }));
    expect(endings).toEqual(new Set(['lost', 'drawn']));
  },
);

test('only the centre answers a corner', () => {
  const { marks } = after(twoPlayers, 0);
  expect(emptyCells(marks).filter((cell) => outcomeOfMove(marks, cell, 1) !== 'loss')).toEqual([4]);
});

test('medium blocks, but can fall to opposite corners', () => {
  const start = ticTacToe.start({ opponent: 'medium', first: 'player' });
  const random = createRandom('medium');
  expect(ticTacToe.computer(after(start, 0, 4, 1), random).action.cell).toBe(2);
  const replies = Array.from({ length: 20 }, () => ticTacToe.computer(after(start, 0, 4, 8), random).action.cell);
  expect(replies).toEqual(expect.arrayContaining([2, 6]));
});

test('a hint says why', () => {
  const why = (...cells: number[]) => ticTacToe.hint(after(twoPlayers, ...cells), createRandom('why'))?.why;
  expect(why(0)).toBe('The centre is the only move that does not lose.');
  expect(why(0, 4, 8, 2)).toBe('The bottom left makes a fork: two threats, and O can block only one.');
  expect(why(0, 3, 1, 4, 2)).toBeUndefined();
});

test('a review finds the move that lost, and leaves out the computer', () => {
  const actions = [0, 1, 4, 8, 6, 2, 3].map((cell) => ({ cell }));
  const remarks = ticTacToe.review({ opponent: 'hard', first: 'computer' }, actions);
  expect(remarks.map(({ move, verdict }) => [move, verdict])).toEqual([
    [2, 'mistake'],
    [4, 'fine'],
    [6, 'fine'],
  ]);
  expect(remarks[0].text).toMatch(/^The top middle turns a draw into a loss\. The centre/);
});

test('the arena reports for the computer', () => {
  const report = runArena(ticTacToeArena, 100, 'arena');
  expect(report.lossRate).toBe(0);
  expect(report.winRate).toBeGreaterThan(0);
});
