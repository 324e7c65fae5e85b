import { memo, type Point, type Size } from '@tortile/core';
import type { MinesweeperSeen } from '../types.ts';

/** The side of a cell in the camera's world. */
export const unit = 32;

/** A board as it lies on the screen. A turned one has its rows running down, and its columns across. */
export interface Sheet {
  readonly board: MinesweeperSeen['board'];
  readonly isTurned: boolean;
  readonly across: number;
  readonly down: number;
}

const lay = memo((board: MinesweeperSeen['board'], isTurned: boolean): Sheet => {
  const { x, y } = turn({ x: board.cols, y: board.rows }, isTurned);
  return { board, isTurned, across: x, down: y };
});

/** A board whose cells would be smaller than this is turned, if that makes them larger. */
const roomyCell = 28;
const narrowScreen = 440;

export function sheetOf(board: MinesweeperSeen['board'], { width, height }: Size): Sheet {
  const flat = Math.min(width / board.cols, height / board.rows);
  const turned = Math.min(width / board.rows, height / board.cols);
  // On a narrow screen a long board runs downwards even where that gains nothing, as a thumb drags best that way.
  const isUpright = width < narrowScreen && board.cols > board.rows && height > width / 2;
  return lay(board, flat < roomyCell && (isUpright || turned > flat * 1.1));
}

/** From the board's own axes to the screen's, or back. */
export function turn<Place extends Point>(place: Place, isTurned: boolean): Place {
  return isTurned ? { ...place, x: place.y, y: place.x } : place;
}

export function centreOfCell({ board: { cols }, isTurned }: Sheet, cell: number): Point {
  return turn({ x: ((cell % cols) + 0.5) * unit, y: (Math.floor(cell / cols) + 0.5) * unit }, isTurned);
}

/** The cell so many across and down the screen, if there is one. */
export function cellAt({ board, isTurned }: Sheet, place: Point): number | undefined {
  const { x, y } = turn(place, isTurned);
  return x >= 0 && x < board.cols && y >= 0 && y < board.rows ? y * board.cols + x : undefined;
}
