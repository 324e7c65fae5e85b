import { type Box, centreOf, memo, pathBounds, type Point, rotate, type Size, transformBox } from '@tortile/core';
import { cellOf, type Cut, unitOf } from '../cut.ts';
import { pieceOutline } from '../outline.ts';

/** The box around a piece with its tabs, in the picture's coordinates. */
export function pieceBox(cut: Cut, piece: number): Box {
  return pathBounds(pieceOutline(cut, piece)) ?? cellOf(cut, piece);
}

/** A space that holds any one piece, with a little to spare. */
export const slotSize = memo((cut: Cut, rotation: boolean): Size => {
  const boxes = Array.from({ length: cut.rows * cut.cols }, (_, piece) => pieceBox(cut, piece));
  const spare = 0.04 * unitOf(cut) + 2;
  const width = Math.max(...boxes.map((box) => box.width)) + spare;
  const height = Math.max(...boxes.map((box) => box.height)) + spare;
  return rotation ? { width: Math.max(width, height), height: Math.max(width, height) } : { width, height };
});

/** The slots of a lattice that lie wholly in an area. The lattice is centred on it. */
export function slotsIn(area: Box, slot: Size): Box[] {
  const centre = centreOf(area);
  const [across, down] = [Math.floor(area.width / slot.width), Math.floor(area.height / slot.height)];
  return Array.from({ length: across * down }, (_, i) => ({
    x: centre.x + ((i % across) - across / 2) * slot.width,
    y: centre.y + (Math.floor(i / across) - down / 2) * slot.height,
    ...slot,
  }));
}

/** How far out a point is, in rings that have the proportions of `shape`. */
export function ringOf(point: Point, centre: Point, shape: Size): number {
  const [across, down] = [Math.abs(point.x - centre.x) / shape.width, Math.abs(point.y - centre.y) / shape.height];
  return Math.max(across, down) + 0.02 * Math.min(across, down);
}

/** Where the picture's origin goes for a piece to lie in a slot. `lean` runs from −1 to 1 across the spare room. */
export function placeInSlot(cut: Cut, piece: number, turn: number, slot: Box, lean: Point = { x: 0, y: 0 }): Point {
  const box = transformBox(rotate(turn * 90), pieceBox(cut, piece));
  const [from, to] = [centreOf(box), centreOf(slot)];
  const spare = (room: number): number => Math.max(0, room / 2 - 0.02 * unitOf(cut) - 1);
  return {
    x: Math.round(to.x - from.x + lean.x * spare(slot.width - box.width)) + 0,
    y: Math.round(to.y - from.y + lean.y * spare(slot.height - box.height)) + 0,
  };
}
