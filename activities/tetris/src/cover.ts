import { fade, group, mix, polygon, rect, type Scene, scene, type SceneNode, translate } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { modernColours } from './view/colours.ts';

/** A digit is a block of that piece, and `o` is where the falling piece will land. */
const rows = ['...........', '....555....', '.....5.....', '0..........', '0...ooo..22', '03366o1...2', '033.66111.2'];

/** The picture on the home page's card. */
export function tetrisCover(theme: Theme): Scene {
  const hues = modernColours(theme);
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
            fill: fade(hues[5], 0.16),
            stroke: hues[5],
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
