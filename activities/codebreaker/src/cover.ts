import { circle, group, polygon, rect, type Scene, scene, type SceneNode, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** Three guesses, of which the last is right. */
function threeRows(theme: Theme, row: (index: number, y: number) => SceneNode[]): Scene {
  return scene({ width: 320, height: 200, background: theme.sunken }, [
    rect({ x: 22, y: 14, width: 276, height: 172, radius: 14, fill: theme.surface }),
    rect({ x: 28, y: 128, width: 264, height: 52, radius: 10, stroke: theme.good, strokeWidth: 2 }),
    ...[0, 1, 2].map((index) => group(row(index, 46 + 54 * index))),
  ]);
}

/** The picture on Mastermind's card. */
export function mastermindCover(theme: Theme): Scene {
  const { red, yellow, green, blue, purple } = theme.hues;
  const colours = [red, yellow, green, blue, purple];
  const cornersOf = [12, 10, 3, 4, 4];
  return threeRows(theme, (row, y) =>
    [...['0012', '3104', '2430'][row]].flatMap((digit, place) => {
      const colour = Number(digit);
      const x = 58 + 48 * place;
      const symbol = Array.from({ length: cornersOf[colour] }, (_, corner) => {
        const angle = (2 * Math.PI * (corner + (colour === 3 ? 0.5 : 0))) / cornersOf[colour];
        const radius = colour === 1 && corner % 2 ? 5 : colour ? 11 : 8;
        return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
      });
      const pin = { x: 249 + 20 * (place % 2), y: y + (place < 2 ? -10 : 10) };
      return [
        circle({ x, y, radius: 20, fill: colours[colour] }),
        polygon(symbol.flat(), { fill: colour === 1 ? '#1b262e' : '#ffffff' }),
        place < row + 2
          ? circle({
              ...pin,
              radius: 6,
              fill: row > 1 ? theme.good : undefined,
              stroke: row > 1 ? theme.good : theme.hues.orange,
              strokeWidth: 2.5,
            })
          : circle({ ...pin, radius: 2, fill: theme.line }),
      ];
    }),
  );
}

/** The picture on Bagels' card. */
export function bagelsCover(theme: Theme): Scene {
  const style = { weight: 'bold', baseline: 'middle', align: 'centre' } as const;
  return threeRows(theme, (row, y) => [
    ...[...['012', '745', '794'][row]].flatMap((digit, place) => [
      rect({
        x: 36 + 44 * place,
        y: y - 20,
        width: 40,
        height: 40,
        radius: 9,
        fill: `${theme.hues[theme.name === 'dark' ? 'blue' : 'orange']}44`,
      }),
      text(digit, { ...style, x: 56 + 44 * place, y, size: 28, fill: theme.ink }),
    ]),
    text(['Bagels', 'Fermi Pico', 'Fermi × 3'][row], {
      ...style,
      x: 228,
      y,
      size: 21,
      fill: row ? theme.good : theme.muted,
    }),
  ]);
}
