import {
  accept,
  computerSeat,
  countOf,
  refuse,
  type Result,
  type Seating,
  seatingEntries,
  seatName,
  type Status,
  wholeSchema,
} from '@tortile/engine/rules';
import * as v from 'valibot';
import { boardOf, closedBy, type Drawn, nameOfLine, withLine } from './board.ts';

/** The bounds of a board's side, in boxes. */
export const dotsAndBoxesLimits = { leastSide: 2, mostSide: 8 } as const;

/** The board's size in boxes, and who plays. These are also the whole setup. */
export interface DotsAndBoxesOptions extends Seating {
  readonly rows: number;
  readonly cols: number;
}

/** Draws a line. Lines count from 0 in reading order: first all that run across, then all that run down. */
export interface DotsAndBoxesAction {
  readonly line: number;
}

/** A game as it stands. Nothing in it is secret. */
export interface DotsAndBoxesSeen {
  readonly options: DotsAndBoxesOptions;
  readonly drawn: Drawn;
  /** The seat that closed each box, in reading order. */
  readonly owners: readonly (number | null)[];
  /** The seat to move. Seat 0 starts. */
  readonly turn: number;
  /** The latest turn that has any lines: whose it was, what it drew and how many boxes that closed. */
  readonly latest?: { readonly seat: number; readonly lines: readonly number[]; readonly boxes: number };
}

const { leastSide, mostSide } = dotsAndBoxesLimits;
const sizeSchema = v.optional(
  wholeSchema(leastSide, mostSide, `a board has from ${leastSide} to ${mostSide} boxes each way`),
  4,
);

export const optionsSchema: v.GenericSchema<unknown, DotsAndBoxesOptions> = v.object({
  rows: sizeSchema,
  cols: sizeSchema,
  ...seatingEntries(),
});

export const actionSchema: v.GenericSchema<unknown, DotsAndBoxesAction> = v.object({
  line: v.pipe(v.number(), v.integer()),
});

export function startGame(options: DotsAndBoxesOptions): DotsAndBoxesSeen {
  const { ends, sides } = boardOf(options.rows, options.cols);
  return { options, drawn: ends.map(() => false), owners: sides.map(() => null), turn: 0 };
}

export function isOver({ owners }: DotsAndBoxesSeen): boolean {
  return !owners.includes(null);
}

export function scoreOf({ owners }: DotsAndBoxesSeen, seat: number): number {
  return owners.filter((owner) => owner === seat).length;
}

/** How many boxes the seat to move is ahead by. */
export function leadOf(game: DotsAndBoxesSeen): number {
  return scoreOf(game, game.turn) - scoreOf(game, 1 - game.turn);
}

export function drawLine(game: DotsAndBoxesSeen, line: number): Result<DotsAndBoxesSeen> {
  const { options, drawn, turn, latest } = game;
  const board = boardOf(options.rows, options.cols);
  if (drawn[line] === undefined)
    return refuse(`There is no such line. They are numbered from 0 to ${drawn.length - 1}.`);
  if (isOver(game)) return refuse('The game is over. Start a new one.');
  if (drawn[line]) return refuse(`${nameOfLine(board, line)} is already drawn. Choose another line.`);
  const closed = closedBy(board, drawn, line);
  const { lines, boxes } = latest?.seat === turn ? latest : { lines: [], boxes: 0 };
  const next = {
    options,
    drawn: withLine(drawn, line),
    owners: closed.length > 0 ? game.owners.map((owner, box) => (closed.includes(box) ? turn : owner)) : game.owners,
    turn: closed.length > 0 ? turn : 1 - turn,
    latest: { seat: turn, lines: [...lines, line], boxes: boxes + closed.length },
  };
  return accept(next, 'line', ...closed.map(() => 'box'));
}

function finalStatus(game: DotsAndBoxesSeen): Status {
  const { options, turn } = game;
  const lead = leadOf(game);
  const winner = lead > 0 ? turn : 1 - turn;
  const score = `${scoreOf(game, winner)} boxes to ${scoreOf(game, 1 - winner)}`;
  if (lead === 0) return { turn, ending: 'drawn', message: `It is a draw, with ${scoreOf(game, 0)} boxes each.` };
  if (options.opponent === 'person')
    return { turn, ending: 'finished', message: `Player ${winner + 1} wins by ${score}!` };
  if (winner === computerSeat(options)) return { turn, ending: 'lost', message: `The computer wins by ${score}.` };
  const value = scoreOf(game, winner);
  const achievement = { value, better: 'higher', text: countOf(value, 'box', 'boxes') } as const;
  return { turn, ending: 'won', message: `You win by ${score}!`, achievement };
}

export function statusOf(game: DotsAndBoxesSeen): Status {
  if (isOver(game)) return finalStatus(game);
  const { options, turn, latest } = game;
  const computerToMove = turn === computerSeat(options);
  const subject = (seat: number): string => seatName(options, seat).replace('Computer', 'The computer');
  const prompt =
    options.opponent === 'person'
      ? `${subject(turn)} to move.`
      : computerToMove
        ? 'The computer is thinking.'
        : 'Your move.';
  if (!latest) return { turn, computerToMove, message: prompt };
  const { seat, lines, boxes } = latest;
  const took = `took ${countOf(boxes, 'box', 'boxes')}`;
  const drew = `drew ${nameOfLine(boardOf(options.rows, options.cols), lines[lines.length - 1])}`;
  const message =
    seat === turn
      ? `${subject(seat)} ${took}, and ${subject(seat) === 'You' ? 'move' : 'moves'} again.`
      : `${subject(seat)} ${boxes > 0 ? `took ${boxes} and ` : ''}${drew}. ${prompt}`;
  return { turn, computerToMove, message };
}
