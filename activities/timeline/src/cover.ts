import {
  circle,
  compose,
  group,
  type GroupNode,
  mix,
  polyline,
  rect,
  rotate,
  type Scene,
  scene,
  text,
  translate,
} from '@tortile/core';
import { card, type Hue, type Theme } from '@tortile/engine/view';

function dated(theme: Theme, year: string, hue: Hue, x: number, y: number, tilt: number = 0): GroupNode {
  const words = [54, 44, 50].map((width, row) =>
    rect({ x: -width / 2, y: 2 + row * 12, width, height: 5, radius: 2.5, fill: theme.line }),
  );
  return group(
    [
      card({ x: -38, y: -46, width: 76, height: 92 }, theme, { radius: 10 }),
      rect({ x: -33, y: -41, width: 66, height: 32, radius: 7, fill: mix(theme.surface, theme.hues[hue], 0.5) }),
      text(year, { x: 0, y: -25, size: 19, weight: 'bold', fill: theme.ink, align: 'centre', baseline: 'middle' }),
      ...words,
    ],
    { transform: compose(translate(x, y), rotate(tilt)) },
  );
}

/** A card about to drop between two others. */
export function timelineCover(theme: Theme): Scene {
  return scene({ width: 320, height: 200, background: theme.sunken }, [
    polyline([0, 174, 320, 174], { stroke: theme.accent, strokeWidth: 4 }),
    ...[60, 160, 260].map((x) => circle({ x, y: 174, radius: 8, fill: x === 160 ? theme.highlight : theme.accent })),
    rect({ x: 122, y: 64, width: 76, height: 92, radius: 10, stroke: theme.muted, strokeWidth: 2, dash: [6, 5] }),
    dated(theme, '44 BC', 'purple', 60, 110),
    dated(theme, '1969', 'blue', 260, 110),
    dated(theme, '?', 'orange', 164, 64, 9),
  ]);
}

/** Three cards fanned out over a sheet. */
export function timelineDeckCover(theme: Theme): Scene {
  const cells = [0, 1, 2, 3, 4].flatMap((row) => [
    rect({ x: 36, y: 42 + row * 25, width: 72 - (row % 3) * 12, height: 8, radius: 4, fill: theme.line }),
    rect({ x: 118, y: 42 + row * 25, width: 22, height: 8, radius: 4, fill: theme.accent }),
  ]);
  return scene({ width: 320, height: 200, background: theme.sunken }, [
    card({ x: 22, y: 22, width: 132, height: 152 }, theme),
    ...cells,
    dated(theme, '1066', 'red', 188, 98, -12),
    dated(theme, '1215', 'yellow', 226, 98, 2),
    dated(theme, '1492', 'teal', 264, 108, 15),
  ]);
}
