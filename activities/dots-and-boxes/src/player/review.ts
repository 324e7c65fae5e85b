import { computerSeat, type Remark } from '@tortile/engine/rules';
import { type Board, boardOf, closedBy, isThirdSide, nameOfLine, openLines } from '../rules/board.ts';
import { offerIn } from './chains.ts';
import {
  type DotsAndBoxesAction,
  drawLine,
  type DotsAndBoxesSeen,
  leadOf,
  type DotsAndBoxesOptions,
  startGame,
} from '../rules/play.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';
import { describeResult } from './wording.ts';

/** The positions that a whole review may look at. */
const work = 3_000_000;

type Comment = Omit<Remark, 'move'>;

/** A position's final lead for the seat to move if both play perfectly, and a line that gets it. */
interface Forecast {
  readonly lead: number;
  readonly line?: number;
}

/** Compares the best that a player could get with the best that was left after the move. */
function judgeExactly(
  board: Board,
  game: DotsAndBoxesSeen,
  line: number,
  could: Forecast,
  got: number,
): Comment | undefined {
  const name = nameOfLine(board, line);
  const offer = offerIn(board, game.drawn);
  if (got < could.lead && could.line !== undefined) {
    const better = `${nameOfLine(board, could.line)}${could.line === offer?.decline?.line ? `, which gives up ${offer.decline.boxes} boxes to keep control` : ''}`;
    const text = `With best play after ${name}, ${describeResult(game, got)}. After ${better}, ${describeResult(game, could.lead)}.`;
    // One box, which moves the margin by two, hardly matters if the result stands.
    return { verdict: Math.sign(got) === Math.sign(could.lead) && could.lead - got <= 2 ? 'fine' : 'mistake', text };
  }
  if (closedBy(board, game.drawn, line).length > 0) return undefined;
  const praise =
    line === offer?.decline?.line ? `gives up ${offer.decline.boxes} boxes to keep control` : 'is as good as any line';
  return {
    verdict: got < 0 ? 'fine' : 'best',
    text: `${name} ${praise}. With best play, ${describeResult(game, got)}.`,
  };
}

/** Before the search can reach the end, only what is plain to see gets a remark. */
function judgeByEye(board: Board, { drawn }: DotsAndBoxesSeen, line: number): Comment | undefined {
  if (closedBy(board, drawn, line).length > 0) return undefined;
  const name = nameOfLine(board, line);
  const offer = offerIn(board, drawn);
  if (offer && !offer.decline)
    return {
      verdict: 'mistake',
      text: `${name} leaves a box that ${nameOfLine(board, offer.take)} would have closed.`,
    };
  if (offer || !isThirdSide(board, drawn, line) || openLines(drawn).every((open) => isThirdSide(board, drawn, open)))
    return undefined;
  return {
    verdict: 'fine',
    text: `${name} offers a box while safe lines are left. It is too early to tell what that costs.`,
  };
}

/** Works back from the end, so that each search starts with what the later ones found. */
export function reviewGame(options: DotsAndBoxesOptions, actions: readonly DotsAndBoxesAction[]): Remark[] {
  const board = boardOf(options.rows, options.cols);
  const games = [startGame(options)];
  for (const { line } of actions) {
    const result = drawLine(games[games.length - 1], line);
    if (!result.ok) break;
    games.push(result.state);
  }
  const search = new Search(work, true, board.ends.length);
  const forecast = (game: DotsAndBoxesSeen): Forecast | undefined => {
    const solved = solve(search, board, game.drawn);
    return solved && { lead: leadOf(game) + solved.value, line: solved.line };
  };
  const remarks: Remark[] = [];
  let after = forecast(games[games.length - 1]);
  for (let move = games.length - 1; move > 0; move--) {
    const game = games[move - 1];
    const before = after && forecast(game);
    if (game.turn !== computerSeat(options)) {
      const { line } = actions[move - 1];
      const comment =
        before && after
          ? judgeExactly(board, game, line, before, games[move].turn === game.turn ? after.lead : -after.lead)
          : judgeByEye(board, game, line);
      if (comment) remarks.unshift({ move, ...comment });
    }
    after = before;
  }
  return remarks;
}
