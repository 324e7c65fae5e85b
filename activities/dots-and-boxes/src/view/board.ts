import {
  centreOf,
  type Child,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  points,
  polygon,
  polyline,
  rect,
  type Scene,
  scene,
  type SceneNode,
  text,
} from '@tortile/core';
import { computerSeat } from '@tortile/engine/rules';
import { card, cellBox, clamp, easeOut, easePop, type Grid, lerp, phase, type Theme } from '@tortile/engine/view';
import { colourOf, drawBadge, drawPlate } from './badges.ts';
import { type Board, boardOf, closedBy, columnLetters, type Drawn, isThirdSide, nameOfLine } from '../rules/board.ts';
import { lineId, lineOfId } from '../controls.ts';
import type { GameFrame } from '../types.ts';
import { type Layout, layOut, middleOf, pointOf } from './layout.ts';
import { drawChains } from './overlay.ts';
import { type DotsAndBoxesSeen } from '../rules/play.ts';
import { countBoxes } from '../player/wording.ts';

const penWidth = (grid: Grid): number => clamp(grid.cell * 0.085, 4, 8);

const drawStroke = memo(
  (board: Board, grid: Grid, line: number, stroke: string, weight: number, share: number): SceneNode => {
    const [from, to] = board.ends[line].map((dot) => pointOf(grid, dot));
    const coords = [from.x, from.y, lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
    return polyline(coords, { stroke, strokeWidth: penWidth(grid) * weight, cap: 'round' });
  },
);

/** The paper, with a faint track for each line and the names of the dots. */
const drawPaper = memo((board: Board, { grid, paper }: Layout, theme: Theme): GroupNode => {
  const font = { size: 11, align: 'centre', baseline: 'middle', fill: theme.muted } as const;
  const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);
  return group([
    card(paper, theme, { radius: 18 }),
    ...board.ends.map((_, line) => drawStroke(board, grid, line, mix(theme.surface, theme.line, 0.45), 0.3, 1)),
    ...upTo(board.cols).map((col) =>
      text(columnLetters[col], { ...font, x: grid.x + col * grid.cell, y: paper.y + 10 }),
    ),
    ...upTo(board.rows).map((row) => text(`${row + 1}`, { ...font, x: paper.x + 10, y: grid.y + row * grid.cell })),
  ]);
});

const drawDots = memo((board: Board, grid: Grid, theme: Theme): SceneNode => {
  const dots = [...new Set(board.ends.flat().map(({ row, col }) => row * 16 + col))].map((dot) =>
    pointOf(grid, { row: dot >> 4, col: dot & 15 }),
  );
  return points(
    dots.flatMap(({ x, y }) => [x, y]),
    { radius: penWidth(grid) * 0.95, fill: theme.ink },
  );
});

const drawBox = memo((board: Board, grid: Grid, theme: Theme, box: number, seat: number, grown: number): GroupNode => {
  const cell = cellBox(grid, Math.floor(box / board.cols), box % board.cols);
  const colour = colourOf(seat, theme);
  return group([
    rect({ ...grow(cell, ((easeOut(grown) - 1) * grid.cell) / 2), fill: mix(theme.surface, colour, 0.3) }),
    drawBadge(seat, centreOf(cell), grid.cell * 0.22 * easePop(grown), colour),
  ]);
});

function describeLine(board: Board, drawn: Drawn, line: number): string {
  if (drawn[line]) return 'drawn';
  const closed = closedBy(board, drawn, line).length;
  if (closed > 0) return `open, closes ${countBoxes(closed)}`;
  return isThirdSide(board, drawn, line) ? 'open, a third side' : 'open';
}

/** A slim control along each line, which the focus ring fits. */
const drawControls = memo((board: Board, drawn: Drawn, grid: Grid): GroupNode =>
  group(
    board.ends.map(([from, to], line) => {
      const along = {
        ...pointOf(grid, from),
        width: (to.col - from.col) * grid.cell,
        height: (to.row - from.row) * grid.cell,
      };
      const label = `${nameOfLine(board, line).replace('–', ' to ')}: ${describeLine(board, drawn, line)}`;
      return rect({ ...grow(along, penWidth(grid) + 3), fill: 'transparent', id: lineId(line), label });
    }),
  ),
);

/** A diamond round each line. Together they tile the board, so a tap anywhere finds the nearest line. */
const drawTargets = memo((board: Board, grid: Grid): GroupNode =>
  group(
    board.ends.map((ends, line) => {
      const { x, y } = middleOf(grid, ends);
      const half = grid.cell / 2;
      const [left, right] = [Math.max(x - half, grid.x - 24), Math.min(x + half, grid.x + grid.width + 24)];
      const [top, bottom] = [Math.max(y - half, grid.y - 24), Math.min(y + half, grid.y + grid.height + 24)];
      return polygon([left, y, x, top, right, y, x, bottom], { fill: 'transparent', id: lineId(line) });
    }),
  ),
);

export function view(game: DotsAndBoxesSeen, frame: GameFrame): Scene {
  const { width, height, theme, ui, hint, previous, progress } = frame;
  const { options, drawn, owners, turn, latest } = game;
  const board = boardOf(options.rows, options.cols);
  const layout = layOut(width, height, options.rows, options.cols);
  const { grid } = layout;

  const drawOwned = (seat: number | null, box: number): Child => {
    const grown = previous?.owners[box] === null ? phase(progress, 0.3, 1) : 1;
    return seat !== null && grown > 0 && drawBox(board, grid, theme, box, seat, grown);
  };
  const drawInked = (isDrawn: boolean, line: number): Child => {
    const share = previous?.drawn[line] === false ? easeOut(phase(progress, 0, 0.6)) : 1;
    if (!isDrawn || !latest?.lines.includes(line))
      return isDrawn && drawStroke(board, grid, line, mix(theme.ink, theme.surface, 0.25), 0.8, share);
    return drawStroke(board, grid, line, colourOf(latest.seat, theme), 1.3, share);
  };
  const pointed =
    turn === computerSeat(options) ? undefined : (ui.dragged ?? lineOfId(frame.cursor) ?? lineOfId(frame.hover));
  return scene({ width, height, background: theme.page, label: `Dots and boxes, ${options.rows} by ${options.cols}` }, [
    drawPaper(board, layout, theme),
    group(owners.map(drawOwned)),
    ui.overlay && drawChains(board, drawn, grid, theme),
    group(drawn.map(drawInked)),
    hint && drawStroke(board, grid, hint.action.line, fade(theme.highlight, 0.35), 3.2, 1),
    hint && drawStroke(board, grid, hint.action.line, theme.highlight, 1, 1),
    pointed !== undefined &&
      drawn[pointed] === false &&
      drawStroke(board, grid, pointed, fade(colourOf(turn, theme), 0.5), 1.1, 1),
    drawDots(board, grid, theme),
    drawControls(board, drawn, grid),
    drawTargets(board, grid),
    ...layout.plates.map((box, seat) => drawPlate(game, seat, box, theme)),
  ]);
}
