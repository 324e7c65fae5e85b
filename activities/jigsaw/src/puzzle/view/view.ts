import {
  fade,
  fit,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  rect,
  type Scene,
  scene,
  type SceneNode,
  transformBox,
  translate,
} from '@tortile/core';
import { cameraMatrix, card, countOf, phase, type Theme } from '@tortile/engine';
import { pictureOf } from '../artwork.ts';
import { drawFinish, finishLength } from './finish.ts';
import { drawBand, drawFlash, drawHint, drawSelection, ringCluster } from './marks.ts';
import { drawGlide, stepBetween } from './motion.ts';
import { drawCluster, drawLifted, drawPicture } from './piece-view.ts';
import { previewId } from '../controls/pointer.ts';
import { boardOf } from '../rules/scatter.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import { clusterOf, type JigsawState, progressOf } from '../rules/table.ts';
import { cameraOf, type JigsawFrame, liftedOf, nothing, shownOf } from '../types.ts';

const feltOf = memo((theme: Theme) => mix(theme.sunken, theme.line, 0.55));

/** What lies beyond the table's edge, and the board in its middle. */
const drawTable = memo((setup: JigsawSetup, theme: Theme, pixel: number): GroupNode => {
  const { table, cut } = setup;
  const floor = 4 * table.width;
  return group([
    rect({ ...grow(table, floor / 2), stroke: theme.sunken, strokeWidth: floor }),
    rect({ ...table, stroke: fade(theme.ink, 0.3), strokeWidth: 2 * pixel }),
    rect({ ...boardOf(cut), fill: fade(theme.surface, 0.3), stroke: fade(theme.ink, 0.22), strokeWidth: 1.5 * pixel }),
  ]);
}, 4);

const drawGhost = memo((setup: JigsawSetup): GroupNode => ({ ...drawPicture(setup), opacity: 0.2 }));

/** Every cluster that is lying still, as one node that a drag or a pan leaves alone. */
const drawLying = memo((state: JigsawState, edgesOnly: boolean, except: readonly number[]): GroupNode => {
  const away = new Set(except.map((piece) => clusterOf(state, piece)));
  const lying = shownOf(state, edgesOnly).filter((cluster) => !away.has(cluster));
  return group(
    lying.map((cluster) => drawCluster(state.setup, cluster)),
    { cache: true },
  );
});

const drawPreview = memo((setup: JigsawSetup, theme: Theme, width: number, height: number, isLarge: boolean) => {
  const board = boardOf(setup.cut);
  const side = isLarge ? Infinity : Math.max(150, Math.min(width, height) * 0.4);
  const space = { x: 0, y: 0, width: Math.min(side, width * 0.8), height: Math.min(side, height * 0.8) };
  const size = transformBox(fit(board, space), board);
  const box = { ...size, x: width - size.width - 16, y: 20 };
  return group([card(grow(box, 6), theme, { radius: 8 }), { ...drawPicture(setup), transform: fit(board, box) }], {
    id: previewId,
  });
}, 4);

const drawProgress = memo((state: JigsawState, theme: Theme, width: number) =>
  group([
    rect({ x: 0, y: 0, width, height: 5, fill: fade(theme.ink, 0.12) }),
    rect({ x: 0, y: 0, width: width * progressOf(state), height: 5, fill: theme.accent }),
  ]),
);

const empty = group([]);
const layer = (nodes: readonly SceneNode[]): GroupNode => (nodes.length > 0 ? group(nodes) : empty);

/** The pieces and the marks on them. The layers keep their places in the list, so a renderer can compare them. */
function drawPieces(state: JigsawState, frame: JigsawFrame, pixel: number): SceneNode[] {
  const { ui, theme, previous, progress } = frame;
  const { setup } = state;
  const { hold, selected, cursor, edgesOnly } = ui;
  const step = previous && progress < 1 && !hold ? stepBetween(previous, state) : undefined;
  const isByHand = ui.dropped === state.moves && previous?.moves === state.moves - 1;
  const glideEnd = isByHand ? 0 : step?.joined.length ? 0.6 : 1;
  if (step && progress < glideEnd) {
    const glides = step.glides.map((glide) => drawGlide(setup, glide, progress / glideEnd));
    return [drawLying(step.base, edgesOnly, step.gliding), layer(glides)];
  }

  const transform = hold && translate(hold.slide.x, hold.slide.y);
  const turn = hold?.turn ?? 0;
  const underCursor = cursor === undefined ? [] : liftedOf(state, [cursor], turn);
  return [
    drawLying(state, edgesOnly, hold?.pieces ?? nothing),
    hold ? group(drawLifted(setup, liftedOf(state, hold.pieces, turn)), { transform, cache: true }) : empty,
    group(drawSelection(setup, liftedOf(state, selected, turn), theme), { transform, cache: true }),
    group(
      underCursor.flatMap((cluster) => ringCluster(setup, cluster, '#ffffff', 3.5 * pixel)),
      { transform },
    ),
    layer(step ? drawFlash(setup, step.joined, phase(progress, glideEnd, 1)) : []),
    drawHint(state, frame.hint, theme, pixel),
    layer(drawBand(frame, pixel)),
  ];
}

export function view(state: JigsawState, frame: JigsawFrame): Scene {
  const { width, height, theme, ui } = frame;
  const { setup } = state;
  const label = `${pictureOf(setup.artwork).title}, a jigsaw of ${countOf(state.firsts.length, 'piece')}`;
  const page = { width, height, label, background: feltOf(theme) };
  if (state.count === 1) return scene(page, drawFinish(state, frame));

  const camera = cameraOf(state, frame);
  const pixel = 1 / camera.zoom;
  const world = [
    drawTable(setup, theme, pixel),
    ui.ghost ? drawGhost(setup) : empty,
    ...drawPieces(state, frame, pixel),
  ];
  return scene(page, [
    group(world, { transform: cameraMatrix(camera, frame) }),
    drawProgress(state, theme, width),
    ui.preview !== 'off' && drawPreview(setup, theme, width, height, ui.preview === 'large'),
  ]);
}

export function animationLength(state: JigsawState, previous: JigsawState): number {
  if (state.count === 1) return finishLength;
  return state.count < previous.count || stepBetween(previous, state).glides.length > 1 ? 450 : 220;
}
