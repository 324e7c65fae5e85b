import type { Point, Size } from '@tortile/core';

/** Where a window's title bar starts on the screen, and the screen's pixels to each of its own. */
export interface WindowPlace extends Point {
  readonly zoom: number;
}

const gap = 12;
const indent = 14;
/** Windows stand side by side only if that leaves them this large. */
const leastZoomInARow = 0.8;

/**
 * Places windows, oldest first, under title bars of a height. They stand in a row if there is room. Otherwise they
 * overlap, in the order of `depths` (0 at the back), so that every title shows.
 */
export function placeWindows(
  sizes: readonly Size[],
  depths: readonly number[],
  screen: Size,
  { bar, mostZoom }: { readonly bar: number; readonly mostZoom: number },
): WindowPlace[] {
  const zoomFor = ({ width, height }: Size, across: number, down: number): number =>
    Math.max(0.01, Math.min(mostZoom, (screen.width - across) / width, (screen.height - down - bar) / height));
  const last = sizes.length - 1;
  const row = {
    width: sizes.reduce((sum, { width }) => sum + width, 0),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
  const zoom = zoomFor(row, gap * last, 0);
  if (last === 0 || zoom >= leastZoomInARow) {
    let right = (screen.width - row.width * zoom - gap * last) / 2 - gap;
    const y = (screen.height - bar - row.height * zoom) / 2;
    return sizes.map(({ width }) => ({ x: (right += gap + width * zoom) - width * zoom, y, zoom }));
  }
  const step = { x: Math.min(indent, screen.width / 8 / last), y: Math.min(bar, screen.height / 3 / last) };
  const zooms = sizes.map((size) => zoomFor(size, step.x * last, step.y * last));
  const bottom = Math.max(...sizes.map(({ height }, at) => step.y * depths[at] + bar + height * zooms[at]));
  return sizes.map(({ width }, at) => ({
    x: (screen.width - width * zooms[at]) / 2 + step.x * (depths[at] - last / 2),
    y: (screen.height - bottom) / 2 + step.y * depths[at],
    zoom: zooms[at],
  }));
}
