import { type Box, boxAround, centreOf, grow, intersect, overlaps, type Point, transformBox } from '@tortile/core';
import { isEdgePiece, unitOf } from '../cut.ts';
import type { JigsawAction } from '../rules/rules.ts';
import { boardOf } from '../rules/scatter.ts';
import { pieceBox, placeInSlot, ringOf, slotSize, slotsIn } from '../rules/slots.ts';
import { centreOfPiece, type Cluster, clusterOf, type JigsawState, matrixOf, stackOf } from '../rules/table.ts';

/** Tells whether a box touches any of many small ones, by looking only in the squares that it covers. */
function overlapTest(boxes: readonly Box[], side: number): (box: Box) => boolean {
  const squaresOf = ({ x, y, width, height }: Box): string[] => {
    const keys = [];
    for (let row = Math.floor(y / side); row * side <= y + height; row++) {
      for (let col = Math.floor(x / side); col * side <= x + width; col++) keys.push(`${row} ${col}`);
    }
    return keys;
  };
  const squares = new Map<string, Box[]>();
  for (const box of boxes) for (const key of squaresOf(box)) squares.set(key, [...(squares.get(key) ?? []), box]);
  return (box) => squaresOf(box).some((key) => squares.get(key)?.some((other) => overlaps(box, other)));
}

/**
 * Lays loose pieces out side by side, clear of the board and of all other pieces. With a selection, those
 * pieces draw together where they are. Without one, all of them ring the board, with the edge pieces nearest.
 */
export function gather(
  state: JigsawState,
  selected: readonly number[],
  aspect: number,
  time: number,
): JigsawAction | undefined {
  const { cut, rotation, table } = state.setup;
  const isSorting = selected.length > 1;
  const chosen = isSorting ? selected.map((piece) => clusterOf(state, piece)) : stackOf(state);
  const loose = new Set(chosen.filter(({ pieces }) => pieces.length === 1));
  if (loose.size === 0) return undefined;

  const board = boardOf(cut);
  const middleOf = (cluster: Cluster): Point => centreOfPiece(cut, cluster.pieces[0], cluster);
  const spread = boxAround([...loose].map(middleOf).flatMap(({ x, y }) => [x, y]));
  const centre = centreOf(isSorting && spread ? spread : board);
  const ring = (point: Point): number => ringOf(point, centre, { width: isSorting ? 1 : aspect, height: 1 });

  const size = slotSize(cut, rotation);
  const staying = stackOf(state).filter((cluster) => !loose.has(cluster));
  const isTaken = overlapTest(
    staying.flatMap((cluster) => cluster.pieces.map((piece) => transformBox(matrixOf(cluster), pieceBox(cut, piece)))),
    Math.max(size.width, size.height),
  );
  // However large the table, this reaches far more slots than there are pieces.
  const reach = 200 * Math.sqrt(size.width * size.height);
  const near = grow({ ...centre, width: 0, height: 0 }, reach);
  const slots = slotsIn(intersect(near, grow(table, -0.5 * unitOf(cut))) ?? near, size)
    .map((slot) => ({ slot, rank: isTaken(slot) ? 2 : Number(overlaps(slot, board)), ring: ring(centreOf(slot)) }))
    .sort((a, b) => a.rank - b.rank || a.ring - b.ring);

  const places = [...loose]
    .map((cluster) => ({ cluster, rank: Number(!isEdgePiece(cut, cluster.pieces[0])), ring: ring(middleOf(cluster)) }))
    .sort((a, b) => a.rank - b.rank || a.ring - b.ring)
    .slice(0, slots.length)
    .flatMap(({ cluster: { pieces, turn } }, i) => {
      const { x, y } = placeInSlot(cut, pieces[0], turn, slots[i].slot);
      return [pieces[0], x, y];
    });
  return { type: 'arrange', places, time };
}
