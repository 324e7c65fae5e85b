import type { Box, Point } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';

export const degrees = Math.PI / 180;

/** The results of a function for 0, 1, 2 and so on. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => make(index));
}

/** The point at a distance from another. Angles are in degrees, clockwise from the right, since y is down. */
export function polar({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + distance * Math.cos(angle * degrees), y: y + distance * Math.sin(angle * degrees) };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The points of a lattice that covers a box, row by row. */
export function lattice({ x, y, width, height }: Box, across: number, down: number = across): Point[] {
  return times(height / down + 1, (row) =>
    times(width / across + 1, (col) => ({ x: x + col * across, y: y + row * down })),
  ).flat();
}

/** One point somewhere in each square of a lattice: even, but with no pattern. */
export function sprinkle(box: Box, step: number, random: Random): Point[] {
  const stray = (): number => random.between(-step / 2, step / 2);
  return lattice(box, step).map(({ x, y }) => ({ x: x + stray(), y: y + stray() }));
}

export interface Disc extends Point {
  readonly radius: number;
}

/** Discs that do not touch: as many of the first radius as some tries can fit, then of the next. */
export function pack(box: Box, sizes: readonly (readonly [radius: number, tries: number])[], random: Random): Disc[] {
  const discs: Disc[] = [];
  for (const [radius, tries] of sizes) {
    for (let tried = 0; tried < tries; tried++) {
      const [x, y] = [box.x + random.float() * box.width, box.y + random.float() * box.height];
      const isClear = (disc: Disc): boolean => (disc.x - x) ** 2 + (disc.y - y) ** 2 > (disc.radius + radius) ** 2;
      if (discs.every(isClear)) discs.push({ x, y, radius });
    }
  }
  return discs;
}

/** A smooth, wandering function of the plane, from about −1 to 1, whose hills are about `span` apart. */
export function wander(span: number, random: Random): (point: Point) => number {
  const waves = times(6, (index) => ({
    ...polar({ x: 0, y: 0 }, index * 61 + random.between(0, 50), (random.between(3, 5) + 0.9 * index) / span),
    phase: random.between(0, 7),
  }));
  return ({ x, y }) => waves.reduce((sum, wave) => sum + Math.sin(wave.x * x + wave.y * y + wave.phase), 0) / 3.2;
}
