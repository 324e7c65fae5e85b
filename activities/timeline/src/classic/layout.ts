import { type Box, grow, type Size } from '@tortile/core';
import type { TimelineSeen } from '../rules/rules.ts';

const margin = 8;
const labelHeight = 26;
const barHeight = 56;

/** Past this many characters an event reads better on a wide card than on an upright one. */
const longEvent = 48;

/** The largest cards, in rows that read from left to right, of which `count` fit a space. */
function arrange(count: number, space: Box, isWordy: boolean): Box[] {
  const [widest, shape] = isWordy ? [360, 3.4] : [160, 1.3];
  const fits = Array.from({ length: count }, (_, index) => {
    const cols = index + 1;
    const rows = Math.ceil(count / cols);
    const width = Math.min(space.width / cols, widest);
    const height = Math.min(space.height / rows, width * 1.4, 170);
    return { cols, rows, width, height, room: Math.min(width, height * shape) - rows * 4 };
  });
  const { cols, rows, width, height } = fits.reduce((best, fit) => (fit.room > best.room ? fit : best), fits[0]) ?? {};
  return fits.map((_, index) => {
    const x = space.x + (space.width - cols * width) / 2 + (index % cols) * width;
    const y = space.y + (space.height - rows * height) / 2 + Math.floor(index / cols) * height;
    return grow({ x, y, width, height }, -Math.min(4, width / 20, height / 20));
  });
}

export function halves({ width, height }: Size): [top: Box, bottom: Box] {
  const top = { x: 0, y: 0, width, height: (height - barHeight) / 2 };
  return [top, { ...top, y: top.height + barHeight }];
}

/** The part of a half that is under its caption. */
export const inside = (half: Box): Box => ({
  ...grow(half, -margin),
  y: half.y + labelHeight,
  height: half.height - labelHeight - margin,
});

/** Where each card is, by its id. */
export function placesOf({ line, hand }: TimelineSeen, size: Size): Map<number, Box> {
  const cards = [...line, ...hand];
  const isWordy = cards.some(({ event }) => event.length > longEvent);
  const [top, bottom] = halves(size).map(inside);
  const boxes = [...arrange(line.length, top, isWordy), ...arrange(hand.length, bottom, isWordy)];
  return new Map(cards.map(({ id }, index) => [id, boxes[index]]));
}
