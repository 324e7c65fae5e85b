import { type Box, contains, grow, type Point, type Size } from '@tortile/core';
import { type Camera, clamp, easeOut, fitCamera, lerp, phase, toWorld } from '@tortile/engine/view';
import { unitOf } from '../cut.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import {
  centreOfPiece,
  type Cluster,
  clusterOf,
  type JigsawState,
  type Placement,
  turnedAbout,
} from '../rules/table.ts';
import type { JigsawFrame } from '../types.ts';
import { trayOf } from './tray-layout.ts';

/** The part of the frame that shows the table: all that is above the tray. */
export function screenOf(state: JigsawState, frame: JigsawFrame): Size {
  return { width: frame.width, height: Math.max(1, trayOf(state, frame)?.box.y ?? frame.height) };
}

/** The zooms at which the whole table shows, and at which one piece fills much of the screen. */
export function zoomLimits({ table, cut }: JigsawSetup, screen: Size): [least: number, most: number] {
  return [fitCamera(table, screen, 12).zoom, (0.7 * Math.min(screen.width, screen.height)) / unitOf(cut)];
}

/** A camera that looks at some part of the table. */
export function overTable({ table }: JigsawSetup, { x, y, zoom }: Camera): Camera {
  return { x: clamp(x, table.x, table.x + table.width), y: clamp(y, table.y, table.y + table.height), zoom };
}

export function visibleBox(camera: Camera, screen: Size): Box {
  const corner = toWorld(camera, screen, { x: 0, y: 0 });
  return { ...corner, width: screen.width / camera.zoom, height: screen.height / camera.zoom };
}

export function boxBetween(a: Point, b: Point): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** The piece of a hint, where it lies and where it should go. */
export function hintedPiece(
  state: JigsawState,
  hint: JigsawFrame['hint'],
): { piece: number; from: Cluster; to: Placement } | undefined {
  if (hint?.action.type !== 'move') return undefined;
  const { pieces, dx, dy, turn = 0 } = hint.action;
  const from = clusterOf(state, pieces[0]);
  const turned = turnedAbout(state.setup.cut, pieces[0], from, turn);
  return { piece: pieces[0], from, to: { ...turned, x: turned.x + dx, y: turned.y + dy } };
}

/** The camera in use. A new hint that is out of sight draws it back until both its ends show. */
export function cameraOf(state: JigsawState, frame: JigsawFrame): Camera {
  const { ui, hint } = frame;
  const { cut } = state.setup;
  const screen = screenOf(state, frame);
  const camera = ui.camera ?? fitCamera(ui.overview, screen, 8);
  const hinted = hint !== ui.hintShown && hintedPiece(state, hint);
  if (!hinted) return camera;
  const { piece, from, to } = hinted;
  const ends = [from.isStowed ? to : from, to].map((placement) => centreOfPiece(cut, piece, placement));
  if (ends.every((end) => contains(grow(visibleBox(camera, screen), -unitOf(cut) / 2), end))) return camera;
  const both = fitCamera(grow(boxBetween(ends[0], ends[1]), 1.5 * unitOf(cut)), screen, 8);
  return { ...both, zoom: Math.min(both.zoom, camera.zoom) };
}

/** The camera as it is drawn, which eases back after a piece from the tray has clicked home. */
export function movingCamera(state: JigsawState, frame: JigsawFrame): Camera {
  const { ui, progress, previous } = frame;
  const [from, to] = [ui.closeCamera, cameraOf(state, frame)];
  if (!from || progress >= 1 || ui.dropped !== state.moves || previous?.moves !== state.moves - 1) return to;
  const share = easeOut(phase(progress, 0.35, 1));
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    zoom: 1 / lerp(1 / from.zoom, 1 / to.zoom, share),
  };
}
