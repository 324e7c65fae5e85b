import { type Box, grow, intersect, type Point } from '@tortile/core';

/** Some of the pixels of a box. */
export interface Mask {
  readonly box: Box;
  /** 1 or 0 for each pixel, a row at a time. */
  readonly bits: Uint8Array;
}

/** Distances are in fifths of a pixel, so that a diagonal step is 7. */
const unit = 5;
const diagonal = 7;

/** The pixels of a box that pass a test. The test also gets the pixel's index. */
export function maskOf(box: Box, test: (x: number, y: number, index: number) => boolean): Mask {
  const bits = new Uint8Array(box.width * box.height);
  for (let y = box.y, index = 0; y < box.y + box.height; y++)
    for (let x = box.x; x < box.x + box.width; x++, index++) if (test(x, y, index)) bits[index] = 1;
  return { box, bits };
}

/** Whether a mask has a pixel. */
export function has({ box, bits }: Mask, x: number, y: number): boolean {
  const column = x - box.x;
  const row = y - box.y;
  return column >= 0 && row >= 0 && column < box.width && row < box.height && bits[row * box.width + column] === 1;
}

/** How many pixels a mask has. */
export function areaOf({ bits }: Mask): number {
  let area = 0;
  for (let index = 0; index < bits.length; index++) area += bits[index];
  return area;
}

/** The same pixels, moved by whole pixels. */
export function shifted({ box, bits }: Mask, { x, y }: Point): Mask {
  return { box: { ...box, x: box.x + Math.round(x), y: box.y + Math.round(y) }, bits };
}

/** The box around a mask's pixels, if it has any. */
export function extentOf({ box, bits }: Mask): Box | undefined {
  const first = bits.indexOf(1);
  if (first < 0) return undefined;
  const [top, bottom] = [first, bits.lastIndexOf(1)].map((index) => Math.floor(index / box.width));
  let left = box.width;
  let right = 0;
  for (let row = top; row <= bottom; row++) {
    const line = bits.subarray(row * box.width, (row + 1) * box.width);
    const start = line.indexOf(1);
    if (start < 0) continue;
    left = Math.min(left, start);
    right = Math.max(right, line.lastIndexOf(1));
  }
  return { x: box.x + left, y: box.y + top, width: right - left + 1, height: bottom - top + 1 };
}

/** Lowers each distance by way of the neighbours that come before it, going forwards (1) or backwards (-1). */
function sweep(distances: Uint16Array, width: number, height: number, step: number): void {
  const back = step * width;
  for (let row = 1; row < height; row++) {
    let index = step > 0 ? row * width + 1 : distances.length - 2 - row * width;
    let before = distances[index - step];
    for (let column = 2; column < width; column++, index += step) {
      const own = distances[index];
      if (own === 0) before = 0;
      else {
        const straight = Math.min(before, distances[index - back]) + unit;
        const slanted = Math.min(distances[index - back - 1], distances[index - back + 1]) + diagonal;
        distances[index] = before = Math.min(own, straight, slanted);
      }
    }
  }
}

/** How far each pixel is from the nearest whose bit is `target`. What lies outside the box counts as 0. */
function distancesTo({ box: { width, height }, bits }: Mask, target: 0 | 1): Uint16Array {
  const far = 60_000;
  const distances = new Uint16Array(bits.length);
  for (let index = 0; index < bits.length; index++) distances[index] = (bits[index] ^ target) * far;
  if (target === 0) {
    for (let x = 0; x < width; x++) for (const at of [x, bits.length - 1 - x]) distances[at] = bits[at] * unit;
    for (let y = 0; y < height; y++) for (const at of [y * width, (y + 1) * width - 1]) distances[at] = bits[at] * unit;
  }
  sweep(distances, width, height, 1);
  sweep(distances, width, height, -1);
  return distances;
}

function threshold(box: Box, distances: Uint16Array, pixels: number, beyond: 0 | 1): Mask {
  const bits = new Uint8Array(distances.length);
  const limit = Math.floor(pixels * unit);
  for (let index = 0; index < bits.length; index++) bits[index] = distances[index] > limit ? beyond : 1 - beyond;
  return { box, bits };
}

/** The pixels that are more than `pixels` from the outside. */
export function shrunk(mask: Mask, pixels: number): Mask {
  return threshold(mask.box, distancesTo(mask, 0), pixels, 1);
}

/** The pixels within `pixels` of the mask, inside its box. */
export function grown(mask: Mask, pixels: number): Mask {
  return threshold(mask.box, distancesTo(mask, 1), pixels, 0);
}

/** The same pixels, in the box around them and a margin. */
export function cropped(mask: Mask, margin: number): Mask {
  const { box } = mask;
  const around = intersect(grow(extentOf(mask) ?? { ...box, width: 0, height: 0 }, margin), box) ?? box;
  const bits = new Uint8Array(around.width * around.height);
  for (let row = 0; row < around.height; row++) {
    const start = (around.y + row - box.y) * box.width + around.x - box.x;
    bits.set(mask.bits.subarray(start, start + around.width), row * around.width);
  }
  return { box: around, bits };
}

/** Whether any part of a mask is more than `pixels` thick. */
export function isThickerThan(mask: Mask, pixels: number): boolean {
  const { box, bits } = mask;
  // Most faults hold a whole square, which is quick to find.
  const side = Math.ceil(pixels) + 2;
  for (let at = bits.indexOf(1); at >= 0; at = bits.indexOf(1, at + side)) {
    let rows = 0;
    const fits = (at % box.width) + side <= box.width && at + side * box.width <= bits.length;
    while (fits && rows < side && !bits.subarray(at + rows * box.width, at + rows * box.width + side).includes(0))
      rows++;
    if (rows === side) return true;
  }
  return bits.includes(1) && shrunk(cropped(mask, 1), (pixels + 1) / 2).bits.includes(1);
}

/** The parts of a mask that are more than `pixels` thick. */
export function thickerThan(mask: Mask, pixels: number): Mask {
  const radius = (pixels + 1) / 2;
  // The extra pixel and a half gives square corners back.
  const { bits } = grown(shrunk(mask, radius), radius + 1.5);
  for (let index = 0; index < bits.length; index++) bits[index] &= mask.bits[index];
  return { box: mask.box, bits };
}

/** The thickest place of a mask, and its thickness in pixels. */
export function thickestOf(mask: Mask): Point & { readonly thickness: number } {
  const { box } = mask;
  const distances = distancesTo(mask, 0);
  let best = 0;
  for (let index = 1; index < distances.length; index++) if (distances[index] > distances[best]) best = index;
  const thickness = Math.max(0, Math.round((2 * distances[best]) / unit) - 1);
  return { x: box.x + (best % box.width), y: box.y + Math.floor(best / box.width), thickness };
}

/** Gives `label` to the pixels that join `start` and share its value, and counts them. */
function flood(labels: Uint8Array, width: number, start: number, label: number): number {
  const value = labels[start];
  const seeds = [start];
  let count = 0;
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (labels[seed] !== value) continue;
    const rowStart = seed - (seed % width);
    let from = seed;
    let to = seed + 1;
    while (from > rowStart && labels[from - 1] === value) from--;
    while (to < rowStart + width && labels[to] === value) to++;
    labels.fill(label, from, to);
    count += to - from;
    for (const step of [-width, width]) {
      if (rowStart + step < 0 || rowStart + step >= labels.length) continue;
      for (let at = from + step; at < to + step; at++)
        if (labels[at] === value && (at === from + step || labels[at - 1] !== value)) seeds.push(at);
    }
  }
  return count;
}

/** A mask with all that it encloses. Its box needs an empty border. */
export function withHolesFilled({ box, bits }: Mask): Mask {
  const labels = bits.slice();
  if (labels[0] === 0) flood(labels, box.width, 0, 2);
  for (let index = 0; index < labels.length; index++) labels[index] = labels[index] === 2 ? 0 : 1;
  return { box, bits: labels };
}

/** The largest connected part of a mask. */
export function largestPart({ box, bits }: Mask): Mask {
  const labels = bits.slice();
  let best = { start: -1, area: 0 };
  for (let start = labels.indexOf(1); start >= 0; start = labels.indexOf(1, start)) {
    const area = flood(labels, box.width, start, 2);
    if (area > best.area) best = { start, area };
  }
  if (best.start >= 0) flood(labels, box.width, best.start, 1);
  for (let index = 0; index < labels.length; index++) labels[index] &= 1;
  return { box, bits: labels };
}

/** A mask as `[x, y, width, height, …]`. Rows that are alike share their rectangles. */
export function rectanglesOf({ box, bits }: Mask): number[] {
  const rectangles: number[] = [];
  let above = new Map<number, number>();
  for (let row = 0; row < box.height; row++) {
    const line = bits.subarray(row * box.width, (row + 1) * box.width);
    const here = new Map<number, number>();
    for (let from = line.indexOf(1); from >= 0;) {
      const to = line.includes(0, from) ? line.indexOf(0, from) : box.width;
      const key = from * 10_000 + to;
      const at = above.get(key) ?? rectangles.push(box.x + from, box.y + row, to - from, 0) - 4;
      rectangles[at + 3]++;
      here.set(key, at);
      from = line.indexOf(1, to);
    }
    above = here;
  }
  return rectangles;
}
