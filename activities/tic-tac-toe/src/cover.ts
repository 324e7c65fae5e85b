import { circle, group, polyline, rect, type Scene, scene, type SceneNode } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

const page = { width: 320, height: 200 };

function mark(letter: string, x: number, y: number, r: number, theme: Theme): SceneNode | false {
  const pen = {
    stroke: letter === 'x' ? theme.hues.red : theme.hues.blue,
    strokeWidth: r * 0.42,
    cap: 'round',
  } as const;
  if (letter === 'o') return circle({ x, y, radius: r * 1.1, ...pen });
  return letter === 'x' && group([r, -r].map((arm) => polyline([x - arm, y - r, x + arm, y + r], pen)));
}

/** The home page's picture of 3×3: X has just won along a diagonal. */
export function ticTacToeCover(theme: Theme): Scene {
  const squares = [...'xo.ox.xox'].flatMap((letter, cell) => {
    const x = ((cell % 3) - 1) * 52,
      y = (Math.floor(cell / 3) - 1) * 52;
    const fill = cell % 4 ? theme.sunken : `${theme.highlight}55`;
    return [rect({ x: x - 24, y: y - 24, width: 48, height: 48, radius: 8, fill }), mark(letter, x, y, 12, theme)];
  });
  const tray = rect({ x: -83, y: -83, width: 166, height: 166, radius: 14, fill: theme.surface, stroke: theme.line });
  return scene({ ...page, background: theme.sunken }, [
    mark('o', 36, 148, 15, theme),
    mark('x', 284, 52, 15, theme),
    group([tray, ...squares], { transform: [1, -0.08, 0.08, 1, 160, 100] }),
  ]);
}

/** The home page's picture of 4×4×4: a line of Xs runs down through the layers. */
export function qubicCover(theme: Theme): Scene {
  const layers = [0, 1, 2, 3].map((layer) => {
    const cells = Array.from({ length: 16 }, (_, cell) => {
      const x = (cell % 4) * 20,
        y = (cell >> 2) * 20;
      const won = cell === layer * 5;
      const letter = won ? 'x' : (cell * 3 + layer * 5) % 13 === 9 ? 'o' : '';
      const fill = won ? theme.highlight : theme.surface;
      return group([
        rect({ x: x - 9, y: y - 9, width: 18, height: 18, radius: 3, fill }),
        mark(letter, x, y, 5, theme),
      ]);
    });
    const sheet = rect({ x: -12, y: -12, width: 84, height: 84, radius: 5, fill: theme.hues.teal });
    return group([sheet, ...cells], { transform: [1.7, 0, -0.6, 0.5, 82 + layer * 30, 19 + layer * 44] });
  });
  const line = polyline([82, 19, 238, 181], { stroke: `${theme.hues.red}77`, strokeWidth: 3, cap: 'round' });
  return scene({ ...page, background: theme.sunken }, [...layers, line]);
}
