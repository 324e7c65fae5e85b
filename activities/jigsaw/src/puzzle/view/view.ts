import {
  compose,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  rect,
  scale,
  type Scene,
  scene,
  type SceneNode,
  translate,
} from '@tortile/core';
import { type Camera, cameraMatrix, countOf, phase, type Theme } from '@tortile/engine/view';
import { pictureOf } from '../artwork.ts';
import { unitOf } from '../cut.ts';
import { boardOf } from '../rules/scatter.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import { clusterOf, isLocked, type JigsawState, middleOf, progressOf } from '../rules/table.ts';
import type { JigsawFrame } from '../types.ts';
import { liftedOf, nothing, shownOf } from '../ui.ts';
import { movingCamera, screenOf } from './camera.ts';
import { type ClothColours, clothOf } from './cloths.ts';
import { drawFinish, finishLength } from './finish.ts';
import { ids } from './ids.ts';
import { drawBand, drawFlash, drawHint, drawSelection, ringCluster } from './marks.ts';
import { drawGlide, stepBetween } from './motion.ts';
import { drawAtRest, drawLifted, drawPicture } from './piece-view.ts';
import { drawPreview, layOutPreview } from './preview.ts';
import { drawTray } from './tray.ts';
import { fingerSize, trayOf } from './tray-layout.ts';

const wallOf = memo((theme: Theme) => mix(theme.sunken, theme.line, 0.55));

/** What lies beyond the table's edge, and the board in its middle. */
const drawTable = memo(({ table, cut }: JigsawSetup, { ground, ink }: ClothColours, pixel: number): GroupNode => {
  const depth = 4 * table.width;
  const floor = grow(table, depth);
  const fill = mix(ground, '#000000', 0.3);
  return group([
    ...[floor.y, table.y + table.height].map((y) => rect({ ...floor, y, height: depth, fill })),
    ...[floor.x, table.x + table.width].map((x) => rect({ ...floor, x, width: depth, fill })),
    rect({ ...boardOf(cut), fill: mix(ground, ink, 0.1), stroke: fade(ink, 0.4), strokeWidth: 1.5 * pixel }),
  ]);
}, 4);

const drawGhost = memo((setup: JigsawSetup): GroupNode => ({ ...drawPicture(setup), opacity: 0.26 }));

/** Every cluster that is lying still, as one node that a drag or a pan leaves alone. */
const drawLying = memo((state: JigsawState, edgesOnly: boolean, except: readonly number[]): GroupNode => {
  const away = new Set(except.map((piece) => clusterOf(state, piece)));
  const lying = shownOf(state, edgesOnly).filter((cluster) => !away.has(cluster));
  return group(
    lying.flatMap((cluster) => drawAtRest(state.setup, cluster)),
    { cache: true },
  );
});

const drawProgress = memo((state: JigsawState, theme: Theme, width: number) =>
  group([
    rect({ x: 0, y: 0, width, height: 5, fill: '#00000040' }),
    rect({ x: 0, y: 0, width: width * progressOf(state), height: 5, fill: theme.highlight }),
  ]),
);

const empty = group([]);
const layer = (nodes: readonly SceneNode[]): GroupNode => (nodes.length > 0 ? group(nodes) : empty);

/** The pieces on the table and the marks on them. The layers keep their places in the list, so a renderer can compare them. */
function drawPieces(state: JigsawState, frame: JigsawFrame, pixel: number): SceneNode[] {
  const { ui, theme, previous, progress } = frame;
  const { setup } = state;
  const { hold, edgesOnly } = ui;
  const step = previous && progress < 1 && !hold ? stepBetween(previous, state) : undefined;
  const isByHand = ui.dropped === state.moves && previous?.moves === state.moves - 1;
  const glideEnd = isByHand ? 0 : step?.joined.length ? 0.6 : 1;
  if (step && progress < glideEnd) {
    const glides = step.glides.map((glide) => drawGlide(setup, glide, progress / glideEnd));
    return [drawLying(step.base, edgesOnly, step.gliding), layer(glides)];
  }
  return [
    drawLying(state, edgesOnly, hold?.pieces ?? nothing),
    layer(step ? drawFlash(setup, step.joined, phase(progress, glideEnd, 1)) : []),
    drawHint(state, frame.hint, theme, pixel),
    layer(drawBand(frame, pixel)),
  ];
}

const selectionOf = memo((state: JigsawState, selected: readonly number[], turn: number) =>
  liftedOf(state, selected, turn).filter((cluster) => !cluster.isStowed && !isLocked(state.setup, cluster)),
);

/** What is in the hand, selected or under the cursor. A piece from the tray keeps its size there over a small board. */
function drawHand(state: JigsawState, { ui, theme }: JigsawFrame, camera: Camera): SceneNode[] {
  const { setup } = state;
  const { hold, selected, cursor } = ui;
  const turn = hold?.turn ?? 0;
  let transform = hold && translate(hold.slide.x, hold.slide.y);
  if (transform && hold?.pointer && clusterOf(state, hold.pieces[0]).isStowed) {
    const { x, y } = middleOf(state, hold.pieces[0]);
    const size = Math.max(1, fingerSize / unitOf(setup.cut) / camera.zoom);
    transform = compose(transform, translate(x, y), scale(size), translate(-x, -y));
  }
  const underCursor =
    cursor === undefined || (!hold && clusterOf(state, cursor).isStowed) ? [] : liftedOf(state, [cursor], turn);
  return [
    hold ? group(drawLifted(setup, liftedOf(state, hold.pieces, turn)), { transform, cache: true }) : empty,
    group(drawSelection(setup, selectionOf(state, selected, turn), theme), { transform, cache: true }),
    group(
      underCursor.flatMap((cluster) => ringCluster(setup, cluster, '#ffffff', 3.5 / camera.zoom)),
      { transform, ...(underCursor.length > 0 && { id: ids.cursor, label: 'The chosen piece' }) },
    ),
  ];
}

/** A place to keep a node for as long as what it is drawn from stays the same, though each frame of a drag has a new `ui`. */
const slotFor = memo((..._drawnFrom: readonly unknown[]): { node?: SceneNode } => ({}), 2);

function overlaysOf(state: JigsawState, frame: JigsawFrame): SceneNode[] {
  const { ui, theme, hint, width, height } = frame;
  const tray = trayOf(state, frame);
  const look = [
    width,
    height,
    tray?.index,
    Math.round(tray?.scroll ?? 0),
    ui.edgesOnly,
    ui.cloth,
    ui.collector,
    ui.cursor,
    ui.hold?.pieces[0],
  ];
  const lens = [
    width,
    height,
    tray?.box.y,
    ui.preview,
    ui.previewAt?.x,
    ui.previewAt?.y,
    ui.lens?.x,
    ui.lens?.y,
    ui.lens?.zoom,
  ];
  return [
    drawProgress(state, theme, width),
    ui.preview === 'off'
      ? empty
      : (slotFor(state.setup, theme, undefined, lens.join()).node ??= drawPreview(
          state.setup,
          layOutPreview(state.setup, ui, screenOf(state, frame)),
          theme,
        )),
    tray ? (slotFor(state, theme, hint, look.join()).node ??= drawTray(state, tray, frame)) : empty,
  ];
}

const labelOf = memo(
  ({ artwork, cut }: JigsawSetup) =>
    `${pictureOf(artwork).title}, a jigsaw of ${countOf(cut.rows * cut.cols, 'piece')}`,
);

export function view(state: JigsawState, frame: JigsawFrame): Scene {
  const { width, height, theme, ui } = frame;
  const { setup } = state;
  const label = labelOf(setup);
  if (state.count === 1) return scene({ width, height, label, background: wallOf(theme) }, drawFinish(state, frame));

  const cloth = clothOf(ui.cloth);
  const camera = movingCamera(state, frame);
  const transform = cameraMatrix(camera, screenOf(state, frame));
  const pixel = 1 / camera.zoom;
  const world = [
    drawTable(setup, cloth, pixel),
    ui.ghost ? drawGhost(setup) : empty,
    ...drawPieces(state, frame, pixel),
  ];
  const hand = group(drawHand(state, frame, camera), { transform });
  const overlays = overlaysOf(state, frame);
  // What is carried goes over the tray. A ring on a piece that lies under the tray does not.
  return scene({ width, height, label, background: cloth.ground }, [
    group(world, { transform }),
    ui.hold ? empty : hand,
    ...overlays,
    ui.hold ? hand : empty,
  ]);
}

export function animationLength(state: JigsawState, previous: JigsawState): number {
  if (state.count === 1) return finishLength;
  const { joined, glides } = stepBetween(previous, state);
  return joined.length > 0 || glides.length > 1 ? 450 : 220;
}
