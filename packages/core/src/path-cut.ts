import { boxAround, contains, overlaps } from './box.ts';
import { PathBuilder, tracePath } from './path.ts';
import type { Box, PathData, Point } from './scene.ts';

/** A curve this small that crosses the box's edge becomes a line. */
const smallestCurve = 100;

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The shares of the way along a line at which it passes the level of a side of a box, in order. */
function crossings(from: Point, to: Point, { x, y, width, height }: Box): number[] {
  const across = [x, x + width].map((side) => (side - from.x) / (to.x - from.x));
  const down = [y, y + height].map((side) => (side - from.y) / (to.y - from.y));
  return [...across, ...down].filter((share) => share > 0 && share < 1).sort((a, b) => a - b);
}

/**
 * An outline with all that lies outside a box pressed onto its edge. Well inside the box it strokes as before, or,
 * with `isFilled`, fills as before.
 */
export function keptWithin(data: PathData, box: Box, isFilled: boolean): PathData {
  const kept = new PathBuilder();
  const pressed = ({ x, y }: Point): [number, number] => [
    Math.min(box.x + box.width, Math.max(box.x, x)),
    Math.min(box.y + box.height, Math.max(box.y, y)),
  ];
  let start: Point = box;
  let last: Point = box;

  const line = (to: Point): void => {
    if (!contains(box, last) || !contains(box, to)) {
      for (const share of crossings(last, to, box)) kept.lineTo(...pressed(between(last, to, share)));
    }
    kept.lineTo(...pressed((last = to)));
  };
  const curve = (b: Point, c: Point, d: Point): void => {
    const a = last;
    if ([a, b, c, d].every((point) => contains(box, point))) {
      last = d;
      return void kept.bezierCurveTo(b.x, b.y, c.x, c.y, d.x, d.y);
    }
    const hull = boxAround([a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y]) as Box;
    const size = hull.width + hull.height;
    // Past the last of these, halving a curve is lost in the rounding of its numbers.
    if (!(overlaps(hull, box) && size > smallestCurve && size > 1e-9 * Math.hypot(a.x, a.y))) return line(d);
    const [ab, bc, cd] = [between(a, b, 0.5), between(b, c, 0.5), between(c, d, 0.5)];
    const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)];
    curve(ab, abc, between(abc, bcd, 0.5));
    curve(bcd, cd, d);
  };
  /** A fill closes an open part with a line, which must be cut too. */
  const endPart = (): void => {
    if (isFilled && last !== start) line(start);
  };
  tracePath(data, {
    moveTo: (x, y) => {
      endPart();
      kept.moveTo(...pressed((start = last = { x, y })));
    },
    lineTo: (x, y) => line({ x, y }),
    quadraticCurveTo: (x1, y1, x, y) => {
      const handle = { x: x1, y: y1 };
      curve(between(last, handle, 2 / 3), between({ x, y }, handle, 2 / 3), { x, y });
    },
    bezierCurveTo: (x1, y1, x2, y2, x, y) => curve({ x: x1, y: y1 }, { x: x2, y: y2 }, { x, y }),
    closePath: () => {
      line(start);
      kept.closePath();
    },
  });
  endPart();
  return kept.build();
}

/** The stretches of a polyline that lie in a box, each with how far along the polyline it starts. */
export function stretchesWithin(coords: readonly number[], box: Box): { data: PathData; start: number }[] {
  const stretches: { outline: PathBuilder; start: number }[] = [];
  let outline: PathBuilder | undefined;
  for (let i = 2, travelled = 0; i < coords.length; i += 2) {
    const from = { x: coords[i - 2], y: coords[i - 1] };
    const to = { x: coords[i], y: coords[i + 1] };
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    let before = 0;
    for (const share of [...crossings(from, to, box), 1]) {
      const [a, middle, b] = [before, (before + share) / 2, share].map((at) => between(from, to, at));
      if (!contains(box, middle)) outline = undefined;
      else if (!outline) {
        outline = new PathBuilder().moveTo(a.x, a.y);
        stretches.push({ outline, start: travelled + before * length });
      }
      outline?.lineTo(b.x, b.y);
      before = share;
    }
    travelled += length;
  }
  return stretches.map(({ outline, start }) => ({ data: outline.build(), start }));
}
