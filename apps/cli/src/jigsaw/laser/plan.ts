import { InputError, nodesOfType, outlineOf, type PathData, rect, type Size } from '@tortile/core';
import { type Cut, drawCutLines } from '@tortile/jigsaw';

/** What a cutter follows, in order, on a sheet of some size. */
export interface CutPlan extends Size {
  readonly label: string | undefined;
  readonly lines: readonly PathData[];
  /** How many straight lines stand for each curve, in a format that has none. */
  readonly sidesPerCurve: number;
}

/** The shorter side of a piece. */
export const pieceSide = ({ rows, cols, width, height }: Cut): number => Math.min(width / cols, height / rows);

/** Refuses a length that is past its limit, and names the limit. */
export function refuseLonger(flag: string, length: number, most: number, why: string): void {
  if (length <= most) return;
  throw new InputError(
    `${flag} can be at most ${Math.floor(most * 100) / 100} here, ${why}. Use less, or larger pieces.`,
  );
}

/** A puzzle's border, with round corners if it has a radius. */
export function borderOf(cut: Cut, radius: number): PathData {
  refuseLonger('--corner-radius', radius, pieceSide(cut) / 2, 'half the side of a piece');
  return outlineOf(rect({ x: 0, y: 0, width: cut.width, height: cut.height, radius }));
}

/** The puzzle in one piece: each inner cut once, and the border last. */
export function wholePlan(cut: Cut, radius: number): CutPlan {
  const drawn = drawCutLines(cut, 1);
  const inner = nodesOfType(drawn, 'path')
    .map(({ data }) => data)
    .slice(0, -1);
  // A curve is at most a quarter of a piece, so this keeps within about 0.02 mm of it.
  const sidesPerCurve = Math.min(32, Math.max(4, Math.ceil(2 * Math.sqrt(pieceSide(cut)))));
  return {
    width: cut.width,
    height: cut.height,
    label: drawn.label,
    lines: [...inner, borderOf(cut, radius)],
    sidesPerCurve,
  };
}
