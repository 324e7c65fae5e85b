import { type FullStyle, type Matrix, zoomOf } from '@tortile/core';
import type { AddEdge } from './coverage.ts';

/** One part of an outline as `[x0, y0, x1, y1, …]`. A closed one ends where it began. */
export interface Line {
  readonly coords: readonly number[];
  readonly isClosed: boolean;
}

/** The angle of the sides that stand for a circle, to within a tenth of a pixel. */
export function arcStep(radiusInPixels: number): number {
  return Math.min(Math.PI / 4, Math.max(0.002, 2 * Math.acos(1 - Math.min(1, 0.1 / radiusInPixels))));
}

/** The dashes of a line, each as a line of its own. */
function* dashesOf({ coords }: Line, { dash, dashOffset, strokeWidth }: FullStyle): Iterable<Line> {
  const pattern = dash.length % 2 ? [...dash, ...dash] : dash;
  const period = pattern.reduce((sum, length) => sum + length);
  let index = 0;
  let left = pattern[0] - (((dashOffset % period) + period) % period);
  while (left < 0) left += pattern[(index = (index + 1) % pattern.length)];
  let drawn = [coords[0], coords[1]];
  for (let i = 2; i < coords.length; i += 2) {
    const [x, y] = [coords[i - 2], coords[i - 1]];
    const length = Math.hypot(coords[i] - x, coords[i + 1] - y);
    const [dx, dy] = [(coords[i] - x) / length, (coords[i + 1] - y) / length];
    for (; left < length; left += pattern[(index = (index + 1) % pattern.length)]) {
      // A dash of no length still has a direction, for its caps.
      const end = pattern[index] ? left : left + strokeWidth * 1e-6;
      if (index % 2 === 0) yield { coords: [...drawn, x + dx * end, y + dy * end], isClosed: false };
      drawn = [x + dx * left, y + dy * left];
    }
    left -= length;
    if (index % 2 === 0) drawn.push(coords[i], coords[i + 1]);
  }
  if (index % 2 === 0) yield { coords: drawn, isClosed: false };
}

/**
 * Traces a stroke as overlapping convex pieces: one for each segment, join and cap. All wind the same way, so the
 * non-zero rule fills their union. `matrix` takes the lines to pixels.
 */
export function traceStroke(lines: readonly Line[], style: FullStyle, matrix: Matrix, add: AddEdge): void {
  const [a, b, c, d, e, f] = matrix;
  const radius = style.strokeWidth / 2;
  const step = arcStep(radius * zoomOf(matrix));

  const piece = (corners: readonly number[], sign: number): void => {
    let fromX = a * corners[corners.length - 2] + c * corners[corners.length - 1] + e;
    let fromY = b * corners[corners.length - 2] + d * corners[corners.length - 1] + f;
    for (let i = 0; i < corners.length; i += 2) {
      const toX = a * corners[i] + c * corners[i + 1] + e;
      const toY = b * corners[i] + d * corners[i + 1] + f;
      add(fromX, fromY, toX, toY, sign);
      fromX = toX;
      fromY = toY;
    }
  };
  /** A segment, where (u, v) is its direction at the length of the radius. */
  const bar = (x0: number, y0: number, x1: number, y1: number, u: number, v: number): void =>
    piece([x0 + v, y0 - u, x1 + v, y1 - u, x1 - v, y1 + u, x0 - v, y0 + u], 1);
  /** The wedge on the outside of a turn from the direction (u, v). */
  const wedge = (x: number, y: number, u: number, v: number, turn: number, join: FullStyle['join']): void => {
    const sign = turn < 0 ? -1 : 1;
    const corners = [x, y];
    const addCorner = (angle: number, reach: number): void => {
      const [cos, sin] = [sign * reach * Math.cos(angle), sign * reach * Math.sin(angle)];
      corners.push(x + v * cos + u * sin, y - u * cos + v * sin);
    };
    const mitre = 1 / Math.cos(turn / 2);
    const sides = join === 'round' ? Math.ceil(Math.abs(turn) / step) : 1;
    addCorner(0, 1);
    if (join === 'miter' && mitre <= style.miterLimit) addCorner(turn / 2, mitre);
    for (let side = 1; side <= sides; side++) addCorner((turn * side) / sides, 1);
    piece(corners, sign);
  };
  const join = (x: number, y: number, u0: number, v0: number, u1: number, v1: number): void => {
    const turn = Math.atan2(u0 * v1 - v0 * u1, u0 * u1 + v0 * v1);
    if (turn) wedge(x, y, u0, v0, turn, style.join);
  };
  const cap = (x: number, y: number, u: number, v: number): void => {
    if (style.cap === 'round') wedge(x, y, u, v, Math.PI, 'round');
    else if (style.cap === 'square') bar(x, y, x + u, y + v, u, v);
  };

  const strokeLine = ({ coords, isClosed }: Line): void => {
    let first: [u: number, v: number] | undefined;
    let [lastU, lastV] = [0, 0];
    for (let i = 2; i < coords.length; i += 2) {
      const x = coords[i - 2];
      const y = coords[i - 1];
      const length = Math.sqrt((coords[i] - x) ** 2 + (coords[i + 1] - y) ** 2);
      if (!(length > 0)) continue;
      const u = ((coords[i] - x) / length) * radius;
      const v = ((coords[i + 1] - y) / length) * radius;
      bar(x, y, coords[i], coords[i + 1], u, v);
      if (first) join(x, y, lastU, lastV, u, v);
      first ??= [u, v];
      lastU = u;
      lastV = v;
    }
    if (!first) return;
    if (isClosed) return join(coords[0], coords[1], lastU, lastV, ...first);
    cap(coords[0], coords[1], -first[0], -first[1]);
    cap(coords[coords.length - 2], coords[coords.length - 1], lastU, lastV);
  };
  for (const line of lines) for (const part of style.dash.length > 0 ? dashesOf(line, style) : [line]) strokeLine(part);
}
