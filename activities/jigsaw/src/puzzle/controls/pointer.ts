import { contains, invert, type Point, transformPoint } from '@tortile/core';
import {
  type Camera,
  clamp,
  type PointerInput,
  type PressInput,
  toWorld,
  zoomCamera,
  type ZoomInput,
} from '@tortile/engine';
import { cellOf } from '../cut.ts';
import { carry, type JigsawIntent, pickUp, putDown, select, toggleSelected, turnPieces } from './hand.ts';
import { centreOfPiece, clusterOf, type JigsawState, matrixOf } from '../rules/table.ts';
import {
  boxBetween,
  cameraOf,
  type JigsawFrame,
  nothing,
  overTable,
  shownOf,
  visibleBox,
  zoomLimits,
} from '../types.ts';

export const previewId = 'preview';

/** The id of a cluster's face in the scene. */
export const idOfCluster = (first: number): string => `piece-${first}`;

/** The piece of the cluster with an id that is nearest a point of the table. */
export function pieceAt(state: JigsawState, id: string | undefined, point?: Point): number | undefined {
  const first = Number(/^piece-(\d+)$/.exec(id ?? '')?.[1]);
  if (state.firsts[first] === undefined) return undefined;
  const cluster = clusterOf(state, first);
  const inverse = invert(matrixOf(cluster));
  if (!point || !inverse) return first;
  const inPicture = transformPoint(inverse, point);
  return cluster.pieces.find((piece) => contains(cellOf(state.setup.cut, piece), inPicture)) ?? first;
}

function down(state: JigsawState, input: PointerInput, frame: JigsawFrame, point: Point): JigsawIntent {
  const ui = { ...frame.ui, cursor: undefined, hold: undefined, toggled: input.shift };
  const piece = pieceAt(state, input.id, point);
  if (input.secondary || (piece === undefined && !input.shift && !ui.selecting)) return { ui: { ...ui, pull: point } };
  if (piece === undefined)
    return { ui: { ...ui, band: [point, point], selected: input.shift ? ui.selected : nothing } };
  return input.shift ? toggleSelected(state, ui, piece) : { ui: pickUp(state, ui, piece, point) };
}

/** Adds to the selection each cluster that has the middles of all its pieces in the band. */
function closeBand(state: JigsawState, { ui }: JigsawFrame, from: Point, to: Point): JigsawIntent {
  const box = boxBetween(from, to);
  const inside = shownOf(state, ui.edgesOnly)
    .filter((cluster) => cluster.pieces.every((piece) => contains(box, centreOfPiece(state.setup.cut, piece, cluster))))
    .map(({ pieces }) => pieces[0]);
  const selected = new Set([...ui.selected.map((piece) => state.firsts[piece]), ...inside]);
  return select({ ...ui, band: undefined, selecting: ui.selecting && inside.length === 0 }, [...selected]);
}

export function drag(state: JigsawState, input: PointerInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { hold, band, pull } = ui;
  const camera = cameraOf(state, frame);
  const point = toWorld(camera, frame, input);
  if (input.type === 'down') return down(state, input, frame, point);
  if (input.type === 'cancel') return { ui: { ...ui, hold: undefined, band: undefined, pull: undefined } };
  const isUp = input.type === 'up';
  if (hold?.grip) {
    // A tap turns the piece, and must not also nudge it.
    const isTap = isUp && state.setup.rotation && !hold.slide.x && !hold.slide.y;
    const slide = { x: point.x - hold.grip.x, y: point.y - hold.grip.y };
    const carried = carry(state, hold, isTap ? hold.slide : slide);
    return isUp
      ? putDown(state, frame, carried)
      : { ui: { ...ui, hold: { ...carried, pointer: { x: input.x, y: input.y } } } };
  }
  if (band) return isUp ? closeBand(state, frame, band[0], point) : { ui: { ...ui, band: [band[0], point] } };
  if (!pull) return undefined;
  const pulled = { ...camera, x: camera.x + pull.x - point.x, y: camera.y + pull.y - point.y };
  return { ui: isUp ? { ...ui, pull: undefined } : { ...ui, camera: overTable(state.setup, pulled) } };
}

/** A tap turns a piece, enlarges the preview, or on the bare table drops the selection. */
export function tap(state: JigsawState, input: PressInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  // A finger that rests before it drags is not asking for anything.
  if (input.secondary && input.by === 'touch') return undefined;
  if (input.id === previewId) return { ui: { ...ui, preview: ui.preview === 'small' ? 'large' : 'small' } };
  const piece = pieceAt(state, input.id, toWorld(cameraOf(state, frame), frame, input));
  if (piece === undefined) return ui.toggled ? undefined : { ui: { ...ui, selected: nothing } };
  if (!state.setup.rotation || ui.toggled) return undefined;
  return turnPieces(state, frame, piece, input.secondary ? 3 : 1);
}

const driftMargin = 28;
const driftPixelsPerMillisecond = 0.6;

/** A piece held at the screen's edge draws the view along, while there are pieces out of sight that way. */
export function drift(state: JigsawState, milliseconds: number, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { grip, pointer } = ui.hold ?? {};
  if (!ui.hold || !grip || !pointer) return undefined;
  const camera = cameraOf(state, frame);
  const visible = visibleBox(camera, frame);
  const reach = (driftPixelsPerMillisecond * milliseconds) / camera.zoom;
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
    const before = visible[axis] - ui.overview[axis];
    const after = ui.overview[length] - visible[length] - before;
    if (pointer[axis] < driftMargin) return -clamp(before, 0, reach);
    return pointer[axis] > frame[length] - driftMargin ? clamp(after, 0, reach) : 0;
  };
  const moved = { ...camera, x: camera.x + along('x', 'width'), y: camera.y + along('y', 'height') };
  if (moved.x === camera.x && moved.y === camera.y) return undefined;
  const { x, y } = toWorld(moved, frame, pointer);
  return { ui: { ...ui, camera: moved, hold: carry(state, ui.hold, { x: x - grip.x, y: y - grip.y }) } };
}

export function zoomed(state: JigsawState, input: Omit<ZoomInput, 'type'>, frame: JigsawFrame): Camera {
  const { setup } = state;
  return overTable(setup, zoomCamera(cameraOf(state, frame), frame, input, ...zoomLimits(setup, frame)));
}
