import { circle, polyline, rect, type Scene, scene } from '@tortile/core';
import type { Theme } from '@tortile/engine';

/** Three students' pictures, two of them ticked. */
export function markAClassCover({ sunken, surface, good, bad, hues }: Theme): Scene {
  const cards = [hues.blue, hues.purple, hues.teal].flatMap((fill, i) => {
    const x = 16 + 99 * i;
    const sign =
      i < 2
        ? [x + 33, 138, x + 42, 147, x + 58, 129]
        : [x + 36, 129, x + 54, 147, x + 45, 138, x + 54, 129, x + 36, 147];
    return [
      rect({ x, y: 36, width: 90, height: 126, radius: 8, fill: surface }),
      rect({ x: x + 6, y: 42, width: 78, height: 78, fill }),
      circle({ x: x + 34 + 11 * i, y: 92 - 11 * i, radius: 22, fill: hues.yellow }),
      polyline([x + 45, 42, x + 45, 120, x + 45, 81, x + 6, 81, x + 84, 81], { stroke: surface, strokeWidth: 2 }),
      polyline(sign, { stroke: i < 2 ? good : bad, strokeWidth: 5, cap: 'round', join: 'round' }),
    ];
  });
  return scene({ width: 320, height: 200, background: sunken }, cards);
}
