import {
  type Box,
  centreOf,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  rect,
  type Scene,
  scene,
  text,
} from '@tortile/core';
import { card, cellBox, fitGrid, type Grid, type Theme } from '@tortile/engine/view';
import type { GameFrame } from '../types.ts';
import { cellId } from './cell-id.ts';
import { letters } from '../rules/board.ts';
import { drawReply } from './reply.ts';
import { colourOf, drawMark } from './marks.ts';
import { type TicTacToeSeen, isPersonToMove } from '../rules/play.ts';
import { drawnShare, drawPlates, drawStrike, hoveredCell, labelOf, plateHeight, platesAcross } from './table.ts';
import { type Outcome, outcomeOfMove, square } from '../player/solve.ts';

const margin = 12;
const bar = plateHeight + margin;
const plateWidth = 150;

/** The plates go above the board, or on either side of it in a low frame. */
const layOut = memo((width: number, height: number): { grid: Grid; plates: Box[] } => {
  const isLow = height < 400 && width > height + 2 * (plateWidth + margin);
  const above = isLow ? 0 : bar;
  const grid = fitGrid(grow({ x: 0, y: above, width, height: height - above }, -margin - 8), 3, 3, 170);
  const tray = grow(grid, 8);
  const across = Math.max(tray.width, 2 * plateWidth);
  if (!isLow) return { grid, plates: platesAcross((width - across) / 2, tray.y - bar, across) };
  const beside = (x: number): Box => ({ x, y: (height - plateHeight) / 2, width: plateWidth, height: plateHeight });
  return { grid, plates: [beside(tray.x - margin - plateWidth), beside(tray.x + tray.width + margin)] };
});

const boxOf = (grid: Grid, cell: number): Box => grow(cellBox(grid, Math.floor(cell / 3), cell % 3), -4);

const captions: Record<Outcome, string> = { win: 'Wins', draw: 'Draws', loss: 'Loses' };

const drawSquare = memo(
  (
    game: TicTacToeSeen,
    grid: Grid,
    theme: Theme,
    cell: number,
    overlay: boolean,
    hovered: boolean,
    hinted: boolean,
  ): GroupNode => {
    const { marks, turn, line } = game;
    const box = boxOf(grid, cell);
    const centre = centreOf(box);
    const mark = marks[cell];
    const outcome = overlay && mark === null ? outcomeOfMove(marks, cell, turn) : undefined;
    const ink = outcome && { win: theme.good, draw: theme.muted, loss: theme.bad }[outcome];
    const won = line?.includes(cell);
    const ground = ink && outcome !== 'draw' ? mix(theme.surface, ink, 0.14) : mix(theme.sunken, theme.surface, 0.35);
    return group(
      [
        rect({ ...box, radius: 14, fill: won ? colourOf(1 - turn, theme) : ground }),
        hinted && rect({ ...grow(box, -2), radius: 12, stroke: theme.highlight, strokeWidth: 5 }),
        (hovered || hinted) &&
          !outcome &&
          group([drawMark(turn, centre, grid.cell * 0.25, colourOf(turn, theme))], { opacity: 0.22 }),
        outcome &&
          text(captions[outcome], {
            ...centre,
            size: Math.max(13, grid.cell * 0.17),
            weight: 'bold',
            align: 'centre',
            baseline: 'middle',
            fill: ink,
          }),
      ],
      { id: cellId(cell), label: labelOf(square, game, cell, outcome && `a ${outcome} for ${letters[turn]}`) },
    );
  },
);

const drawSquareMark = memo((grid: Grid, cell: number, seat: number, colour: string, drawn: number) =>
  drawMark(seat, centreOf(boxOf(grid, cell)), grid.cell * 0.25, colour, drawn),
);

const drawTray = memo((grid: Grid, theme: Theme) => card(grow(grid, 8), theme, { radius: 22 }));

export function viewSquare(game: TicTacToeSeen, frame: GameFrame): Scene {
  const { width, height, theme, ui, hint } = frame;
  const { grid, plates } = layOut(width, height);
  const overlay = ui.overlay && isPersonToMove(game);
  const hovered = hoveredCell(game, frame);
  const ends = game.line?.map((cell) => centreOf(boxOf(grid, cell)));
  return scene({ width, height, background: theme.page, label: 'Tic-tac-toe' }, [
    drawPlates(game, plates, theme),
    drawTray(grid, theme),
    group(
      game.marks.map((_, cell) =>
        drawSquare(game, grid, theme, cell, overlay, cell === hovered, cell === hint?.action.cell),
      ),
    ),
    ends && drawStrike(ends[0], ends[2], grid.cell * 0.16, game, frame),
    group(
      game.marks.map(
        (mark, cell) =>
          mark !== null &&
          drawSquareMark(
            grid,
            cell,
            mark,
            game.line?.includes(cell) ? theme.surface : colourOf(mark, theme),
            drawnShare(game, cell, frame),
          ),
      ),
    ),
    drawReply(square, game, frame, (cell) => centreOf(boxOf(grid, cell)), grid.cell * 0.2),
  ]);
}
