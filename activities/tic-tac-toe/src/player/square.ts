import { type Advice, countOf, type Random, type Remark, type Strength } from '@tortile/engine/rules';
import { emptyCells, forks, letters, openLines, winningCells, withMark } from '../rules/board.ts';
import type { TicTacToeAction, TicTacToeSeen } from '../rules/play.ts';
import { about, advise, bestOf, block, winNow } from './tactics.ts';
import { outcomeOfMove, square, valueOfMove } from './solve.ts';

/** How many of the replies to a move would lose. */
function traps({ marks, turn }: TicTacToeSeen, cell: number): number {
  const after = withMark(marks, cell, turn);
  // A reply that has to block is too easy to find to count as a trap.
  if (winningCells(square, after, turn).length > 0) return 0;
  return emptyCells(after).filter((reply) => valueOfMove(after, reply, 1 - turn) < 0).length;
}

/** The moves that full strength chooses from: of the perfect ones, those that leave the most ways to go wrong. */
export function perfectMoves(game: TicTacToeSeen): number[] {
  const { marks, turn } = game;
  const perfect = bestOf(emptyCells(marks), (cell) => valueOfMove(marks, cell, turn));
  return bestOf(perfect, (cell) => traps(game, cell));
}

/** What a perfect move achieves. */
function purposeOf(game: TicTacToeSeen, cell: number): string {
  const { marks, turn } = game;
  const other = letters[1 - turn];
  if (openLines(square, marks, cell, turn, 2).length > 0) return 'completes a line.';
  const outcome = outcomeOfMove(marks, cell, turn);
  const blocks = openLines(square, marks, cell, 1 - turn, 2).length > 0;
  if (outcome === 'loss')
    return `${blocks ? 'blocks a line' : 'holds out longest'}, but ${other} can still force a win.`;
  if (outcome === 'win' && forks(square, marks, cell, turn))
    return `makes a fork: two threats, and ${other} can block only one.`;
  if (outcome === 'win') return `leads to a fork, whatever ${other} replies.`;
  if (blocks) return `blocks a line that ${other} was about to complete.`;
  const empty = emptyCells(marks);
  const safe = empty.filter((choice) => valueOfMove(marks, choice, turn) === 0).length;
  if (safe === 1 && empty.length > 1) return 'is the only move that does not lose.';
  if (safe < empty.length) return `is one of ${safe} moves that keep the draw; the rest lose.`;
  const losing = traps(game, cell);
  return losing > 0
    ? `keeps the draw, and ${losing} of ${other}'s ${empty.length - 1} replies would lose.`
    : 'keeps the draw.';
}

export function chooseSquare(game: TicTacToeSeen, strength: Strength, random: Random): Advice<TicTacToeAction> {
  const { marks, turn } = game;
  if (strength === 'hard') {
    const cell = random.pick(perfectMoves(game));
    return advise(square, cell, purposeOf(game, cell));
  }
  const urgent = winNow(square, game, random) ?? (strength === 'medium' ? block(square, game, random) : undefined);
  if (urgent) return urgent;
  if (strength === 'easy') return advise(square, random.pick(emptyCells(marks)), 'was picked at random.');
  const open = (cell: number): number => openLines(square, marks, cell, turn).length;
  const cell = random.pick(bestOf(emptyCells(marks), open));
  return advise(
    square,
    cell,
    open(cell) > 0 ? `is on ${countOf(open(cell), 'open line')}, and no square is on more.` : 'is as good as any.',
  );
}

/** The quickest win for the side to move: its marks, with the other side's best answers between them. */
function winningMoves(game: TicTacToeSeen): TicTacToeAction[] {
  const [cell] = perfectMoves(game);
  const { marks, turn } = game;
  if (winningCells(square, marks, turn).includes(cell)) return [{ cell }];
  return [{ cell }, ...winningMoves({ ...game, marks: withMark(marks, cell, turn), turn: 1 - turn })];
}

/** What the other side can do after a losing move, as a sentence and as moves. */
function punishment({ marks, turn, options }: TicTacToeSeen, cell: number): { text: string; reply: TicTacToeAction[] } {
  const after = { options, marks: withMark(marks, cell, turn), turn: 1 - turn };
  const reply = winningMoves(after);
  const [other, first] = [letters[after.turn], square.nameOf(reply[0].cell)];
  if (reply.length === 1) return { reply, text: `Now ${other} can complete a line at ${first}.` };
  if (reply.length === 3) return { reply, text: `Now ${other} can fork at ${first}.` };
  return { reply, text: `Now ${other} can take ${first}, and then fork at ${square.nameOf(reply[2].cell)}.` };
}

export function judgeSquare(game: TicTacToeSeen, cell: number): Omit<Remark, 'move'> {
  const { marks, turn } = game;
  const [best] = perfectMoves(game);
  const [got, could] = [cell, best].map((choice) => outcomeOfMove(marks, choice, turn));
  if (got !== could) {
    const change = about(square, cell, `turns a ${could} into a ${got}.`);
    const better = about(square, best, purposeOf(game, best));
    if (got !== 'loss') return { verdict: 'mistake', text: `${change} ${better}` };
    const { text, reply } = punishment(game, cell);
    return { verdict: 'mistake', text: `${change} ${better} ${text}`, reply };
  }
  if (valueOfMove(marks, cell, turn) === valueOfMove(marks, best, turn))
    return { verdict: got === 'loss' ? 'fine' : 'best', text: about(square, cell, purposeOf(game, cell)) };
  const rest =
    got === 'win' ? `still wins, but ${square.nameOf(best)} wins sooner.` : 'loses, but so does every other move.';
  return { verdict: 'fine', text: about(square, cell, rest) };
}
