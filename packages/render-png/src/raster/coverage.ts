import type { Box, Style } from '@tortile/core';

/** A pixel is sampled on a grid of this many points a side. */
export const samples: number = 4;
/** The most sample points that are counted at a time. */
const mostCells = 8_000_000;

/** Takes one edge of an outline, in pixels. `sign` is −1 to count it as running the other way. */
export type AddEdge = (x0: number, y0: number, x1: number, y1: number, sign: number) => void;

/** How many times `coverageOf` traces its outline. */
export function passesOver({ width, height }: Box): number {
  return Math.ceil((width * height * samples * samples) / mostCells);
}

/**
 * RGBA pixels for an area of whole pixels, black, and as opaque as an outline covers them. Each edge adds to a count
 * where it crosses a row of samples, and a running sum then gives the winding number. Nothing is sorted, so the time is
 * linear in the edges' length however often they cross, where Cairo's is quadratic.
 */
export function coverageOf(area: Box, rule: Style['fillRule'], trace: (add: AddEdge) => void): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(4 * area.width * area.height);
  const bandHeight = Math.ceil(area.height / passesOver(area));
  const columns = area.width * samples;
  const stride = columns + 1;
  const cells = new Int32Array(stride * bandHeight * samples);
  const inside = new Uint8Array(area.width);
  const mask = rule === 'evenodd' ? 1 : -1;
  for (let top = 0; top < area.height; top += bandHeight) {
    const rows = Math.min(bandHeight, area.height - top) * samples;
    const add: AddEdge = (x0, y0, x1, y1, sign) => {
      if (y0 > y1) return add(x1, y1, x0, y0, -sign);
      const from = (y0 - area.y - top) * samples - 0.5;
      const first = Math.max(0, Math.ceil(from));
      const end = Math.min(rows, Math.ceil((y1 - area.y - top) * samples - 0.5));
      if (!(first < end)) return;
      const slope = (x1 - x0) / (y1 - y0);
      let x = (x0 - area.x) * samples + 0.5 + (first - from) * slope;
      for (let at = (first | 0) * stride, last = (end | 0) * stride; at < last; at += stride, x += slope) {
        cells[at + (x <= 0 ? 0 : x >= columns ? columns : x | 0)] += sign;
      }
    };
    trace(add);
    for (let row = 0; row < rows; row++) {
      for (let column = 0, at = row * stride, winding = 0; column < columns; column++) {
        if ((winding += cells[at++]) & mask) inside[(column / samples) | 0]++;
      }
      if (row % samples < samples - 1) continue;
      const start = 4 * area.width * (top + ((row / samples) | 0)) + 3;
      for (let x = 0; x < area.width; x++) pixels[start + 4 * x] = (inside[x] * 255) / (samples * samples);
      inside.fill(0);
    }
    cells.fill(0);
  }
  return pixels;
}
