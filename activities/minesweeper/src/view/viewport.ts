import type { Box, Size } from '@tortile/core';
import { type Camera, clamp, type Frame } from '@tortile/engine/view';
import type { MinesweeperSeen, MinesweeperParts } from '../types.ts';
import { centreOfCell, type Sheet, sheetOf, turn, unit } from './sheet.ts';

export const barHeight = 52;
const margin = 6;
const largestCell = 56;
/** A board whose cells would be smaller than this is shown in part, with cells for fingers. */
const smallestFittedCell = 22;
const fingerCell = 34;
/** Smaller cells could not be read, and there would be too many to draw while the board is dragged. */
const smallestCell = 9;

/** The part of the screen that shows the board, and the camera on it. */
export interface Viewport {
  readonly sheet: Sheet;
  readonly box: Box;
  readonly camera: Camera;
  readonly leastZoom: number;
  readonly mostZoom: number;
  /** Whether the whole board is in view. */
  readonly fits: boolean;
}

/** Keeps the board on the screen, and centres it along a side that has room. */
export function confine({ across, down }: Sheet, box: Size, { x, y, zoom }: Camera): Camera {
  const along = (at: number, cells: number, room: number): number => {
    const half = (room / 2 - margin) / zoom;
    return half >= (cells * unit) / 2 ? (cells * unit) / 2 : clamp(at, half, cells * unit - half);
  };
  return { x: along(x, across, box.width), y: along(y, down, box.height), zoom };
}

/** Moves no further than is needed to show a cell and `border` cells around it. */
export function bringIntoView(sheet: Sheet, box: Size, camera: Camera, cell: number, border: number): Camera {
  const { x, y } = centreOfCell(sheet, cell);
  const slack = (room: number): number => Math.max(0, room / 2 / camera.zoom - (border + 0.5) * unit);
  const [across, down] = [slack(box.width), slack(box.height)];
  return confine(sheet, box, {
    x: clamp(camera.x, x - across, x + across),
    y: clamp(camera.y, y - down, y + down),
    zoom: camera.zoom,
  });
}

export const hintedCell = ({ hint }: Frame<MinesweeperParts>): number | undefined => hint?.action.cell;

/** The camera stays where the player put it, but goes to any new move or hint that is out of sight. */
export function viewportOf({ board, last }: MinesweeperSeen, frame: Frame<MinesweeperParts>): Viewport {
  const { width, height, ui } = frame;
  const room = { width: width - 2 * margin, height: height - barHeight - 2 * margin };
  const sheet = sheetOf(board, room);
  const sizes = [room.width / sheet.across, room.height / sheet.down].map(Math.floor);
  const fitted = Math.min(...sizes, largestCell);
  // A board that fits one way has to be dragged only the other way.
  const oneWay = Math.max(...sizes) >= smallestFittedCell ? Math.min(Math.max(...sizes), fingerCell) : 28;
  const usual = fitted >= smallestFittedCell ? fitted : oneWay;
  const leastZoom = Math.max(fitted, smallestCell) / unit;
  const mostZoom = largestCell / unit;
  const zoom = clamp(ui.camera?.zoom ?? usual / unit, leastZoom, mostZoom);
  const box = { x: 0, y: barHeight, width, height: height - barHeight };
  const centre = ui.camera ? turn(ui.camera, sheet.isTurned) : centreOfCell(sheet, last ?? board.start ?? 0);
  let camera = confine(sheet, box, { ...centre, zoom });
  if (last !== undefined && last !== ui.visited?.last) camera = bringIntoView(sheet, box, camera, last, 0);
  const hinted = hintedCell(frame);
  const isNewHint = hinted !== ui.visited?.hint || frame.hint !== ui.visitedHint;
  if (hinted !== undefined && isNewHint) camera = bringIntoView(sheet, box, camera, hinted, 3);
  return { sheet, box, camera, leastZoom, mostZoom, fits: zoom * unit <= fitted + 1e-6 };
}

/** The board on the screen, starting on a whole pixel. */
export function boardBox({ sheet, box, camera: { x, y, zoom } }: Viewport): Box {
  return {
    x: Math.round(box.x + box.width / 2 - x * zoom),
    y: Math.round(box.y + box.height / 2 - y * zoom),
    width: sheet.across * unit * zoom,
    height: sheet.down * unit * zoom,
  };
}
