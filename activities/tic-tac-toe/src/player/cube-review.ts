import type { Remark } from '@tortile/engine/rules';
import { emptyCells, forks, letters, type Marks, winningCells, withMark } from '../rules/board.ts';
import type { TicTacToeSeen } from '../rules/play.ts';
import { about } from './tactics.ts';
import { ChainSearch } from './chains.ts';
import { cube } from '../rules/cube.ts';
import { byPromise, describeChain, makesThreat } from './cube.ts';

const workPerMove = 100_000;

/** The forcing chain that a move starts, if it starts one. */
function chainFrom(search: ChainSearch, game: TicTacToeSeen, cell: number): number[] | undefined {
  const { marks, turn } = game;
  return search.after(cell, turn, () => {
    const reply = search.threatOf(turn);
    if (reply < 0 || search.threatOf(1 - turn) >= 0) return undefined;
    const rest = forks(cube, marks, cell, turn) ? [reply] : search.after(reply, 1 - turn, () => search.shortest(turn));
    return rest && [cell, ...rest];
  });
}

/** A chain of threats by a seat, with the block that each one forces. */
function withBlocks(marks: Marks, [cell, ...rest]: readonly number[], seat: number): number[] {
  if (rest.length === 0) return [cell];
  const threatened = withMark(marks, cell, seat);
  const threats = winningCells(cube, threatened, seat);
  const block = threats.find((threat) => threat !== rest[0]);
  return block === undefined
    ? [cell, ...rest]
    : [cell, block, ...withBlocks(withMark(threatened, block, 1 - seat), rest, seat)];
}

/** Judges a move by forcing chains: those that it starts, passes up, stops or allows. */
export function judgeCell(game: TicTacToeSeen, cell: number): Omit<Remark, 'move'> | undefined {
  const { marks, turn } = game;
  const other = letters[1 - turn];
  const remark = (verdict: Remark['verdict'], rest: string, reply?: readonly number[]): Omit<Remark, 'move'> => ({
    verdict,
    text: about(cube, cell, rest),
    ...(reply && { reply: reply.map((next) => ({ cell: next })) }),
  });
  const search = new ChainSearch(marks, workPerMove);
  const started = winningCells(cube, marks, turn).includes(cell) ? [cell] : chainFrom(search, game, cell);
  if (started) return remark('best', describeChain(started, turn));
  const missed = search.shortest(turn);
  if (missed)
    return remark('mistake', `passes up a forced win. ${about(cube, missed[0], describeChain(missed, turn))}`);

  const threats = winningCells(cube, marks, 1 - turn);
  if (threats.length > 1) return remark('fine', `cannot help: ${other} has two threats.`);
  if (threats.includes(cell)) return remark('fine', 'is a forced block.');
  if (threats.length > 0) return remark('mistake', `does not block ${other} at ${cube.nameOf(threats[0])}.`, threats);

  const allowed = search.after(cell, turn, () => search.shortest(1 - turn));
  if (!allowed) {
    const stopped = !makesThreat(game, cell) && search.find(1 - turn);
    return stopped ? remark('best', `stops a chain of threats by ${other}.`) : undefined;
  }
  const safe = byPromise(game, emptyCells(marks)).find(
    (choice) => !makesThreat(game, choice) && !search.after(choice, turn, () => search.find(1 - turn)),
  );
  const loss = `lets ${other} force a win in ${allowed.length} moves, from ${cube.nameOf(allowed[0])}.`;
  const reply = withBlocks(withMark(marks, cell, turn), allowed, 1 - turn);
  if (search.spent) return remark('fine', loss, reply);
  if (safe === undefined) return remark('fine', `${loss} No quiet move would have stopped it.`, reply);
  return remark('mistake', `${loss} ${about(cube, safe, 'leaves no such chain.')}`, reply);
}
