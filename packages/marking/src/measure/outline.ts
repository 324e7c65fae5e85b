import type { ArcItem, BoxItem, LineItem, PolygonItem } from '@tortile/python';

/** The corners of a shape, or the points of a line. A curve is straightened to within a third of a pixel. */
export function pointsOf(item: LineItem | PolygonItem | BoxItem | ArcItem): readonly number[] {
  if (item.type === 'line' || item.type === 'polygon') return item.coords;
  const [left, top, right, bottom] = item.coords;
  if (item.type === 'rectangle') return [left, top, right, top, right, bottom, left, bottom];
  const { start, extent } = item.type === 'arc' ? item : { start: 0, extent: 360 };
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const steps = Math.min(400, 8 + Math.ceil(3 * Math.sqrt(Math.abs(right - left) + Math.abs(bottom - top))));
  const points = item.type === 'arc' && item.style === 'pieslice' ? [centre.x, centre.y] : [];
  for (let step = 0; step <= steps; step++) {
    const angle = ((start + (extent * step) / steps) * Math.PI) / 180;
    points.push(centre.x + (right - centre.x) * Math.cos(angle), centre.y - (bottom - centre.y) * Math.sin(angle));
  }
  return points;
}
