import { circle, fade, group, mix, polygon, rect, type Scene, scene, type SceneNode } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** The picture on the home page's card. */
export function battleshipCover({ hues, surface, ink }: Theme): Scene {
  const water = mix(surface, hues.blue, 0.3);
  const squares = Array.from({ length: 40 }, (_, cell) => {
    const [col, row] = [cell % 8, Math.floor(cell / 8)];
    const heat = Math.max(0, 0.8 - Math.hypot(col - 4, row - 1) * 0.35);
    return rect({
      x: col * 40 + 1,
      y: row * 40 + 1,
      width: 38,
      height: 38,
      radius: 4,
      fill: mix(water, hues.pink, heat),
    });
  });
  const steel = { stroke: '#545c64', strokeWidth: 2, join: 'round' } as const;
  const ship = (end: number): SceneNode[] => [
    polygon([4, 13, 12, 6, end - 32, 6, end - 14, 11, end - 3, 20, end - 14, 29, end - 32, 34, 12, 34, 4, 27], {
      ...steel,
      fill: '#8c9aa6',
    }),
    rect({ ...steel, x: end / 2 - 18, y: 13, width: 26, height: 14, radius: 4, fill: '#bac2ca' }),
    ...[22, end - 30].map((x) => circle({ ...steel, x, y: 20, radius: 6, fill: '#bac2ca' })),
  ];
  const burst = (x: number, radius: number, fill: string): SceneNode => {
    const corner = (index: number): number[] =>
      [Math.sin, Math.cos].map(
        (wave, axis) => (axis ? 60 : x) + wave((index * Math.PI) / 8) * radius * (index % 2 ? 0.58 : 1),
      );
    return polygon(Array.from({ length: 16 }, (_, index) => corner(index)).flat(), { fill });
  };
  return scene({ width: 320, height: 200, background: mix(water, hues.blue, 0.25) }, [
    ...squares,
    group(ship(160), { transform: [1, 0, 0, 1, 40, 40] }),
    group(ship(120), { transform: [0, -1, 1, 0, 240, 200] }),
    ...[100, 140].flatMap((x) => [burst(x, 18, hues.red), burst(x, 9, hues.yellow)]),
    ...[
      [20, 140],
      [100, 100],
      [140, 180],
      [300, 60],
      [220, 140],
    ].map(([x, y]) => circle({ x, y, radius: 6, fill: hues.blue, stroke: fade(hues.blue, 0.3), strokeWidth: 9 })),
    circle({ x: 180, y: 60, radius: 17, stroke: ink, strokeWidth: 3, dash: [19, 7.7], dashOffset: 23 }),
  ]);
}
