import type { Box, Point, Size } from '@tortile/core';
import { type Camera, clamp, type Frame } from '@tortile/engine/view';
import type { MinesweeperSeen, MinesweeperParts } from '../types.ts';
import type { Board } from '../rules/position.ts';

/** The side of a cell in the camera's world. */
export const unit = 32;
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
  readonly box: Box;
  readonly camera: Camera;
  readonly leastZoom: number;
  readonly mostZoom: number;
  /** Whether the whole board is in view. */
  readonly fits: boolean;
}

export function centreOfCell({ cols }: Board, cell: number): Point {
  return { x: ((cell % cols) + 0.5) * unit, y: (Math.floor(cell / cols) + 0.5) * unit };
}

/** Keeps the board on the screen, and centres it along a side that has room. */
export function confine({ rows, cols }: Board, box: Size, { x, y, zoom }: Camera): Camera {
  const along = (at: number, cells: number, room: number): number => {
    const half = (room / 2 - margin) / zoom;
    return half >= (cells * unit) / 2 ? (cells * unit) / 2 : clamp(at, half, cells * unit - half);
  };
  return { x: along(x, cols, box.width), y: along(y, rows, box.height), zoom };
}

/** Moves no further than is needed to show a cell and `border` cells around it. */
export function bringIntoView(board: Board, box: Size, camera: Camera, cell: number, border: number): Camera {
  const { x, y } = centreOfCell(board, cell);
  const slack = (room: number): number => Math.max(0, room / 2 / camera.zoom - (border + 0.5) * unit);
  const [across, down] = [slack(box.width), slack(box.height)];
  return confine(board, box, {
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
  const sizes = [room.width / board.cols, room.height / board.rows].map(Math.floor);
  const fitted = Math.min(...sizes, largestCell);
  const usual = fitted >= smallestFittedCell ? fitted : clamp(Math.max(...sizes), 28, fingerCell);
  const leastZoom = Math.max(fitted, smallestCell) / unit;
  const mostZoom = largestCell / unit;
  const zoom = clamp(ui.camera?.zoom ?? usual / unit, leastZoom, mostZoom);
  const box = { x: 0, y: barHeight, width, height: height - barHeight };
  let camera = confine(board, box, { ...(ui.camera ?? centreOfCell(board, last ?? board.start ?? 0)), zoom });
  if (last !== undefined && last !== ui.visited?.last) camera = bringIntoView(board, box, camera, last, 0);
  const hinted = hintedCell(frame);
  const isNewHint = hinted !== ui.visited?.hint || frame.hint !== ui.visitedHint;
  if (hinted !== undefined && isNewHint) camera = bringIntoView(board, box, camera, hinted, 3);
  return { box, camera, leastZoom, mostZoom, fits: zoom * unit <= fitted + 1e-6 };
}

/** The board on the screen, starting on a whole pixel. */
export function boardBox({ rows, cols }: Board, { box, camera: { x, y, zoom } }: Viewport): Box {
  return {
    x: Math.round(box.x + box.width / 2 - x * zoom),
    y: Math.round(box.y + box.height / 2 - y * zoom),
    width: cols * unit * zoom,
    height: rows * unit * zoom,
  };
}
