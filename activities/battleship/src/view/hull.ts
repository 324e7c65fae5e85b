import {
  type Box,
  circle,
  group,
  type GroupNode,
  memo,
  mix,
  path,
  PathBuilder,
  polyline,
  rect,
  type SceneNode,
} from '@tortile/core';

/** A ship seen from above, in a box of `length` by 1 with its bow to the right. */
const drawHull = memo((length: number, colour: string): GroupNode => {
  const [dark, light] = [mix(colour, 'black', 0.4), mix(colour, 'white', 0.4)];
  const shoulder = Math.max(0.4, length - 0.95);
  const outline = new PathBuilder()
    .moveTo(0.4, 0.15)
    .lineTo(shoulder, 0.15)
    .quadraticCurveTo(length - 0.35, 0.15, length - 0.06, 0.5)
    .quadraticCurveTo(length - 0.35, 0.85, shoulder, 0.85)
    .lineTo(0.4, 0.85)
    .bezierCurveTo(0, 0.85, 0, 0.15, 0.4, 0.15)
    .closePath();
  const fitting = { fill: light, stroke: dark, strokeWidth: 0.04 };
  const turret = (x: number, aim: number): SceneNode[] => [
    polyline([x, 0.5, x + aim * 0.34, 0.5], { stroke: dark, strokeWidth: 0.09, cap: 'round' }),
    circle({ ...fitting, x, y: 0.5, radius: 0.16 }),
  ];
  const bridge = length > 2 ? length / 2 - 0.1 : 0.55;
  const reach = length > 4 ? 0.6 : 0.28;
  return group([
    path(outline.build(), { fill: colour, stroke: dark, strokeWidth: 0.05, join: 'round' }),
    length > 1 && rect({ ...fitting, x: bridge - reach, y: 0.31, width: 2 * reach, height: 0.38, radius: 0.1 }),
    circle({ x: length > 1 ? bridge : 0.45, y: 0.5, radius: 0.09, fill: dark }),
    ...(length > 1 ? turret(length - 0.8, 1) : []),
    ...(length > 2 ? turret(0.65, -1) : []),
    ...(length > 3 ? turret(length - 1.5, 1) : []),
    ...(length > 4 ? turret(1.35, -1) : []),
  ]);
});

/** A ship that fills a box, along its longer side. */
export function drawShip({ x, y, width, height }: Box, length: number, colour: string): GroupNode {
  const size = Math.min(width, height);
  return group([drawHull(length, colour)], {
    transform: height > width ? [0, -size, size, 0, x, y + height] : [size, 0, 0, size, x, y],
  });
}
