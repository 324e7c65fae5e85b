import { centreOf, type Point } from '@tortile/core';
import { type Camera, clamp, type PointerInput, zoomCamera, type ZoomInput } from '@tortile/engine/view';
import type { JigsawState } from '../rules/table.ts';
import type { JigsawFrame, JigsawIntent } from '../types.ts';
import { screenOf } from '../view/camera.ts';
import { ids } from '../view/ids.ts';
import { layOutPreview, mostMagnified, type PreviewLayout } from '../view/preview.ts';

const magnifyStep = 1.8;

export function previewOf(state: JigsawState, frame: JigsawFrame): PreviewLayout | undefined {
  return frame.ui.preview === 'off' ? undefined : layOutPreview(state.setup, frame.ui, screenOf(state, frame));
}

/** Follows a wheel, a pinch or a drag over the picture. */
export function magnify({ picture, camera, leastZoom }: PreviewLayout, input: Omit<ZoomInput, 'type'>): Camera {
  const local = { ...input, x: input.x - picture.x, y: input.y - picture.y };
  const zoomed = zoomCamera(camera, picture, local, leastZoom, mostMagnified * leastZoom);
  return { ...zoomed, zoom: zoomed.zoom / leastZoom };
}

/** A drag moves the card, or the picture in it once that is magnified. */
export function dragPreview(layout: PreviewLayout, input: PointerInput, { ui }: JigsawFrame): JigsawIntent {
  const at: Point = { x: input.x, y: input.y };
  const grip = ui.previewGrip;
  if (input.type === 'down' || !grip) {
    const moves = input.id === ids.preview && layout.camera.zoom > 1.01 * layout.leastZoom ? 'picture' : 'card';
    return { ui: { ...ui, previewGrip: { ...at, moves } } };
  }
  const [dx, dy] = [at.x - grip.x, at.y - grip.y];
  const previewGrip = input.type === 'move' ? { ...grip, ...at } : undefined;
  if (grip.moves === 'picture')
    return { ui: { ...ui, previewGrip, lens: magnify(layout, { ...at, dx, dy, factor: 1 }) } };
  const { x, y } = ui.previewAt ?? { x: 0, y: 1 };
  const previewAt = { x: clamp(x + dx / layout.room.width, 0, 1), y: clamp(y + dy / layout.room.height, 0, 1) };
  return { ui: { ...ui, previewGrip, previewAt } };
}

export function pressPreview(layout: PreviewLayout, id: string | undefined, { ui }: JigsawFrame): JigsawIntent {
  if (id === ids.closePreview) return { ui: { ...ui, preview: 'off' } };
  if (id === ids.preview) return { ui: { ...ui, preview: ui.preview === 'small' ? 'large' : 'small' } };
  const factor = id === ids.magnify ? magnifyStep : id === ids.shrink ? 1 / magnifyStep : 1;
  return { ui: { ...ui, lens: magnify(layout, { ...centreOf(layout.picture), dx: 0, dy: 0, factor }) } };
}
