import { group, type GroupNode, type Child, type Point, polyline, type Style, circle } from '@tortile/core';
import { lerp, phase, type Theme } from '@tortile/engine/view';

export function colourOf(seat: number, theme: Theme): string {
  return seat === 0 ? theme.hues.red : theme.hues.blue;
}

/** An X or an O, drawn as far as a pen has got with it. */
export function drawMark(seat: number, { x, y }: Point, radius: number, colour: string, drawn: number = 1): GroupNode {
  const pen: Style = { stroke: colour, strokeWidth: radius * 0.36, cap: 'round' };
  if (drawn <= 0) return group([]);
  if (seat === 1) {
    const round = 2 * Math.PI * radius;
    return group([circle({ x, y, radius, ...pen, ...(drawn < 1 && { dash: [round * drawn, round] }) })]);
  }
  const arm = radius * 0.88;
  const stroke = (side: number, share: number): Child =>
    share > 0 &&
    polyline([x - side * arm, y - arm, x + side * lerp(-arm, arm, share), y + lerp(-arm, arm, share)], pen);
  return group([stroke(1, phase(drawn, 0, 0.5)), stroke(-1, phase(drawn, 0.5, 1))]);
}
