import { circle, group, type GroupNode, path, PathBuilder, polygon, rect, type Scene, scene } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** A piece's side, turned by quarters about the middle of the piece. `tab` is 1 for a tab, −1 for a blank and 0 if flat. */
function side(pen: PathBuilder, turn: number, tab: number): void {
  const [cos, sin] = [[1, 0, -1, 0][turn], [0, 1, 0, -1][turn]];
  const at = (along: number, out: number): [number, number] => [
    along * cos + (32 + out * tab) * sin,
    along * sin - (32 + out * tab) * cos,
  ];
  pen.lineTo(...at(-32, 0));
  pen.bezierCurveTo(...at(-8, -4), ...at(-2, -2), ...at(-6, 5));
  pen.bezierCurveTo(...at(-16, 21), ...at(16, 21), ...at(6, 5));
  pen.bezierCurveTo(...at(2, -2), ...at(8, -4), ...at(32, 0));
}

/** The card of the jigsaw game: a landscape in six pieces, with the last on its way in. */
export function jigsawCover({ hues, sunken, shadow }: Theme): Scene {
  const landscape = [
    rect({ x: 0, y: 0, width: 192, height: 128, fill: '#8fd3f4' }),
    circle({ x: 156, y: 32, radius: 19, fill: hues.yellow }),
    polygon([-20, 110, 52, 18, 96, 72, 124, 46, 200, 120], { fill: hues.purple }),
    polygon([34, 41, 52, 18, 71, 41, 58, 37, 51, 46, 44, 37], { fill: '#fff' }),
    circle({ x: 170, y: 240, radius: 156, fill: '#8ccb5e' }),
    circle({ x: 24, y: 250, radius: 156, fill: hues.green }),
    rect({ x: 144, y: 92, width: 26, height: 20, fill: '#fff' }),
    polygon([139, 93, 157, 76, 175, 93], { fill: hues.red }),
  ];
  const piece = (col: number, row: number, tabs: number[], isLoose?: boolean): GroupNode => {
    const pen = new PathBuilder();
    tabs.forEach((tab, turn) => side(pen, turn, tab));
    const clip = pen.closePath().build();
    const [x, y] = [32 + 64 * col, 32 + 64 * row];
    const face = [
      group(landscape, { transform: [1, 0, 0, 1, -x, -y] }),
      group([path(clip, { stroke: '#fff9', strokeWidth: 2 })], { transform: [1, 0, 0, 1, 1, 1] }),
      path(clip, { stroke: '#0007', strokeWidth: 1.5 }),
    ];
    return group(
      [group([path(clip, { fill: shadow })], { transform: [1, 0, 0, 1, 2, isLoose ? 8 : 3] }), group(face, { clip })],
      {
        transform: isLoose ? [1.08, 0.28, -0.28, 1.08, 254, 56] : [1.12, 0, 0, 1.12, 32 + 1.12 * x, 34 + 1.12 * y],
      },
    );
  };
  return scene({ width: 320, height: 200, background: sunken }, [
    piece(0, 0, [0, 1, -1, 0]),
    piece(1, 0, [0, -1, 1, -1]),
    piece(0, 1, [1, -1, 0, 0]),
    piece(1, 1, [-1, 1, 0, 1]),
    piece(2, 1, [1, 0, 0, -1]),
    piece(2, 0, [0, 0, -1, 1], true),
  ]);
}
