import type { Box } from '@tortile/core';
import { areaOf, extentOf, type Mask } from '@tortile/marking/measure';
import { pieceSide } from '../../attempts/outlines.ts';

/** The rectangle that a piece would be without its tabs and blanks, measured to the outside of its outline. */
export interface Body extends Box {
  /** False for a shape that only fits in the rectangle, such as a circle. */
  readonly isRectangle: boolean;
}

/** One side of a shape: where each row or column across it ends. */
class Side {
  /** NaN where a row or column is empty. */
  private readonly ends: Float64Array;
  private readonly start: number;
  private readonly counts: Map<number, number> = new Map();

  constructor(ends: Float64Array, start: number) {
    this.ends = ends;
    this.start = start;
    for (const end of ends) if (!Number.isNaN(end)) this.counts.set(end, (this.counts.get(end) ?? 0) + 1);
  }

  /** The length of the side that runs straight along a position. */
  straightAt(position: number): number {
    const count = (offset: number): number => this.counts.get(position + offset) ?? 0;
    return count(0) + 0.9 * (count(-1) + count(1));
  }

  /** Where the side may be: its longest straight stretches. */
  candidates(): number[] {
    const found: number[] = [];
    const straightest = [...this.counts.keys()].sort((a, b) => this.straightAt(b) - this.straightAt(a));
    for (const position of straightest)
      if (found.length < 3 && found.every((other) => Math.abs(other - position) > 3)) found.push(position);
    return found;
  }

  /** How many of its two ends make a corner, if the side is at `position` and runs from `from` to `to`. */
  corners(position: number, from: number, to: number): number {
    const meets = (along: number): number => Number(Math.abs(this.ends[along - this.start] - position) <= 8);
    return meets(from + 5) + meets(to - 6);
  }
}

function sidesOf({ box, bits }: Mask): [left: Side, right: Side, top: Side, bottom: Side] {
  const [left, right] = [0, 1].map(() => new Float64Array(box.height).fill(NaN));
  const [top, bottom] = [0, 1].map(() => new Float64Array(box.width).fill(NaN));
  for (let row = 0, index = 0; row < box.height; row++) {
    for (let column = 0; column < box.width; column++, index++) {
      if (bits[index] === 0) continue;
      if (Number.isNaN(left[row])) left[row] = box.x + column;
      if (Number.isNaN(top[column])) top[column] = box.y + row;
      right[row] = box.x + column + 1;
      bottom[column] = box.y + row + 1;
    }
  }
  return [new Side(left, box.y), new Side(right, box.y), new Side(top, box.x), new Side(bottom, box.x)];
}

/** Where two opposite sides may be. A wavy side has no straight stretch, so it is also tried a piece's width from the other. */
function pairsOf(near: Side, far: Side, expected: number): [number, number][] {
  const [nears, fars] = [near.candidates(), far.candidates()];
  const pairs = [
    ...nears.flatMap((from) => [...fars, from + expected].map((to): [number, number] => [from, to])),
    ...fars.map((to): [number, number] => [to - expected, to]),
  ];
  return pairs.filter(([from, to]) => to > from);
}

/**
 * Finds a piece's square under its tabs. A wide, flat tab can be longer than what is left of its side, so corners count
 * for more than straight stretches do.
 */
export function findBody(mask: Mask, outline: number): Body | undefined {
  const extent = extentOf(mask);
  if (!extent) return undefined;
  const [left, right, top, bottom] = sidesOf(mask);
  const expected = Math.round(pieceSide + outline);
  let best = { score: -1, box: extent, corners: 0, straight: 0 };
  const heights = pairsOf(top, bottom, expected);
  for (const [x0, x1] of pairsOf(left, right, expected)) {
    for (const [y0, y1] of heights) {
      const corners =
        left.corners(x0, y0, y1) + right.corners(x1, y0, y1) + top.corners(y0, x0, x1) + bottom.corners(y1, x0, x1);
      const straight = left.straightAt(x0) + right.straightAt(x1) + top.straightAt(y0) + bottom.straightAt(y1);
      const score = 150 * corners + straight;
      if (score > best.score)
        best = { score, corners, straight, box: { x: x0, y: y0, width: x1 - x0, height: y1 - y0 } };
    }
  }
  const { box, corners, straight } = best;
  const hasEdges = corners >= 4 || straight > 0.9 * (box.width + box.height);
  return { ...box, isRectangle: hasEdges && areaOf(mask) > 0.45 * box.width * box.height };
}
