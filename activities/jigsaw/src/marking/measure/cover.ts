import type { Box } from '@tortile/core';
import type { Mask } from '@tortile/marking/measure';

/** How many of the masks have each pixel of a box that holds them all. */
export function coverOf(box: Box, masks: readonly Mask[]): Uint8Array {
  const cover = new Uint8Array(box.width * box.height);
  for (const { box: own, bits } of masks) {
    const { x, y, width, height } = own;
    for (let row = 0; row < height; row++) {
      const start = (y + row - box.y) * box.width + x - box.x;
      for (let column = 0; column < width; column++) cover[start + column] += bits[row * width + column];
    }
  }
  return cover;
}

/** The pixels of a box whose centres lie in any of some boxes. */
export function pixelsIn(box: Box, parts: readonly Box[]): Uint8Array {
  const bits = new Uint8Array(box.width * box.height);
  const within = (at: number, most: number): number => Math.min(most, Math.max(0, Math.round(at)));
  for (const { x, y, width, height } of parts) {
    const [from, to] = [x, x + width].map((at) => within(at - box.x, box.width));
    const [first, end] = [y, y + height].map((at) => within(at - box.y, box.height));
    for (let row = first; row < end; row++) bits.fill(1, row * box.width + from, row * box.width + to);
  }
  return bits;
}
