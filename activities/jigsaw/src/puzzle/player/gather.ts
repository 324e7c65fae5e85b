import { type Box, boxAround, centreOf, grow, intersect, overlaps, type Point, transformBox } from '@tortile/core';
import { isEdgePiece, unitOf } from '../cut.ts';
import type { JigsawAction } from '../rules/actions.ts';
import { boardOf } from '../rules/scatter.ts';
import { pieceBox, placeInSlot, ringOf, slotSize, slotsIn } from '../rules/slots.ts';
import { clusterOf, type JigsawState, looseOnTable, matrixOf, middleOf, stackOf } from '../rules/table.ts';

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

/** A space for one piece. It costs nothing on bare table, more on the board, and most under another piece. */
interface Slot {
  readonly box: Box;
  cost: number;
}

const boardCost = 1;
const takenCost = 4;

/** The table as a lattice of slots, row by row, as it is once some pieces have been lifted from it. */
function groundWithout(state: JigsawState, lifted: readonly number[], centre: Point): Slot[] {
  const { cut, rotation, table } = state.setup;
  const size = slotSize(cut, rotation);
  const away = new Set(lifted);
  const isTaken = overlapTest(
    stackOf(state).flatMap((cluster) =>
      cluster.pieces
        .filter((piece) => !away.has(piece))
        .map((piece) => transformBox(matrixOf(cluster), pieceBox(cut, piece))),
    ),
    Math.max(size.width, size.height),
  );
  // However large the table, this reaches far more slots than there are pieces.
  const near = grow({ ...centre, width: 0, height: 0 }, 100 * Math.sqrt(size.width * size.height));
  return slotsIn(intersect(near, grow(table, -0.5 * unitOf(cut))) ?? near, size).map((box) => ({
    box,
    cost: isTaken(box) ? takenCost : overlaps(box, boardOf(cut)) ? boardCost : 0,
  }));
}

function placesOf(state: JigsawState, pieces: readonly number[], slots: readonly Slot[]): number[] {
  return pieces.slice(0, slots.length).flatMap((piece, i) => {
    const { x, y } = placeInSlot(state.setup.cut, piece, clusterOf(state, piece).turn, slots[i].box);
    return [piece, x, y];
  });
}

/** Rings the board with the loose pieces, clear of all the others, and with the edge pieces nearest. */
export function gather(state: JigsawState, aspect: number, time: number): JigsawAction | undefined {
  const { cut } = state.setup;
  const loose = looseOnTable(state);
  if (loose.length === 0) return undefined;
  const centre = centreOf(boardOf(cut));
  const ring = (point: Point): number => ringOf(point, centre, { width: aspect, height: 1 });
  const slots = groundWithout(state, loose, centre)
    .map((slot) => ({ ...slot, ring: ring(centreOf(slot.box)) }))
    .sort((a, b) => a.cost - b.cost || a.ring - b.ring);
  const pieces = loose
    .map((piece) => ({ piece, rank: Number(!isEdgePiece(cut, piece)), ring: ring(middleOf(state, piece)) }))
    .sort((a, b) => a.rank - b.rank || a.ring - b.ring)
    .map(({ piece }) => piece);
  return { type: 'arrange', places: placesOf(state, pieces, slots), time };
}

/** A function that gives the cost of any block of a lattice at once, from a table of running sums. */
function blockCosts(
  ground: readonly Slot[],
  cols: number,
): (col: number, row: number, width: number, height: number) => number {
  const rows = ground.length / cols;
  const sums = new Float64Array((cols + 1) * (rows + 1));
  const at = (col: number, row: number): number =>
    sums[Math.max(0, Math.min(rows, row)) * (cols + 1) + Math.max(0, Math.min(cols, col))];
  for (const [i, { cost }] of ground.entries()) {
    const [col, row] = [i % cols, Math.floor(i / cols)];
    sums[(row + 1) * (cols + 1) + col + 1] = cost + at(col, row + 1) + at(col + 1, row) - at(col, row);
  }
  return (col, row, width, height) =>
    at(col + width, row + height) - at(col, row + height) - at(col + width, row) + at(col, row);
}

/** The slots of the block for a pile: the clearest one, with a gap around it if there can be, and then the nearest. */
function blockFor(ground: readonly Slot[], count: number, centre: Point): Slot[] {
  const cols = ground.filter(({ box }) => box.y === ground[0].box.y).length;
  const rows = ground.length / cols;
  const costOf = blockCosts(ground, cols);
  let best = { col: 0, row: 0, width: cols, cost: Infinity };
  for (const stretch of [1, 0.5, 2, 0.25, 4]) {
    const width = Math.min(cols, Math.ceil(Math.sqrt(count * stretch)));
    const height = Math.ceil(count / width);
    for (let row = 0; row + height <= rows; row++) {
      for (let col = 0; col + width <= cols; col++) {
        const { x, y } = centreOf(ground[(row + (height >> 1)) * cols + col + (width >> 1)].box);
        const crowding = Math.sign(costOf(col - 1, row - 1, width + 2, height + 2));
        const far =
          Math.hypot(x - centre.x, y - centre.y) / ground[0].box.width +
          Math.abs(Math.log2(stretch)) * Math.sqrt(count);
        const cost = 1e6 * costOf(col, row, width, height) + 1e3 * crowding + far;
        if (cost < best.cost) best = { col, row, width, cost };
      }
    }
  }
  return Array.from(
    { length: count },
    (_, i) => ground[(best.row + Math.floor(i / best.width)) * cols + best.col + (i % best.width)],
  ).filter(Boolean);
}

/** Makes a pile of each group of loose pieces, on clear ground near a point or near where they are. */
export function pileUp(
  state: JigsawState,
  groups: readonly (readonly number[])[],
  time: number,
  near?: Point,
): JigsawAction | undefined {
  const all = groups.flat();
  const spread = boxAround(all.map((piece) => middleOf(state, piece)).flatMap(({ x, y }) => [x, y]));
  if (!spread) return undefined;
  const centre = near ?? centreOf(spread);
  const ground = groundWithout(state, all, centre);
  const places = groups
    .toSorted((a, b) => b.length - a.length)
    .flatMap((pieces) => {
      const slots = blockFor(ground, pieces.length, centre);
      for (const slot of slots) slot.cost = takenCost;
      return placesOf(state, pieces, slots);
    });
  return { type: 'arrange', places, time };
}
