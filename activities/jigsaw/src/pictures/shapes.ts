import {
  type Box,
  type Child,
  circle,
  compose,
  group,
  type Paint,
  path,
  PathBuilder,
  type PathData,
  type Point,
  polygon,
  polyline,
  rect,
  rotate,
  scale,
  type SceneNode,
  type Style,
  translate,
} from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { broken, darker, lighter } from './colours.ts';
import { polar, sprinkle, times } from './places.ts';

/** Shapes, in lists of lists if that is handy. */
export type Shapes = Child | readonly Shapes[];

export const origin: Point = { x: 0, y: 0 };

const bundleSize = 16;

function flatten(shapes: Shapes): SceneNode[] {
  return Array.isArray(shapes) ? shapes.flatMap(flatten) : shapes ? [shapes as SceneNode] : [];
}

/** Shapes as one node. Neighbours are bundled, so that a piece finds its few among thousands at once. */
export function layer(...shapes: readonly Shapes[]): SceneNode {
  const nodes = flatten(shapes);
  if (nodes.length <= bundleSize) return group(nodes);
  return layer(times(nodes.length / bundleSize, (i) => group(nodes.slice(i * bundleSize, (i + 1) * bundleSize))));
}

/** Shapes drawn about the origin, turned, sized and moved to a point. */
export function at({ x, y }: Point, angle: number, size: number, ...shapes: readonly Shapes[]): SceneNode {
  return group([layer(shapes)], { transform: compose(translate(x, y), rotate(angle), scale(size)) });
}

export const within = (clip: PathData, ...shapes: readonly Shapes[]): SceneNode => group([layer(shapes)], { clip });

/** Shapes and their mirror image about the y axis. */
export function mirrored(...shapes: readonly Shapes[]): SceneNode {
  const half = layer(shapes);
  return group([half, group([half], { transform: scale(-1, 1) })]);
}

export const coordsOf = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

export const dot = ({ x, y }: Point, radius: number, fill: Paint): SceneNode => circle({ x, y, radius, fill });

export function ring({ x, y }: Point, radius: number, stroke: string, strokeWidth: number): SceneNode {
  return circle({ x, y, radius, stroke, strokeWidth });
}

export function block(x: number, y: number, width: number, height: number, fill: Paint, radius?: number): SceneNode {
  return rect({ x, y, width, height, fill, radius });
}

export function line(stroke: string, strokeWidth: number, ...coords: readonly number[]): SceneNode {
  return polyline(coords, { stroke, strokeWidth, cap: 'round', join: 'round' });
}

/** A closed outline: a start, and then six numbers for each cubic curve. */
export function curves(x: number, y: number, ...rest: readonly number[]): PathData {
  return { verbs: `M${'C'.repeat(rest.length / 6)}Z`, coords: [x, y, ...rest] };
}

export function star(centre: Point, tips: number, outer: number, inner: number, style: Style, turn = -90): SceneNode {
  const corners = times(2 * tips, (i) => polar(centre, turn + (180 * i) / tips, i % 2 ? inner : outer));
  return polygon(coordsOf(corners), style);
}

/** A pointed leaf or petal that grows from a point. */
export function blade(from: Point, angle: number, length: number, width: number, style: Style): SceneNode {
  const [tip, middle] = [polar(from, angle, length), polar(from, angle, 0.45 * length)];
  const [left, right] = [polar(middle, angle - 90, width), polar(middle, angle + 90, width)];
  return path({ verbs: 'MQQZ', coords: coordsOf([from, left, tip, right, from]) }, style);
}

/** A leaf with a midrib. */
export function leaf(from: Point, angle: number, length: number, width: number, fill: string): Shapes {
  return [
    blade(from, angle, length, width, { fill, stroke: darker(fill, 0.35), strokeWidth: 0.7 }),
    line(lighter(fill, 0.35), 0.8, ...coordsOf([from, polar(from, angle, 0.85 * length)])),
  ];
}

/** A flower seen from above. */
export function blossom(centre: Point, radius: number, petals: number, fill: string, heart: string): Shapes {
  const style = { fill, stroke: darker(fill, 0.3), strokeWidth: 0.5 };
  return [
    times(petals, (i) => blade(centre, centre.x + (360 * i) / petals, radius, (3.4 * radius) / petals, style)),
    dot(centre, 0.24 * radius, heart),
  ];
}

/** An opening with a round head, whose box is given. */
export function archOf({ x, y, width, height }: Box): PathData {
  const radius = width / 2;
  return new PathBuilder()
    .moveTo(x, y + height)
    .arc(x + radius, y + radius, radius, 180, 180)
    .lineTo(x + width, y + height)
    .closePath()
    .build();
}

/** What to paint at a point: the colour, and which way the brush goes. */
export type Stroke = readonly [colour: string, angle: number];

/** Covers a box with short strokes of a brush, `step` apart. */
export function brushwork(
  box: Box,
  { step, length, variety }: { step: number; length: number; variety?: number },
  random: Random,
  strokeAt: (point: Point) => Stroke | false,
): SceneNode {
  return layer(
    sprinkle(box, step, random).map((point) => {
      const stroke = strokeAt(point);
      if (!stroke) return false;
      const angle = stroke[1] + random.between(-7, 7);
      const reach = (length / 2) * random.between(0.6, 1.2);
      const style = { fill: broken(stroke[0], random, variety) };
      return blade(polar(point, angle, -reach), angle, 2 * reach, step * random.between(0.6, 1), style);
    }),
  );
}
