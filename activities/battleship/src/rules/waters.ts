import { accept, refuse, type Result } from '@tortile/engine/rules';
import { type Berth, cellName, cellOf, cellsOf, isInSea, type Sea, type Square } from './fleet.ts';

/** A shot and its answer. A sunk ship is named, but not shown. */
export interface Shot {
  readonly cell: number;
  readonly hit: boolean;
  /** Its place in the fleet, from 0. */
  readonly sunk?: number;
}

/** All that an attacker knows of a sea, and all that a computer player is given. */
export interface Chart {
  readonly sea: Sea;
  readonly shots: readonly Shot[];
}

/** One side's sea: its chart, and the secret. */
export interface Waters {
  readonly chart: Chart;
  readonly ships: readonly Berth[];
}

export function fireAt({ chart, ships }: Waters, square: Square): Result<Waters> {
  const { sea, shots } = chart;
  if (!isInSea(sea, square))
    return refuse(`That is outside the sea, which ends at ${cellName(sea, sea.rows * sea.cols - 1)}.`);
  const cell = cellOf(sea, square);
  const wasShot = (target: number): boolean => shots.some((shot) => shot.cell === target);
  if (wasShot(cell)) return refuse(`${cellName(sea, cell)} has been fired at already. Choose another square.`);
  const ship = ships.findIndex(({ row, col, upright }, index) => {
    const [along, across] = upright ? [square.row - row, square.col - col] : [square.col - col, square.row - row];
    return across === 0 && along >= 0 && along < sea.fleet[index];
  });
  const hit = ship >= 0;
  const sinks = hit && cellsOf(sea, ships[ship], sea.fleet[ship]).every((part) => part === cell || wasShot(part));
  const shot: Shot = sinks ? { cell, hit, sunk: ship } : { cell, hit };
  return accept({ ships, chart: { sea, shots: [...shots, shot] } }, sinks ? 'sunk' : hit ? 'hit' : 'miss');
}

/** The places in the fleet of the ships that have not sunk. */
export function shipsAfloat({ sea, shots }: Chart): number[] {
  return sea.fleet.map((_, ship) => ship).filter((ship) => !shots.some((shot) => shot.sunk === ship));
}
