import { group, polygon, rect, type Scene, scene, type SceneNode, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** The picture on the home page. */
export function listsCover({ sunken, surface, ink, hues }: Theme): Scene {
  const tile = (caption: string, x: number, y: number, width: number, stroke: string): SceneNode =>
    group([
      rect({ x, y, width, height: 44, radius: 10, fill: surface, stroke, strokeWidth: 3 }),
      text(caption, { x: x + width / 2, y: y + 30, size: 23, weight: 'bold', align: 'centre', fill: ink }),
    ]);
  const runs = [
    [0, 2, 3, hues.orange],
    [2, 1, 8, hues.teal],
    [3, 3, 5, hues.purple],
  ] as const;
  return scene(
    { width: 320, height: 200, background: sunken },
    runs.flatMap(([first, count, item, hue], run) => {
      const [top, bottom] = [24 + first * 46, 34 + run * 88];
      return [
        polygon([top + 3, 68, top + count * 46 - 8, 68, bottom + 72, 132, bottom + 4, 132], { fill: `${hue}55` }),
        ...Array.from({ length: count }, (_, i) => tile(`${item}`, top + i * 46, 28, 41, hue)),
        tile(`${count} × ${item}`, bottom, 128, 76, hue),
      ];
    }),
  );
}
