import { group, type GroupNode, memo, polygon, type Scene, scene, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import type { GameFrame } from '../types.ts';
import { cellId, cellOfId } from './cell-id.ts';
import { forks, letters, openLines } from '../rules/board.ts';
import { colourOf } from './marks.ts';
import { type TicTacToeSeen, isOver } from '../rules/play.ts';
import { drawnShare, drawPlates, drawStrike, hoveredCell, labelOf } from './table.ts';
import { cube, placeOf } from '../rules/cube.ts';
import { layOutCube } from './cube-layout.ts';
import { drawReply } from './reply.ts';
import { drawModel } from './model.ts';
import { centreOfCell, drawFlatMark, drawLayers, drawTile, type Glow, outlineOfCell, type Stack } from './stack.ts';

interface Threat {
  readonly seat: number;
  readonly caption: string;
}

/** For each cell, the most urgent thing that a mark there would do: win, or fork. */
const threatsIn = memo((game: TicTacToeSeen): (Threat | undefined)[] => {
  const { marks, turn } = game;
  const seats = [turn, 1 - turn];
  return marks.map((mark, cell) => {
    if (mark !== null || isOver(game)) return undefined;
    const winner = seats.find((seat) => openLines(cube, marks, cell, seat, 3).length > 0);
    const seat = winner ?? seats.find((seat) => forks(cube, marks, cell, seat));
    return seat === undefined
      ? undefined
      : { seat, caption: `${letters[seat]} ${winner === undefined ? 'forks' : 'wins'}` };
  });
});

const drawCell = memo(
  (game: TicTacToeSeen, stack: Stack, theme: Theme, cell: number, glow: Glow, overlay: boolean): GroupNode => {
    const threat = overlay ? threatsIn(game)[cell] : undefined;
    const caption = {
      size: Math.min(stack.cellHeight * 0.42, stack.cellWidth * 0.26),
      weight: 'bold',
      align: 'centre',
      baseline: 'middle',
      fill: theme.ink,
    } as const;
    return group(
      [
        drawTile(stack, theme, cell, threat ? 'last' : glow, game.marks[cell] ?? threat?.seat ?? 0),
        threat && text(threat.caption, { ...centreOfCell(stack, cell), ...caption }),
      ],
      { id: cellId(cell), label: labelOf(cube, game, cell, threat && `${threat.caption} here`) },
    );
  },
);

export function viewCube(game: TicTacToeSeen, frame: GameFrame): Scene {
  const { width, height, theme, ui, hint } = frame;
  const { marks, turn, last, line } = game;
  const { stack, plates, model } = layOutCube(width, height);
  const hovered = hoveredCell(game, frame);
  const focus = cellOfId(frame.cursor) ?? cellOfId(frame.hover) ?? hint?.action.cell;
  const inLine = focus === undefined || line ? [] : openLines(cube, marks, focus, marks[focus] ?? turn).flat();
  const glowOf = (cell: number): Glow => {
    if (line?.includes(cell)) return 'won';
    return cell === last ? 'last' : inLine.includes(cell) ? 'in line' : 'none';
  };
  const drawMarkIn = (seat: number | null, cell: number): GroupNode | false =>
    seat !== null &&
    drawFlatMark(
      stack,
      cell,
      seat,
      line?.includes(cell) ? theme.surface : colourOf(seat, theme),
      drawnShare(game, cell, frame),
    );
  return scene({ width, height, background: theme.page, label: 'Tic-tac-toe in a cube of four layers' }, [
    drawLayers(stack, theme),
    group(marks.map((_, cell) => drawCell(game, stack, theme, cell, glowOf(cell), ui.overlay))),
    // Two by two, a line through all four layers is not straight on the screen, so its cells alone show it.
    line &&
      (stack.across !== 2 || placeOf(line[0]).layer === placeOf(line[3]).layer) &&
      drawStrike(centreOfCell(stack, line[0]), centreOfCell(stack, line[3]), stack.cellHeight * 0.2, game, frame),
    group(marks.map(drawMarkIn)),
    hovered !== undefined && group([drawMarkIn(turn, hovered)], { opacity: 0.35 }),
    hint &&
      polygon(outlineOfCell(stack, hint.action.cell, 1), { stroke: theme.highlight, strokeWidth: 4, join: 'round' }),
    drawReply(cube, game, frame, (cell) => centreOfCell(stack, cell), stack.cellHeight * 0.42),
    drawPlates(game, plates, theme),
    model && drawModel(game, model, theme, ui.angle, focus ?? last),
  ]);
}
