import {
  type Box,
  centreOf,
  compose,
  fit,
  group,
  type GroupNode,
  outlineOf,
  polyline,
  rect,
  type Size,
  text,
  transformBox,
  translate,
} from '@tortile/core';
import { type Camera, cameraMatrix, card, clamp, type Theme } from '@tortile/engine/view';
import { boardOf } from '../rules/scatter.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import type { JigsawUi } from '../types.ts';
import { ids } from './ids.ts';
import { drawPicture } from './piece-view.ts';

const barHeight = 36;
const margin = 8;
export const mostMagnified = 10;

export interface PreviewLayout {
  readonly card: Box;
  readonly picture: Box;
  /** How far the card can move, across and down. */
  readonly room: Size;
  /** Looks at the picture, in pixels to a unit. */
  readonly camera: Camera;
  /** The zoom at which all of the picture shows. */
  readonly leastZoom: number;
}

export function layOutPreview(setup: JigsawSetup, ui: JigsawUi, screen: Size): PreviewLayout {
  const board = boardOf(setup.cut);
  const side = ui.preview === 'large' ? Infinity : Math.max(176, Math.min(screen.width, screen.height) * 0.42);
  const tallest = clamp(screen.height - barHeight - 4 - 2 * margin, 1, screen.height * 0.8);
  const space = { x: 0, y: 0, width: Math.min(side, screen.width * 0.9), height: Math.min(side, tallest) };
  const size = transformBox(fit(board, space), board);
  const [width, height] = [Math.max(size.width + 8, 4 * barHeight), size.height + barHeight + 4];
  const room = {
    width: Math.max(1, screen.width - width - 2 * margin),
    height: Math.max(1, screen.height - height - 2 * margin),
  };
  const at = ui.previewAt ?? { x: 0, y: 1 };
  const [x, y] = [
    margin + Math.round(clamp(at.x, 0, 1) * room.width),
    margin + Math.round(clamp(at.y, 0, 1) * room.height),
  ];
  const lens = ui.lens ?? { ...centreOf(board), zoom: 1 };
  const power = clamp(lens.zoom, 1, mostMagnified);
  const inside = (centre: number, length: number): number =>
    clamp(centre, length / power / 2, length - length / power / 2);
  const leastZoom = size.width / board.width;
  return {
    card: { x, y, width, height },
    picture: { ...size, x: x + Math.round((width - size.width) / 2), y: y + barHeight },
    room,
    leastZoom,
    camera: { x: inside(lens.x, board.width), y: inside(lens.y, board.height), zoom: leastZoom * power },
  };
}

const signs = {
  minus: [[-6, 0, 6, 0]],
  plus: [
    [-6, 0, 6, 0],
    [0, -6, 0, 6],
  ],
  cross: [
    [-5, -5, 5, 5],
    [5, -5, -5, 5],
  ],
};

function drawButton(
  id: string,
  label: string,
  sign: readonly number[][],
  x: number,
  y: number,
  theme: Theme,
): GroupNode {
  const half = barHeight / 2;
  const face = rect({ x: -half, y: -half, width: barHeight, height: barHeight, fill: '#ffffff01' });
  const strokes = sign.map((coords) => polyline(coords, { stroke: theme.ink, strokeWidth: 2, cap: 'round' }));
  return group([face, ...strokes], { id, label, transform: translate(x - half, y + half) });
}

/** The picture on the box, on a card that can be moved, with a magnifier. */
export function drawPreview(setup: JigsawSetup, layout: PreviewLayout, theme: Theme): GroupNode {
  const { picture, camera, leastZoom } = layout;
  const { x, y, width } = layout.card;
  const transform = compose(translate(picture.x, picture.y), cameraMatrix(camera, picture));
  const power = `${Math.round((10 * camera.zoom) / leastZoom) / 10}×`;
  return group([
    group(
      [
        card(layout.card, theme, { radius: 8 }),
        text(power, { x: x + 10, y: y + barHeight / 2, size: 13, baseline: 'middle', fill: theme.muted }),
      ],
      { id: ids.previewBar },
    ),
    drawButton(ids.shrink, 'Magnify the picture less', signs.minus, x + width - 2 * barHeight, y, theme),
    drawButton(ids.magnify, 'Magnify the picture', signs.plus, x + width - barHeight, y, theme),
    drawButton(ids.closePreview, 'Hide the picture', signs.cross, x + width, y, theme),
    group([{ ...drawPicture(setup), transform }], { id: ids.preview, clip: outlineOf(rect(picture)) }),
  ]);
}
