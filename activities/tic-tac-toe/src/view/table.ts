import { type Box, type Child, group, type GroupNode, memo, polyline, type Point } from '@tortile/core';
import { seatName } from '@tortile/engine/rules';
import { easeOut, lerp, namePlate, phase, type Theme } from '@tortile/engine/view';
import type { GameFrame } from '../types.ts';
import { cellOfId } from './cell-id.ts';
import { type Board, letters } from '../rules/board.ts';
import { colourOf, drawMark } from './marks.ts';
import { type TicTacToeSeen, isPersonToMove } from '../rules/play.ts';

/** Both name plates, in their boxes. */
export const drawPlates = memo(
  ({ options, turn, line, marks }: TicTacToeSeen, boxes: readonly Box[], theme: Theme): GroupNode =>
    group(
      boxes.map((box, seat) => {
        const colour = colourOf(seat, theme);
        const isActive = line ? seat !== turn : marks.includes(null) && seat === turn;
        const badge = drawMark(seat, { x: 0, y: 0 }, 9, colour);
        return namePlate({ name: seatName(options, seat), colour, badge, isActive }, box, theme);
      }),
    ),
);

export const plateHeight = 44;

/** The boxes of two plates side by side. */
export function platesAcross(x: number, y: number, across: number): Box[] {
  const width = (across - 12) / 2;
  return [x, x + width + 12].map((left) => ({ x: left, y, width, height: plateHeight }));
}

/** The spoken label of a cell. */
export function labelOf(board: Board, { marks, line }: TicTacToeSeen, cell: number, note?: string): string {
  const mark = marks[cell];
  const parts = [mark === null ? 'empty' : letters[mark], line?.includes(cell) && 'in the winning line', note];
  return `${board.nameOf(cell).replace(/^the /, '')}: ${parts.filter(Boolean).join(', ')}`;
}

/** How much of a cell's mark has been drawn. */
export function drawnShare(game: TicTacToeSeen, cell: number, { previous, progress }: GameFrame): number {
  return previous?.marks[cell] === null ? phase(progress, 0, game.line ? 0.4 : 1) : 1;
}

/** The empty cell that the mouse is over, if a person may mark it. */
export function hoveredCell(game: TicTacToeSeen, { hover }: GameFrame): number | undefined {
  const cell = cellOfId(hover);
  return cell !== undefined && game.marks[cell] === null && isPersonToMove(game) ? cell : undefined;
}

/** The stroke through a winning line, which grows once the last mark is drawn. */
export function drawStrike(
  from: Point,
  to: Point,
  width: number,
  { turn }: TicTacToeSeen,
  { theme, previous, progress }: GameFrame,
): Child {
  const share = previous && !previous.line ? easeOut(phase(progress, 0.4, 1)) : 1;
  const coords = [from.x, from.y, lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
  return share > 0 && polyline(coords, { stroke: colourOf(1 - turn, theme), strokeWidth: width, cap: 'round' });
}
