import { type Box, grow, type Size } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import type { TimelineSeen } from '../rules/rules.ts';

const margin = 8;
const labelHeight = 26;
const barHeight = 56;

/** Past this many characters an event reads better on a wide card than on an upright one. */
export const longEvent = 48;

const hasLongEvent = ({ line, hand }: TimelineSeen): boolean =>
  [...line, ...hand].some(({ event }) => event.length > longEvent);

/** The largest cards, in rows that read from left to right, of which `count` fit a space. */
function arrange(count: number, space: Box, isWordy: boolean): Box[] {
  const [widest, shape] = isWordy ? [360, 3.4] : [160, 1.3];
  const fits = Array.from({ length: count }, (_, index) => {
    const cols = index + 1;
    const rows = Math.ceil(count / cols);
    const width = Math.min(space.width / cols, widest);
    const height = Math.min(space.height / rows, width * 1.4, 170);
    // On a card this narrow a long word is broken, so lower and wider cards are better.
    const across = width < 80 ? width * 0.7 : width;
    return { cols, rows, width, height, room: Math.min(across, height * shape) - rows * 4 };
  });
  const { cols, rows, width, height } = fits.reduce((best, fit) => (fit.room > best.room ? fit : best), fits[0]) ?? {};
  return fits.map((_, index) => {
    const x = space.x + (space.width - cols * width) / 2 + (index % cols) * width;
    const y = space.y + (space.height - rows * height) / 2 + Math.floor(index / cols) * height;
    return grow({ x, y, width, height }, -Math.min(4, width / 20, height / 20));
  });
}

/** With less than this area for each card, in square pixels, a half that holds them all would break up their words. */
const roomyCard = 9000;
const lowestHalf = 88;

/** The timeline's part of the screen and the hand's. On a small screen, the one with more cards has more of it. */
export function halves(seen: TimelineSeen, { width, height }: Size): [top: Box, bottom: Box] {
  const { line, hand } = seen;
  const room = height - barHeight;
  const count = line.length + hand.length;
  // A long event is read by enlarging its card, which needs a full half.
  const isUneven = (width * room) / 2 < roomyCard * count && !hasLongEvent(seen);
  const least = isUneven ? Math.min(lowestHalf, room / 2) : room / 2;
  const top = { x: 0, y: 0, width, height: clamp((room * line.length) / count, least, room - least) };
  return [top, { ...top, y: top.height + barHeight, height: room - top.height }];
}

/** The part of a half that is under its caption. */
export const inside = (half: Box): Box => ({
  ...grow(half, -margin),
  y: half.y + labelHeight,
  height: half.height - labelHeight - margin,
});

/** Where each card is, by its id. */
export function placesOf(seen: TimelineSeen, size: Size): Map<number, Box> {
  const { line, hand } = seen;
  const cards = [...line, ...hand];
  const isWordy = hasLongEvent(seen);
  const [top, bottom] = halves(seen, size).map(inside);
  const boxes = [...arrange(line.length, top, isWordy), ...arrange(hand.length, bottom, isWordy)];
  return new Map(cards.map(({ id }, index) => [id, boxes[index]]));
}
