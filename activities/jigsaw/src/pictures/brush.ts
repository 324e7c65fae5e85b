import {
  compose,
  fade,
  group,
  linearGradient,
  type Paint,
  type PathData,
  radialGradient,
  rotate,
  scale,
  type SceneNode,
  shared,
  translate,
  Turtle,
} from '@tortile/core';
import { createRandom, type Random } from '@tortile/engine/rules';

/** A place to go, and how many degrees the turtle turns to the left on its way there. */
export type Step = readonly [x: number, y: number, bend?: number];

const radians = Math.PI / 180;

/** A turtle that knows a painter's strokes. The origin is the middle of the picture, and y is up. */
export class Brush extends Turtle {
  /** Goes to a point along a circle. */
  arcTo(x: number, y: number, bend: number = 0): this {
    if (Math.abs(bend) < 1) return this.goto(x, y);
    const chord = Math.hypot(x - this.x, y - this.y);
    this.setHeading(Math.atan2(y - this.y, x - this.x) / radians - bend / 2);
    return this.circle(chord / 2 / Math.sin((bend / 2) * radians), Math.abs(bend));
  }

  follow(steps: readonly Step[]): this {
    for (const step of steps) this.arcTo(...step);
    return this;
  }

  shape(paint: Paint, ...[start, ...steps]: readonly Step[]): this {
    return this.jump(start[0], start[1]).fill(paint, () => this.follow(steps));
  }

  line(paint: Paint, width: number, ...[start, ...steps]: readonly Step[]): this {
    return this.jump(start[0], start[1]).pen(paint, width).follow(steps).penUp();
  }

  spot(paint: Paint, x: number, y: number, radius: number): this {
    return this.jump(x, y).dot(radius * 2, paint);
  }

  /** A rectangle that stands on (x, y), its bottom left corner. */
  block(paint: Paint, x: number, y: number, width: number, height: number): this {
    return this.shape(paint, [x, y], [x + width, y], [x + width, y + height], [x, y + height]);
  }

  /** Two arcs that meet at a stalk and a tip. `belly` is in degrees: 30 is a blade of grass, and 180 a circle. */
  leaf(paint: Paint, x: number, y: number, heading: number, length: number, belly: number, curl: number = 0): this {
    const [tipX, tipY] = towards(x, y, heading, length);
    return this.shape(paint, [x, y], [tipX, tipY, belly + curl], [x, y, belly - curl]);
  }

  /** A stalk that ends in a half circle. */
  petal(paint: Paint, x: number, y: number, heading: number, length: number, width: number): this {
    const [endX, endY] = towards(x, y, heading, length - width / 2);
    const [right, left] = [-90, 90].map((side) => towards(endX, endY, heading + side, width / 2));
    return this.shape(paint, [x, y], [...right, 25], [...left, 175], [x, y, 25]);
  }
}

/** The point at a distance along a heading. */
export function towards(x: number, y: number, heading: number, distance: number): [x: number, y: number] {
  return [x + distance * Math.cos(heading * radians), y + distance * Math.sin(heading * radians)];
}

/** The numbers from `first` up to `last`. */
export function range(first: number, last: number, step: number = 1): number[] {
  return Array.from({ length: Math.floor((last - first) / step + 1e-9) + 1 }, (_, index) => first + index * step);
}

/** A named part of a picture. Its name seeds its random numbers, so a change to one part moves no other. */
export function part(name: string, paint: (brush: Brush, random: Random) => unknown): SceneNode {
  const brush = new Brush().penUp();
  paint(brush, createRandom(name));
  return brush.drawing({ label: name });
}

/** A closed outline, to clip parts to. */
export function outline(...[start, ...steps]: readonly Step[]): PathData {
  return new Brush()
    .penUp()
    .jump(start[0], start[1])
    .trace((brush) => brush.follow(steps));
}

/** A copy of a part at a place. A negative size mirrors it, and `turn` is to the left. */
export function put(node: SceneNode, x: number, y: number, size: number = 1, turn: number = 0): SceneNode {
  return group([shared(node)], { transform: compose(translate(x, -y), rotate(-turn), scale(size, Math.abs(size))) });
}

function evenly(colours: readonly string[]): [number, string][] {
  return colours.map((colour, index) => [index / (colours.length - 1), colour]);
}

/** Colours that change from one height to another. */
export function wash(from: number, to: number, ...colours: readonly string[]): Paint {
  return linearGradient({ x: 0, y: -from }, { x: 0, y: -to }, evenly(colours));
}

/** Colours that change outwards. One colour alone fades away. */
export function glow(x: number, y: number, radius: number, ...colours: readonly string[]): Paint {
  return radialGradient({ x, y: -y }, radius, evenly(colours.length > 1 ? colours : [colours[0], fade(colours[0], 0)]));
}
