import {
  circle,
  ellipse,
  group,
  polygon,
  polyline,
  rect,
  type Scene,
  scene,
  type SceneNode,
  text,
} from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

const page = { width: 320, height: 200 };

function code(lines: readonly string[], fill: string): SceneNode[] {
  return lines.map((line, row) => text(line, { x: 18, y: 36 + row * 20, size: 14, weight: 'bold', fill }));
}

/** A rainbow spiral, with the tortoise at its tip. */
export function tortoiseCover(theme: Theme): Scene {
  const hues = Object.values(theme.hues);
  let [x, y] = [214, 100];
  const sides = Array.from({ length: 67 }, (_, i) => {
    const side = [x, y, (x += i * 1.3 * Math.cos(i * -1.03)), (y += i * 1.3 * Math.sin(i * -1.03))];
    return polyline(side, { stroke: hues[Math.floor(i / 8.5)], strokeWidth: 2.5, cap: 'round' });
  });
  const skin = { fill: '#8fc45a', stroke: '#1d4022' };
  const legs = [-6, 6].flatMap((x) => [-8, 8].map((y) => circle({ x, y, radius: 3, ...skin })));
  const body = [
    circle({ x: 13, y: 0, radius: 4, ...skin }),
    ellipse({ x: 0, y: 0, radiusX: 11, radiusY: 9, ...skin, fill: '#3d8a45' }),
  ];
  return scene({ ...page, background: theme.sunken }, [
    ...code(['repeat 66 as i', '   move i', '   left 59', 'end'], theme.muted),
    ...sides,
    group([...legs, ...body], { transform: [1.3, 0, 0, 1.3, x, y] }),
  ]);
}

/** The listing, a few strokes with the triangle, and the boxes. */
export function tortoiseClassicCover(theme: Theme): Scene {
  const { red, orange, yellow, green, blue, purple } = theme.hues;
  const pen = { strokeWidth: 5, cap: 'round', join: 'round' } as const;
  return scene({ ...page, background: theme.sunken }, [
    ...code(['color blue', 'move 50', 'left 90', 'color red', 'move 25'], theme.muted),
    polyline([160, 80, 160, 140, 260, 140, 260, 80], { stroke: blue, ...pen }),
    polyline([260, 80, 210, 30, 176, 64], { stroke: red, ...pen }),
    polygon([166, 74, 176, 50, 190, 64], { fill: theme.ink }),
    ...[red, orange, yellow, green, blue, purple, 'white'].map((fill, i) =>
      rect({ x: 18 + i * 41.5, y: 160, width: 35, height: 26, radius: 6, fill }),
    ),
  ]);
}
