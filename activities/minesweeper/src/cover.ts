import { group, rect, type Scene, scene, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { flagSymbol, numberColour } from './view/symbols.ts';

/** The picture on Minesweeper's card. */
export function minesweeperCover(theme: Theme): Scene {
  const cells = [...['  1F2###', '  113F##', '11  2F4#', 'F211233#', '##F11F##'].join('')];
  const tiles = cells.map((sign, cell) => {
    const number = Number(sign);
    const fill = number >= 0 ? theme.surface : `${theme.hues.teal}80`;
    return group(
      [
        rect({ x: -15, y: -15, width: 30, height: 30, radius: 5, fill }),
        sign === 'F' && flagSymbol(theme.hues.red, theme.ink),
        number > 0 &&
          text(sign, {
            x: 0,
            y: 0,
            size: 21,
            weight: 'bold',
            align: 'centre',
            baseline: 'middle',
            fill: numberColour(theme, number),
          }),
      ],
      { transform: [1.15, 0, 0, 1.15, 31 + 37 * (cell % 8), 26 + 37 * (cell >> 3)] },
    );
  });
  return scene({ width: 320, height: 200, background: theme.sunken }, tiles);
}
