import {
  circle,
  group,
  path,
  PathBuilder,
  type PathData,
  rect,
  type Scene,
  scene,
  type SceneNode,
} from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** The top left piece, turned by quarters about the origin. */
function pieceOutline(quarters: number): PathData {
  const { verbs, coords } = new PathBuilder()
    .moveTo(0, 0)
    .arc(-36, -8, 10, 50, -280)
    .lineTo(-72, 0)
    .lineTo(-72, -72)
    .lineTo(0, -72)
    .arc(8, -36, 10, 220, 280)
    .closePath()
    .build();
  let turned = coords;
  for (let turn = 0; turn < quarters; turn++) turned = turned.map((_, i, all) => (i % 2 ? all[i - 1] : -all[i + 1]));
  return { verbs, coords: turned };
}

/** A tortoise on four pieces, with one still in the box. */
export function jigsawAttemptsCover({ sunken, muted, ink, line }: Theme): Scene {
  const skin = '#c5dd66';
  const spot = (x: number, y: number, radius: number, fill: string): SceneNode => circle({ x, y, radius, fill });
  const artwork = [
    rect({ x: -72, y: -72, width: 144, height: 144, fill: '#7ccdf0' }),
    spot(46, -52, 13, '#ffc93c'),
    spot(0, 260, 250, '#4fa752'),
    ...[-44, 6].map((x) => rect({ x, y: 16, width: 18, height: 30, radius: 7, fill: skin })),
    rect({ x: 24, y: -14, width: 20, height: 38, radius: 10, fill: skin }),
    spot(44, -16, 16, skin),
    spot(49, -19, 3.5, '#2b2a3a'),
    path(new PathBuilder().arc(-10, 24, 46, 180, 180, 54).build(), { fill: '#173f4a' }),
    ...['#f2643f', '#ffb62e', '#1fb0a5', '#e8558c', '#5b9bf0'].map((fill, i) =>
      spot(-38 + i * 14, i % 2 ? -11 : 11, 11, fill),
    ),
    ...[-56, -20, 22, 54].map((x, i) => spot(x, 58, 6, i % 2 ? '#fffaf0' : '#ff9ec4')),
  ];
  const pieces = [0, 1, 2, 3].map((quarters) => {
    const clip = pieceOutline(quarters);
    const edge = path(clip, { stroke: '#fffaf0', strokeWidth: 2, join: 'round' });
    return group([group(artwork, { clip }), edge], {
      transform: quarters === 2 ? [1, 0, 0, 1, 212, 64] : [1, 0, 0, 1, 94, 100],
    });
  });
  return scene({ width: 320, height: 200, background: sunken }, [
    rect({ x: 94, y: 100, width: 72, height: 72, fill: line, stroke: muted, dash: [5, 4] }),
    rect({ x: 188, y: 44, width: 114, height: 112, stroke: ink, strokeWidth: 3 }),
    ...pieces,
  ]);
}
