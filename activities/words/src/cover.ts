import { circle, group, type GroupNode, polyline, rect, type Scene, scene, text, type TextNode } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

const ink = '#22303a';

const block = (x: number, y: number, side: number, fill: string = '#fff4d9'): GroupNode =>
  group([
    rect({ x: x - side / 2, y: y - side / 2 + 3, width: side, height: side, radius: 8, fill: '#c4b698' }),
    rect({ x: x - side / 2, y: y - side / 2, width: side, height: side, radius: 8, fill }),
  ]);

const letter = (face: string, x: number, y: number, size: number): TextNode =>
  text(face, { x, y, size, weight: 'bold', align: 'centre', baseline: 'middle', fill: ink });

/** A tray of dice, with a word traced through them. */
export function boggleCover({ sunken, highlight, hues }: Theme): Scene {
  const place = (cell: number): [number, number] => [56 + 52 * (cell % 5), 47 + 52 * Math.floor(cell / 5)];
  const faces = [...'TWEANIHODSPLYRG'];
  const path = [1, 7, 13, 8, 9].map(place);
  return scene({ width: 320, height: 200, background: sunken }, [
    rect({ x: 24, y: 15, width: 272, height: 170, radius: 16, fill: hues.teal }),
    ...faces.map((_, cell) => block(...place(cell), 44)),
    polyline(path.flat(), { stroke: highlight, strokeWidth: 8, join: 'round' }),
    ...path.map(([x, y]) => circle({ x, y, radius: 17, fill: highlight })),
    ...faces.map((face, cell) => letter(face, ...place(cell), 26)),
  ]);
}

/** Tiles lifted from a rack to make a word. */
export function scrabbleCover({ sunken, highlight }: Theme): Scene {
  const tile = (face: string, points: string, x: number, y: number, fill?: string): GroupNode =>
    group([block(x, y, 52, fill), letter(face, x - 2, y, 32), letter(points, x + 17, y + 17, 11)]);
  return scene({ width: 320, height: 200, background: sunken }, [
    rect({ x: 24, y: 110, width: 272, height: 72, radius: 12, fill: '#b9834c' }),
    ...[...'QUIZ'].map((face, i) => tile(face, i % 3 ? '1' : '10', 73 + 58 * i, i % 2 ? 52 : 60, highlight)),
    ...[...'EBT'].map((face, i) => tile(face, i % 2 ? '3' : '1', [62, 120, 258][i], 144)),
  ]);
}
