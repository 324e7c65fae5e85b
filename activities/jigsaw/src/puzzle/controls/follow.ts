// How the camera follows a piece that a pointer holds.
import type { Point } from '@tortile/core';
import { type Camera, clamp, toWorld, zoomCamera } from '@tortile/engine/view';
import { unitOf } from '../cut.ts';
import { clusterOf, type JigsawState } from '../rules/table.ts';
import type { Hold, JigsawFrame, JigsawIntent } from '../types.ts';
import { cameraOf, screenOf, visibleBox } from '../view/camera.ts';
import { fingerSize } from '../view/tray-layout.ts';
import { carry } from './hand.ts';

const driftMargin = 28;
const driftPixelsPerMillisecond = 0.6;
/** A pointer rests once it has stayed this many milliseconds within this many pixels. */
const restTime = 280;
const restReach = 8;
const zoomPerMillisecond = 0.005;

/** The point of the screen that a pointer holds its pieces at. */
export const aimOf = ({ rise = 0 }: Hold, { x, y }: Point): Point => ({ x, y: y - rise });

/** A hold, carried to where its pointer is. */
export function carryTo(state: JigsawState, frame: JigsawFrame, camera: Camera, hold: Hold, pointer: Point): Hold {
  const { x, y } = toWorld(camera, screenOf(state, frame), aimOf(hold, pointer));
  const { grip = { x, y }, rest } = hold;
  const isResting = rest && (rest.time >= restTime || Math.hypot(pointer.x - rest.x, pointer.y - rest.y) < restReach);
  const at = { x: pointer.x, y: pointer.y };
  return carry(
    state,
    { ...hold, pointer: at, rest: isResting ? rest : { ...at, time: 0 } },
    { x: x - grip.x, y: y - grip.y },
  );
}

/** A piece held at the screen's edge draws the view along, while there are pieces out of sight that way. */
function drifted(state: JigsawState, frame: JigsawFrame, hold: Hold, pointer: Point, milliseconds: number): Camera {
  const { overview } = frame.ui;
  const [camera, screen] = [cameraOf(state, frame), screenOf(state, frame)];
  const visible = visibleBox(camera, screen);
  const reach = (driftPixelsPerMillisecond * milliseconds) / camera.zoom;
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
    const before = visible[axis] - overview[axis];
    const after = overview[length] - visible[length] - before;
    const aim = aimOf(hold, pointer)[axis];
    if (aim < driftMargin) return -clamp(before, 0, reach);
    return aim > screen[length] - driftMargin ? clamp(after, 0, reach) : 0;
  };
  return { ...camera, x: camera.x + along('x', 'width'), y: camera.y + along('y', 'height') };
}

/** One frame of a drag. A piece from the tray that rests over a small board zooms it in to the piece's own size. */
export function follow(state: JigsawState, milliseconds: number, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { hold } = ui;
  const [camera, screen] = [cameraOf(state, frame), screenOf(state, frame)];
  if (!hold?.pointer || (screen.height < frame.height && aimOf(hold, hold.pointer).y > screen.height)) return undefined;
  const { pointer } = hold;
  const closeZoom = fingerSize / unitOf(state.setup.cut);
  if (clusterOf(state, hold.pieces[0]).isStowed && camera.zoom < 0.9 * closeZoom) {
    const rest = { ...pointer, ...hold.rest, time: (hold.rest?.time ?? 0) + milliseconds };
    if (rest.time < restTime) return { ui: { ...ui, hold: { ...hold, rest } } };
    const step = { ...aimOf(hold, pointer), dx: 0, dy: 0, factor: Math.exp(zoomPerMillisecond * milliseconds) };
    const isLast = camera.zoom * step.factor >= 0.9 * closeZoom;
    const closer = zoomCamera(camera, screen, step, isLast ? closeZoom : 0, closeZoom);
    return { ui: { ...ui, camera: closer, wideCamera: ui.wideCamera ?? camera, hold: { ...hold, rest } } };
  }
  const moved = drifted(state, frame, hold, pointer, milliseconds);
  if (moved.x === camera.x && moved.y === camera.y) return undefined;
  return { ui: { ...ui, camera: moved, hold: carryTo(state, frame, moved, hold, pointer) } };
}
