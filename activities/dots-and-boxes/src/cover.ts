import { group, points, polygon, polyline, rect, type Scene, scene } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** The home page's picture: a game in which each side has closed some boxes. */
export function dotsAndBoxesCover(theme: Theme): Scene {
  const { red, blue } = theme.hues;
  // A box, and a stroke from dot to dot, are written as digits: a column and a row each.
  const boxes = ['00', '10', '11', '32', '42'].map(([col, row]) => {
    const [x, y, star] = [+col, +row, +col < 3];
    const corners = star ? 10 : 4;
    const badge = Array.from({ length: corners }, (_, corner) => {
      const reach = corner % 2 ? (star ? 0.13 : 0.2) : 0.27;
      const angle = (2 * Math.PI * corner) / corners;
      return [x + 0.5 + reach * Math.sin(angle), y + 0.5 - reach * Math.cos(angle)];
    });
    const fill = star ? red : blue;
    return group([rect({ x, y, width: 1, height: 1, fill: `${fill}50` }), polygon(badge.flat(), { fill })]);
  });
  const strokes = ['0020221210', '000121', '3252533332', '4243', '304041', '020313', '5051'].map((dots) =>
    polyline([...dots].map(Number), { stroke: theme.muted, strokeWidth: 0.08 }),
  );
  const dots = Array.from({ length: 24 }, (_, dot) => [dot % 6, Math.floor(dot / 6)]);
  const parts = [
    rect({ x: -0.35, y: -0.35, width: 5.7, height: 3.7, radius: 0.3, fill: theme.surface }),
    ...boxes,
    ...strokes,
    polyline([2, 3, 3, 3], { stroke: blue, strokeWidth: 0.12 }),
    points(dots.flat(), { radius: 0.1, fill: theme.ink }),
  ];
  return scene({ width: 320, height: 200, background: theme.sunken }, [
    group(parts, { transform: [44, 2, -2, 44, 53, 29] }),
  ]);
}
