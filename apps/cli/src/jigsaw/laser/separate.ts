import { type Box, boxAround, flattenPath, outlineOf, type PathData, polygon } from '@tortile/core';
import { type Cut, pieceOutline } from '@tortile/jigsaw';
import { area, EndType, FillRule, inflatePaths, intersect, JoinType, type Path64 } from 'clipper2-ts';
import { borderOf, type CutPlan, pieceSide, refuseLonger, wholePlan } from './plan.ts';

/** How `separatePlan` shapes and spaces the pieces. */
export interface Spacing {
  readonly radius: number;
  readonly kerf: number;
  readonly gap: number;
}

/** Clipper works in whole numbers, this many to the side of a piece. */
const stepsPerPiece = 100_000;

/**
 * The pieces laid apart in their rows and columns, each a closed outline that is grown by half the kerf. The beam
 * burns that much away, so the pieces come out at their true size and fit tightly.
 */
export function separatePlan(cut: Cut, { radius, kerf, gap }: Spacing): CutPlan {
  const { rows, cols } = cut;
  refuseLonger('--kerf', kerf, pieceSide(cut) / 12, 'or the tabs would lose their shape');
  const whole = wholePlan(cut, radius);
  const step = pieceSide(cut) / stepsPerPiece;
  const cornersOf = (outline: PathData, sides: number): Path64 => {
    const [coords] = flattenPath(outline, sides);
    return Array.from({ length: coords.length / 2 }, (_, i) => ({
      x: Math.round(coords[2 * i] / step),
      y: Math.round(coords[2 * i + 1] / step),
    }));
  };
  const largest = (paths: Path64[]): Path64 => paths.reduce((a, b) => (Math.abs(area(b)) > Math.abs(area(a)) ? b : a));
  const border = cornersOf(borderOf(cut, radius), 16);
  const cornerPieces = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  // Thousands of pieces make do with fewer sides, to keep the file within what a cutter can load.
  const sides = Math.min(whole.sidesPerCurve, Math.max(4, Math.floor(30_000 / (rows * cols))));

  const pieces = Array.from({ length: rows * cols }, (_, piece) => {
    let corners = cornersOf(pieceOutline(cut, piece), sides);
    if (radius > 0 && cornerPieces.includes(piece)) corners = largest(intersect([corners], [border], FillRule.NonZero));
    if (kerf > 0) corners = largest(inflatePaths([corners], kerf / 2 / step, JoinType.Miter, EndType.Polygon));
    const coords = corners.flatMap(({ x, y }) => [x * step, y * step]);
    return { coords, box: boxAround(coords) as Box };
  });
  const across = Math.max(...pieces.map(({ box }) => box.width)) + gap;
  const down = Math.max(...pieces.map(({ box }) => box.height)) + gap;
  const lines = pieces.map(({ coords, box }, piece) => {
    const x = gap / 2 + across * ((piece % cols) + 0.5) - box.x - box.width / 2;
    const y = gap / 2 + down * (Math.floor(piece / cols) + 0.5) - box.y - box.height / 2;
    return outlineOf(
      polygon(
        coords.map((value, i) => value + (i % 2 ? y : x)),
        {},
      ),
    );
  });
  return { ...whole, width: across * cols + gap, height: down * rows + gap, lines };
}
