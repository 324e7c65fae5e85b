import { type Box, centreOf, grow, overlaps, unite } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { type Cut, unitOf } from '../cut.ts';
import { placeInSlot, ringOf, slotSize, slotsIn } from './slots.ts';

/** The space in the middle of the table that is left clear for the picture. */
export function boardOf({ width, height }: Cut): Box {
  return { x: 0, y: 0, width, height };
}

function around(box: Box, width: number, height: number): Box {
  const centre = centreOf(box);
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** A slot for each piece, as near the board as they can be in an area of some proportions. */
function slotsAround(cut: Cut, rotation: boolean, aspect: number): Box[] {
  const slot = slotSize(cut, rotation);
  const clear = grow(boardOf(cut), 0.05 * unitOf(cut));
  const count = cut.rows * cut.cols;
  for (let height = Math.sqrt((count * slot.width * slot.height) / aspect); ; height *= 1.015) {
    const slots = slotsIn(around(clear, height * aspect, height), slot).filter((box) => !overlaps(box, clear));
    const ring = (box: Box): number => ringOf(centreOf(box), centreOf(clear), { width: aspect, height: 1 });
    if (slots.length >= count) return slots.sort((a, b) => ring(a) - ring(b)).slice(0, count);
  }
}

/** Lays the pieces around the board, with none on another, and makes a table with room to spare. */
export function scatter(cut: Cut, rotation: boolean, aspect: number, random: Random): { places: number[]; table: Box } {
  const slots = random.shuffle(slotsAround(cut, rotation, aspect));
  const places = slots.flatMap((slot, piece) => {
    const turn = rotation ? random.int(4) : 0;
    const { x, y } = placeInSlot(cut, piece, turn, slot, { x: random.between(-1, 1), y: random.between(-1, 1) });
    return [x, y, turn];
  });
  const used = slots.reduce((all, slot) => unite(all, slot) ?? all, boardOf(cut));
  // Square, so that the screen can be turned, and so can the whole picture.
  const side = 2 * Math.ceil(0.75 * Math.max(used.width, used.height));
  return { places, table: around(boardOf(cut), side, side) };
}
