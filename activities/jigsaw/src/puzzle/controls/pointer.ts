import { contains, invert, type Point, transformPoint } from '@tortile/core';
import {
  type Camera,
  numberIn,
  type PointerInput,
  type PressInput,
  toWorld,
  zoomCamera,
  type ZoomInput,
} from '@tortile/engine/view';
import { cellOf, unitOf } from '../cut.ts';
import { centreOfPiece, clusterOf, isLocked, type JigsawState, matrixOf } from '../rules/table.ts';
import type { Hold, JigsawFrame, JigsawIntent } from '../types.ts';
import { liftedOf, nothing, shownOf } from '../ui.ts';
import { boxBetween, cameraOf, overTable, screenOf, zoomLimits } from '../view/camera.ts';
import { trayOf } from '../view/tray-layout.ts';
import { aimOf, carryTo } from './follow.ts';
import { pickUp, putDown, select, toggleSelected, turnPieces } from './hand.ts';
import { dropInTray, stowPieces } from './tray.ts';

/** A finger may miss a small piece's place on the board by this many pixels, but not by more than this share of it. */
const fingerSlip = 16;
const mostSlip = 0.6;

/** The piece of the cluster with an id that is nearest a point of the table. A locked piece is part of the table. */
export function pieceAt(state: JigsawState, id: string | undefined, point?: Point): number | undefined {
  const named = numberIn(id, 'piece-') ?? -1;
  if (state.firsts[named] === undefined) return undefined;
  const cluster = clusterOf(state, named);
  if (cluster.isStowed || isLocked(state.setup, cluster)) return undefined;
  const inverse = invert(matrixOf(cluster));
  if (!point || !inverse) return named;
  const inPicture = transformPoint(inverse, point);
  return cluster.pieces.find((piece) => contains(cellOf(state.setup.cut, piece), inPicture)) ?? named;
}

function down(state: JigsawState, input: PointerInput, frame: JigsawFrame, point: Point): JigsawIntent {
  const ui = { ...frame.ui, cursor: undefined, hold: undefined, toggled: input.shift };
  const piece = pieceAt(state, input.id, point);
  if (input.secondary || (piece === undefined && !input.shift && !ui.selecting)) return { ui: { ...ui, pull: point } };
  if (piece === undefined)
    return { ui: { ...ui, band: [point, point], selected: input.shift ? ui.selected : nothing } };
  return input.shift ? toggleSelected(state, ui, piece) : { ui: pickUp(state, ui, piece, point) };
}

/** Adds to the selection each free cluster that has the middles of all its pieces in the band. */
function closeBand(state: JigsawState, { ui }: JigsawFrame, from: Point, to: Point): JigsawIntent {
  const box = boxBetween(from, to);
  const inside = shownOf(state, ui.edgesOnly)
    .filter((cluster) => !isLocked(state.setup, cluster))
    .filter((cluster) => cluster.pieces.every((piece) => contains(box, centreOfPiece(state.setup.cut, piece, cluster))))
    .map(({ pieces }) => pieces[0]);
  const selected = new Set([...ui.selected.map((piece) => state.firsts[piece]), ...inside]);
  return select({ ...ui, band: undefined, selecting: ui.selecting && inside.length === 0 }, [...selected]);
}

/** A hold that a finger let go of near its place on the board, moved right onto it. */
function forgiven(state: JigsawState, hold: Hold, camera: Camera): Hold {
  const [{ x, y, turn }, other] = liftedOf(state, hold.pieces, hold.turn);
  const reach = Math.min(fingerSlip / camera.zoom, mostSlip * unitOf(state.setup.cut));
  const isNear = Math.hypot(x + hold.slide.x, y + hold.slide.y) <= reach;
  return state.setup.locks && !other && turn === 0 && isNear ? { ...hold, slide: { x: 0 - x, y: 0 - y } } : hold;
}

function release(state: JigsawState, input: PointerInput, frame: JigsawFrame, hold: Hold): JigsawIntent {
  const [camera, tray] = [cameraOf(state, frame), trayOf(state, frame)];
  const aim = aimOf(hold, input);
  if (tray && contains(tray.box, aim)) return dropInTray(state, tray, frame, hold, aim);
  // A tap turns the piece or collects it, and must not also nudge it.
  const isTap = !hold.pointer && (state.setup.rotation || frame.ui.collector !== undefined);
  const carried = isTap ? hold : carryTo(state, frame, camera, hold, input);
  return putDown(state, frame, input.by === 'touch' && hold.pointer ? forgiven(state, carried, camera) : carried);
}

export function drag(state: JigsawState, input: PointerInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { hold, band, pull } = ui;
  const camera = cameraOf(state, frame);
  const point = toWorld(camera, screenOf(state, frame), input);
  if (input.type === 'down') return down(state, input, frame, point);
  const isUp = input.type === 'up';
  if (hold?.grip)
    return isUp
      ? release(state, input, frame, hold)
      : { ui: { ...ui, hold: carryTo(state, frame, camera, hold, input) } };
  if (band) return isUp ? closeBand(state, frame, band[0], point) : { ui: { ...ui, band: [band[0], point] } };
  if (!pull) return undefined;
  const pulled = { ...camera, x: camera.x + pull.x - point.x, y: camera.y + pull.y - point.y };
  return { ui: isUp ? { ...ui, pull: undefined } : { ...ui, camera: overTable(state.setup, pulled) } };
}

/** A tap collects a piece or turns it, or on the bare table drops the selection. */
export function tap(state: JigsawState, input: PressInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const piece = pieceAt(state, input.id, toWorld(cameraOf(state, frame), screenOf(state, frame), input));
  if (ui.toggled) return undefined;
  if (piece === undefined) return { ui: { ...ui, selected: nothing } };
  if (ui.collector !== undefined)
    return stowPieces(state, frame, ui.selected.includes(piece) ? ui.selected : [piece], ui.collector);
  return state.setup.rotation ? turnPieces(state, frame, piece, input.secondary ? 3 : 1) : undefined;
}

/** The `ui` after the player's own zoom, which the camera then keeps. */
export function zoomed(state: JigsawState, input: Omit<ZoomInput, 'type'>, frame: JigsawFrame): JigsawIntent {
  const { setup } = state;
  const screen = screenOf(state, frame);
  const camera = overTable(setup, zoomCamera(cameraOf(state, frame), screen, input, ...zoomLimits(setup, screen)));
  return { ui: { ...frame.ui, camera, wideCamera: undefined, closeCamera: undefined } };
}
