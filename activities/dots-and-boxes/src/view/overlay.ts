import { circle, fade, group, type GroupNode, memo, type Point, polyline, text } from '@tortile/core';
import type { Grid, Theme } from '@tortile/engine/view';
import { type Board, type Drawn, openSides, outside } from '../rules/board.ts';
import { chainsOf, isLoop } from '../player/chains.ts';
import { middleOf, pointOf } from './layout.ts';

/** A ribbon through each chain and loop, with its length. A long one, of three boxes or more, is bolder. */
export const drawChains: (board: Board, drawn: Drawn, grid: Grid, theme: Theme) => GroupNode = memo(
  (board: Board, drawn: Drawn, grid: Grid, theme: Theme): GroupNode => {
    const centreOf = (box: number): Point =>
      pointOf(grid, { row: Math.floor(box / board.cols) + 0.5, col: (box % board.cols) + 0.5 });
    const ribbons = chainsOf(board, drawn).map((chain) => {
      const { lines, ends } = chain;
      // Once a chain is opened, the boxes at its ends that can be taken count too.
      const [head, tail] = ends.map((box) => (box < outside && openSides(board, drawn, box).length === 1 ? [box] : []));
      const boxes = [...head, ...chain.boxes, ...tail];
      if (boxes.length === 0) return undefined;
      const [first, last] = [lines[0], lines[lines.length - 1]].map((line) => middleOf(grid, board.ends[line]));
      const stops = [
        ...(head.length ? [] : [first]),
        ...boxes.map(centreOf),
        ...(tail.length ? [] : [isLoop(chain) ? first : last]),
      ];
      const long = boxes.length > 2;
      const colour = long ? theme.accent : theme.muted;
      const middle = centreOf(boxes[boxes.length >> 1]);
      const radius = Math.max(9, grid.cell * 0.19);
      return group([
        polyline(
          stops.flatMap(({ x, y }) => [x, y]),
          { stroke: fade(colour, 0.35), strokeWidth: grid.cell * (long ? 0.2 : 0.07), join: 'round' },
        ),
        circle({ ...middle, radius, fill: long ? colour : theme.sunken }),
        text(`${boxes.length}`, {
          ...middle,
          size: radius * 1.25,
          weight: 'bold',
          align: 'centre',
          baseline: 'middle',
          fill: long ? theme.onAccent : colour,
        }),
      ]);
    });
    return group(ribbons);
  },
);
