import type { Matrix, Point } from './scene.ts';

/** The transform that changes nothing. */
export const identity: Matrix = [1, 0, 0, 1, 0, 0];

/** Moves by (x, y). */
export function translate(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** Stretches away from the origin. */
export function scale(x: number, y: number = x): Matrix {
  return [x, 0, 0, y, 0, 0];
}

/** Turns about the origin, clockwise on the screen. */
export function rotate(degrees: number): Matrix {
  const exact = degrees % 90 === 0 ? Math.round : Number;
  const cos = exact(Math.cos((degrees * Math.PI) / 180));
  const sin = exact(Math.sin((degrees * Math.PI) / 180));
  return [cos + 0, sin + 0, 0 - sin, cos + 0, 0, 0];
}

/** The transform that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

/** Joins transforms, outermost first as in SVG: `compose(translate(50, 50), rotate(30))` turns and then moves. */
export function compose(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce(multiply, identity);
}

/** The transform that undoes this one, if it does not flatten the plane. */
export function invert([a, b, c, d, e, f]: Matrix): Matrix | undefined {
  const area = a * d - b * c;
  if (area === 0 || !Number.isFinite(area)) return undefined;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** How much a transform enlarges lengths, on average over all directions. */
export function zoomOf([a, b, c, d]: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** Where a transform takes a point. */
export function transformPoint(matrix: Matrix, { x, y }: Point): Point {
  return { x: matrix[0] * x + matrix[2] * y + matrix[4], y: matrix[1] * x + matrix[3] * y + matrix[5] };
}
