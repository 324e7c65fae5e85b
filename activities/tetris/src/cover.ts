import { fade, group, mix, polygon, rect, type Scene, scene, type SceneNode, translate } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** A digit is a block of that hue, and `o` is where the falling piece will land. */
const rows = ['...........', '....333....', '.....3.....', '0..........', '0...ooo...6', '07711o2...6', '077.1122266'];

/** The picture on the home page's card. */
export function tetrisCover(theme: Theme): Scene {
  const hues = Object.values(theme.hues);
  const tile = { x: 1, y: 1, width: 26, height: 26, radius: 6 };
  const block = (cell: string, fill = hues[Number(cell)]): SceneNode[] =>
    cell === 'o'
      ? [
          rect({
            x: 3,
            y: 3,
            width: 22,
            height: 22,
            radius: 5,
            fill: fade(hues[3], 0.16),
            stroke: hues[3],
            strokeWidth: 2,
          }),
        ]
      : [
          rect({ ...tile, fill: mix(fill, 'black', 0.25) }),
          rect({ ...tile, height: 23.5, fill }),
          polygon([7, 13, 10.5, 7, 17.5, 7, 21, 13, 17.5, 19, 10.5, 19], { fill: mix(fill, 'white', 0.35) }),
        ];
  return scene(
    { width: 320, height: 200, background: theme.sunken },
    rows.flatMap((line, row) =>
      [...line].map(
        (cell, col) => cell !== '.' && group(block(cell), { transform: translate(6 + col * 28, 3 + row * 28) }),
      ),
    ),
  );
}
