import { InputError } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { Logic, mine, safe, unsure } from './logic.ts';
import { type Board, cellsWhere, covered, distance, neighboursOn } from './position.ts';

/** Past this share of mines, a board that needs no guess takes too long to find. */
export const densestNoGuess = 0.25;

/** Cells to solve over all passes, which is a few seconds' work. */
const mostWork = 3_000_000;

/**
 * Solves a board by logic, and wherever that is stuck moves a mine away and goes on. Says whether no mine had to move.
 * A move can spoil an earlier deduction, so only such a pass proves the board.
 */
function solveOrMend(board: Board, mined: Uint8Array, start: number, random: Random): boolean {
  const around = neighboursOn(board);
  const numberAt = (cell: number): number => around[cell].reduce((sum, other) => sum + mined[other], 0);
  const logic = new Logic({ ...board, cells: Array.from(mined, (_, cell) => (cell === start ? 0 : covered)) });
  const { marks, provedSafe } = logic;
  let read = 0;
  for (let moves = 0; moves < board.mines; moves++) {
    do {
      for (logic.useSingles(); read < provedSafe.length; logic.useSingles()) {
        for (; read < provedSafe.length; read++) logic.read(provedSafe[read], numberAt(provedSafe[read]));
      }
    } while (logic.usePair());
    if (marks.every((mark, cell) => mark !== unsure || mined[cell])) return moves === 0;

    const touches = (cell: number, mark: number): boolean => around[cell].some((other) => marks[other] === mark);
    const inTheWay = cellsWhere(marks, (mark, cell) => mark === unsure && mined[cell] === 1 && touches(cell, safe));
    const from = random.pick(
      inTheWay.length > 0 ? inTheWay : cellsWhere(marks, (mark, cell) => mark === mine && touches(cell, unsure)),
    );
    let to = start;
    while (mined[to] || distance(board, to, start) < 2) to = random.int(mined.length);
    mined[from] = 0;
    mined[to] = 1;
    if (marks[from] === mine) marks[from] = safe;
    if (marks[to] === safe) logic.bury(to);
    for (const cell of [from, ...around[from], ...around[to]])
      if (marks[cell] === safe) logic.read(cell, numberAt(cell));
  }
  return false;
}

/** Mines that can all be found from the start, by looking at one number or two at a time. */
export function layNoGuess(board: Board, random: Random): { order: number[]; start: number } {
  const { rows, cols, mines } = board;
  const middling = (length: number): number => Math.floor(length * random.between(0.35, 0.65));
  const start = middling(rows) * cols + middling(cols);
  const mined = new Uint8Array(rows * cols);
  const free = cellsWhere(mined, (_, cell) => distance(board, cell, start) > 1);
  for (const cell of random.shuffle(free).slice(0, mines)) mined[cell] = 1;
  for (let work = 0; work < mostWork; work += mined.length + 500) {
    if (solveOrMend(board, mined, start, random)) return { order: cellsWhere(mined, Boolean), start };
  }
  throw new InputError(`no board of this shape with ${mines} mines was found that needs no guess. Use fewer mines.`);
}
