import { type Child, circle, fade, group, type Point, polyline, text } from '@tortile/core';
import { type Board, letters, openLines, withMark } from '../rules/board.ts';
import type { TicTacToeAction, TicTacToeSeen } from '../rules/play.ts';
import type { GameFrame } from '../types.ts';
import { colourOf } from './marks.ts';

/** The moves of a reply up to the one that forks or wins, and the lines that this last move makes. */
function threatOf(
  board: Board,
  game: TicTacToeSeen,
  reply: readonly TicTacToeAction[],
): { cells: number[]; lines: (readonly number[])[] } {
  const cells = reply.slice(0, Math.max(1, reply.length - 2)).map(({ cell }) => cell);
  const marks = cells
    .slice(0, -1)
    .reduce((sofar, cell, index) => withMark(sofar, cell, (game.turn + index) % 2), game.marks);
  const marked = board.side - (reply.length === 1 ? 1 : 2);
  return { cells, lines: openLines(board, marks, cells[cells.length - 1], game.turn, marked) };
}

const isStraight = ([a, b, c]: readonly Point[]): boolean => Math.hypot(a.x + c.x - 2 * b.x, a.y + c.y - 2 * b.y) < 1;

/** In a review, what a move allowed: the other side's moves, numbered if there are several, and the lines that they threaten. */
export function drawReply(
  board: Board,
  game: TicTacToeSeen,
  { remark, theme }: GameFrame,
  centreOf: (cell: number) => Point,
  radius: number,
): Child {
  if (!remark?.reply) return undefined;
  const { cells, lines } = threatOf(board, game, remark.reply as readonly TicTacToeAction[]);
  const width = Math.max(3, radius * 0.26);
  const pen = {
    stroke: fade(colourOf(game.turn, theme), 0.75),
    strokeWidth: width,
    dash: [width, 2 * width],
    cap: 'round',
  } as const;
  // With the layers two by two, a line through them all is not straight on the screen, so its cells are ringed.
  const strokes = lines.flatMap((line): Child[] => {
    const centres = line.map(centreOf);
    if (isStraight(centres))
      return [
        polyline(
          centres.flatMap(({ x, y }) => [x, y]),
          pen,
        ),
      ];
    return centres.map((centre) => circle({ ...centre, radius: radius * 1.2, ...pen, strokeWidth: 3, dash: [2, 6] }));
  });
  const discs = cells.map((cell, index) => {
    const seat = (game.turn + index) % 2;
    const centre = centreOf(cell);
    const caption = letters[seat] + (cells.length > 1 ? `${(index >> 1) + 1}` : '');
    const font = {
      size: radius * (cells.length > 1 ? 0.9 : 1.2),
      weight: 'bold',
      align: 'centre',
      baseline: 'middle',
    } as const;
    return group([
      circle({ ...centre, radius, fill: theme.surface, stroke: colourOf(seat, theme), strokeWidth: 2.5 }),
      text(caption, { ...centre, ...font, fill: theme.ink }),
    ]);
  });
  const deed = lines.length > 1 ? 'forks' : 'wins';
  return group([...strokes, ...discs], {
    label: `${letters[game.turn]} ${deed} at ${board.nameOf(cells[cells.length - 1])}`,
  });
}
