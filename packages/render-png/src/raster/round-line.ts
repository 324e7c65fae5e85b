import type { Box, Matrix } from '@tortile/core';

/**
 * RGBA pixels for an area of whole pixels, black, and as opaque as a line with round caps and joins covers them. That
 * is found from each pixel's distance to the line, which is far quicker than outlining it. `radius` is in pixels.
 */
export function roundLineCoverage(
  area: Box,
  coords: readonly number[],
  [a, b, c, d, e, f]: Matrix,
  radius: number,
): Uint8ClampedArray {
  const { width, height } = area;
  const opacities = new Uint8Array(width * height);
  const edge = radius + 0.5;
  const most = Math.round(255 * Math.min(1, 2 * radius));
  // Pixel centres fall on whole numbers.
  const [left, top] = [e - area.x - 0.5, f - area.y - 0.5];
  for (let i = 2; i < coords.length; i += 2) {
    const x0 = a * coords[i - 2] + c * coords[i - 1] + left;
    const y0 = b * coords[i - 2] + d * coords[i - 1] + top;
    const dx = a * coords[i] + c * coords[i + 1] + left - x0;
    const dy = b * coords[i] + d * coords[i + 1] + top - y0;
    const perLength = 1 / (dx * dx + dy * dy || 1);
    const first = Math.max(0, Math.ceil(x0 + Math.min(0, dx) - edge));
    const last = Math.min(width - 1, Math.floor(x0 + Math.max(0, dx) + edge));
    const firstRow = Math.max(0, Math.ceil(y0 + Math.min(0, dy) - edge));
    const lastRow = Math.min(height - 1, Math.floor(y0 + Math.max(0, dy) + edge));
    if (!(first <= last && firstRow <= lastRow)) continue;
    // Each row is looked at only where it is near the segment's line.
    const isLevel = Math.abs(dy) < 1e-3;
    const slope = isLevel ? 0 : dx / dy;
    const reach = isLevel ? Infinity : edge * Math.sqrt(1 + slope * slope);
    for (let y = firstRow | 0; y <= lastRow; y++) {
      const middle = x0 + (y - y0) * slope;
      const from = middle - reach > first ? (middle - reach + 1) | 0 : first | 0;
      const to = middle + reach < last ? (middle + reach) | 0 : last | 0;
      for (let x = from, at = y * width + from; x <= to; x++, at++) {
        if (opacities[at] === most) continue;
        const along = ((x - x0) * dx + (y - y0) * dy) * perLength;
        const share = along < 0 ? 0 : along > 1 ? 1 : along;
        const offX = x - x0 - share * dx;
        const offY = y - y0 - share * dy;
        const opacity = 255 * (edge - Math.sqrt(offX * offX + offY * offY));
        if (opacity > opacities[at]) opacities[at] = opacity < most ? opacity : most;
      }
    }
  }
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < opacities.length; i++) pixels[4 * i + 3] = opacities[i];
  return pixels;
}
