import { type Box, type GroupNode, memo, type Point, polygon, type SceneNode } from '@tortile/core';
import { seatName } from '@tortile/engine/rules';
import { namePlate, type Theme } from '@tortile/engine/view';
import { type DotsAndBoxesSeen, isOver, scoreOf } from '../rules/play.ts';

export function colourOf(seat: number, theme: Theme): string {
  return seat === 0 ? theme.hues.red : theme.hues.blue;
}

/** A star for the seat that starts, and a diamond for the other. */
export function drawBadge(seat: number, { x, y }: Point, radius: number, fill: string): SceneNode {
  const corners = seat === 0 ? 10 : 4;
  const coords = Array.from({ length: corners }, (_, corner) => {
    const reach = radius * (corner % 2 === 0 ? 1 : seat === 0 ? 0.48 : 0.78);
    const angle = (2 * Math.PI * corner) / corners;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return polygon(coords.flat(), { fill, stroke: fill, strokeWidth: radius * 0.22, join: 'round' });
}

/** One side's name and score. The side to move, or the winner, is raised and underlined. */
export const drawPlate: (game: DotsAndBoxesSeen, seat: number, box: Box, theme: Theme) => GroupNode = memo(
  (game: DotsAndBoxesSeen, seat: number, box: Box, theme: Theme): GroupNode => {
    const score = scoreOf(game, seat);
    const isActive = isOver(game) ? score > scoreOf(game, 1 - seat) : seat === game.turn;
    const colour = colourOf(seat, theme);
    const badge = drawBadge(seat, { x: 0, y: 0 }, 10, colour);
    return namePlate({ name: seatName(game.options, seat), colour, badge, score, isActive }, box, theme);
  },
);
