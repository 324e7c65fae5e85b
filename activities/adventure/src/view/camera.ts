import { type Box, boxAround, centreOf, type Point, type Size } from '@tortile/core';
import { type Camera, clamp } from '@tortile/engine/view';
import type { AdventureSeen, Charted } from '../rules/observe.ts';
import type { MapUi } from '../types.ts';

const pitch = { x: 112, y: 70 };
export const roomBox: Box = { x: -46, y: -22, width: 92, height: 44 };
export const zoomLimits = { least: 0.3, most: 1.6 } as const;
/** Below this the names cannot be read, so the map follows the player instead of shrinking. */
const readableZoom = 0.78;

export const pointOf = ([col, row]: Charted['at']): Point => ({ x: col * pitch.x, y: row * pitch.y });

/** The visited rooms and their exits, with half a step around them. */
function chartedBox({ rooms }: AdventureSeen): Box {
  const points = rooms.flatMap(({ at, exits }) => [at, ...exits.map((exit) => exit.at)]).map(pointOf);
  const { x, y, width, height } = boxAround(points.flatMap((point) => [point.x, point.y])) ?? roomBox;
  return { x: x - pitch.x / 2, y: y - pitch.y / 2, width: width + pitch.x, height: height + pitch.y };
}

/** Keeps the map on the screen, and centres it along a side that has room. */
export function confine(seen: AdventureSeen, screen: Size, { x, y, zoom }: Camera): Camera {
  const charted = chartedBox(seen);
  const middle = centreOf(charted);
  const along = (at: number, centre: number, span: number, room: number): number => {
    const slack = Math.max(0, span - room / zoom) / 2;
    return clamp(at, centre - slack, centre + slack);
  };
  return {
    x: along(x, middle.x, charted.width, screen.width),
    y: along(y, middle.y, charted.height, screen.height),
    zoom,
  };
}

/** Where the player put the map; or else all that is charted or, failing that, the player's surroundings. */
export function cameraOf(seen: AdventureSeen, screen: Size, ui: MapUi | null): Camera {
  if (ui?.room === seen.here.id) return confine(seen, screen, ui.camera);
  const { width, height } = chartedBox(seen);
  // In a short strip, the ways north and south matter more than the names.
  const least = clamp(screen.height / (2 * pitch.y + roomBox.height), 0.5, readableZoom);
  const zoom = clamp(Math.min(screen.width / width, screen.height / height), least, 1.3);
  return confine(seen, screen, { ...pointOf(seen.here.at), zoom });
}
