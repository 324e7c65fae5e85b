import type { Point } from '@tortile/core';
import {
  arrowSteps,
  type Grid,
  type Input,
  type Intent,
  numberIn,
  type PointerInput,
  switchesOverlay,
} from '@tortile/engine/view';
import { type Board, boardOf, lineBetween } from './rules/board.ts';
import { layOut, pointOf } from './view/layout.ts';
import type { DotsAndBoxesSeen } from './rules/play.ts';
import type { DotsAndBoxesParts, GameFrame } from './types.ts';

export function lineId(line: number): string {
  return `line-${line}`;
}

/** The line that an id names, if it names one. */
export function lineOfId(id: string | undefined): number | undefined {
  return numberIn(id, 'line-');
}

/** Left and right keep to a row. Up and down go by half a box, and so change between lines across and lines down. */
function stepFrom({ ends, cols }: Board, line: number, step: Point): number {
  const halves = ends.map(([from, to]) => ({ x: from.col + to.col, y: from.row + to.row }));
  const here = halves[line];
  const y = here.y + step.y;
  const x = step.y === 0 ? here.x + 2 * step.x : here.x === 2 * cols ? here.x - 1 : here.x ^ 1;
  return halves.findIndex((half) => half.x === x && half.y === y);
}

/** The line that a drag has gone most of the way along, from a dot. */
function draggedLine(board: Board, grid: Grid, { start, x, y }: PointerInput): number | undefined {
  const from = { row: Math.round((start.y - grid.y) / grid.cell), col: Math.round((start.x - grid.x) / grid.cell) };
  const dot = pointOf(grid, from);
  const [across, down] = [(x - dot.x) / grid.cell, (y - dot.y) / grid.cell];
  const reach = Math.max(Math.abs(across), Math.abs(down));
  // A shorter drag is a tap, which comes as a press.
  if (Math.hypot(x - start.x, y - start.y) < Math.max(14, 0.35 * grid.cell) || reach < 0.55 || reach > 1.6)
    return undefined;
  const sideways = Math.abs(across) === reach;
  return lineBetween(board, from, {
    row: from.row + (sideways ? 0 : Math.sign(down)),
    col: from.col + (sideways ? Math.sign(across) : 0),
  });
}

export function control(game: DotsAndBoxesSeen, input: Input, frame: GameFrame): Intent<DotsAndBoxesParts> | undefined {
  const { rows, cols } = game.options;
  const board = boardOf(rows, cols);
  const { overlay, dragged } = frame.ui;
  if (switchesOverlay(input))
    return {
      ui: { overlay: !overlay },
      say: overlay ? 'The overlay is off.' : 'Each chain and loop shows its length.',
    };
  switch (input.type) {
    case 'press': {
      const line = lineOfId(input.id);
      return line === undefined ? undefined : { action: { line } };
    }
    case 'key': {
      const [from, step] = [lineOfId(frame.cursor), arrowSteps[input.key]];
      const to = from !== undefined && from < board.ends.length && step ? stepFrom(board, from, step) : -1;
      return to < 0 ? undefined : { cursor: lineId(to) };
    }
    case 'move':
    case 'up': {
      const line = draggedLine(board, layOut(frame.width, frame.height, rows, cols).grid, input);
      if (input.type === 'move') return line === dragged ? undefined : { ui: { overlay, dragged: line } };
      return { ui: { overlay }, ...(line !== undefined && { action: { line } }) };
    }
    case 'cancel':
      return { ui: { overlay } };
    default:
      return undefined;
  }
}
