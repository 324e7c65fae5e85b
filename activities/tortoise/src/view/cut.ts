import { type Box, contains, PathBuilder, type PathData, type Point } from '@tortile/core';
import { clamp, lerp } from '@tortile/engine';

/** A curve this small that crosses the box's edge becomes a line. */
const smallestCurve = 100;

const between = (a: Point, b: Point, share: number): Point => ({ x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share) });

/**
 * An outline of lines and cubic curves, with all that lies outside a box pressed onto its edge, since rasterisers go
 * wrong on huge coordinates. Well inside the box it strokes and fills as before.
 */
export function keptWithin(data: PathData, box: Box): PathData {
  const { verbs, coords } = data;
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  if (coords.every((value, at) => (at % 2 ? value >= box.y && value <= bottom : value >= box.x && value <= right)))
    return data;
  const kept = new PathBuilder();
  const pressed = ({ x, y }: Point): [number, number] => [clamp(x, box.x, right), clamp(y, box.y, bottom)];

  const line = (from: Point, to: Point): void => {
    const across = [box.x, right].map((x) => (x - from.x) / (to.x - from.x));
    const down = [box.y, bottom].map((y) => (y - from.y) / (to.y - from.y));
    const shares = [...across, ...down].filter((share) => share > 0 && share < 1).sort((a, b) => a - b);
    for (const share of shares) kept.lineTo(...pressed(between(from, to, share)));
    kept.lineTo(...pressed(to));
  };

  const curve = (...points: Point[]): void => {
    const [a, b, c, d] = points;
    if (points.every((point) => contains(box, point))) return void kept.bezierCurveTo(b.x, b.y, c.x, c.y, d.x, d.y);
    const isBeyond =
      points.every(({ x }) => x <= box.x) ||
      points.every(({ x }) => x >= right) ||
      points.every(({ y }) => y <= box.y) ||
      points.every(({ y }) => y >= bottom);
    if (isBeyond || points.every(({ x, y }) => Math.abs(x - a.x) + Math.abs(y - a.y) < smallestCurve))
      return line(a, d);
    const [ab, bc, cd] = [between(a, b, 0.5), between(b, c, 0.5), between(c, d, 0.5)];
    const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)];
    const middle = between(abc, bcd, 0.5);
    curve(a, ab, abc, middle);
    curve(middle, bcd, cd, d);
  };

  let at = 0;
  const next = (): Point => ({ x: coords[at++], y: coords[at++] });
  const start = next();
  let last = start;
  kept.moveTo(...pressed(start));
  for (const verb of verbs.slice(1)) {
    if (verb === 'C') curve(last, next(), next(), (last = next()));
    else line(last, (last = verb === 'Z' ? start : next()));
  }
  return (verbs.endsWith('Z') ? kept.closePath() : kept).build();
}
