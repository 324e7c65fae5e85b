import {
  type Box,
  centreOf,
  circle,
  group,
  type GroupNode,
  memo,
  polygon,
  polyline,
  rect,
  fade,
  text,
} from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { colourOf, drawMark } from './marks.ts';
import type { TicTacToeSeen } from '../rules/play.ts';
import { placeOf } from '../rules/cube.ts';

export const modelId = 'model';

const tilt = 0.25;
/** The distance of the eye, in cells. */
const eye = 24;

/** The cube in perspective, turned by an angle, with a ring round one cell. */
export const drawModel = memo(
  (game: TicTacToeSeen, box: Box, theme: Theme, angle: number, ringed: number | undefined): GroupNode => {
    const middle = centreOf(box);
    const unit = Math.min(box.width, box.height - 40) / 5.7;
    const project = (layer: number, row: number, col: number): { x: number; y: number; zoom: number } => {
      const across = (col - 1.5) * Math.cos(angle) - (row - 1.5) * Math.sin(angle);
      const towards = (col - 1.5) * Math.sin(angle) + (row - 1.5) * Math.cos(angle);
      const down = (layer - 1.5) * 1.4;
      const zoom = (unit * eye) / (eye - towards * Math.cos(tilt) + down * Math.sin(tilt));
      return {
        x: middle.x + across * zoom,
        y: middle.y - 14 + (down * Math.cos(tilt) + towards * Math.sin(tilt)) * zoom,
        zoom,
      };
    };
    const spots = game.marks.map((mark, cell) => {
      const { layer, row, col } = placeOf(cell);
      return { mark, cell, layer, ...project(layer, row, col) };
    });
    const drawSpot = ({ mark, cell, x, y, zoom }: (typeof spots)[number]): GroupNode =>
      group([
        mark === null && circle({ x, y, radius: zoom * 0.05, fill: fade(theme.muted, 0.55) }),
        mark !== null && circle({ x, y, radius: zoom * 0.23, fill: colourOf(mark, theme), stroke: theme.page }),
        mark !== null && drawMark(mark, { x, y }, zoom * 0.11, theme.surface),
        (cell === ringed || game.line?.includes(cell)) &&
          circle({ x, y, radius: zoom * 0.28, stroke: theme.ink, strokeWidth: 2 }),
      ]);
    const drawSheet = (layer: number): GroupNode => {
      const corners = [
        [-0.4, -0.4],
        [-0.4, 3.4],
        [3.4, 3.4],
        [3.4, -0.4],
      ].map(([row, col]) => project(layer, row, col));
      return group([
        polygon(
          corners.flatMap(({ x, y }) => [x, y]),
          { fill: fade(theme.accent, 0.09), stroke: fade(theme.accent, 0.45), join: 'round' },
        ),
      ]);
    };
    const line = game.line?.flatMap((cell) => [spots[cell].x, spots[cell].y]);
    return group([
      rect({ ...box, fill: 'transparent', id: modelId }),
      ...[3, 2, 1, 0].map(drawSheet),
      line && polyline(line, { stroke: theme.ink, strokeWidth: 4, cap: 'round' }),
      ...[...spots].sort((a, b) => a.zoom - b.zoom).map(drawSpot),
      text('Drag to turn the cube', {
        x: middle.x,
        y: box.y + box.height - 8,
        size: 13,
        align: 'centre',
        fill: theme.muted,
      }),
    ]);
  },
  8,
);
