import { memo } from '@tortile/core';
import { type Position, positionsOf } from '../rules/fleet.ts';
import { type Chart, shipsAfloat } from '../rules/waters.ts';

export const [untried, missed, struck] = [0, 1, 2];

/** A sunk ship, and everywhere that it can have lain. */
export interface Wreck {
  readonly ship: number;
  readonly positions: readonly Position[];
}

/** What follows from a chart by plain logic. */
export interface Evidence {
  /** For each square: `untried`, `missed` or `struck`. */
  readonly marks: Uint8Array;
  readonly afloat: readonly number[];
  readonly wrecks: readonly Wreck[];
  /** The hits that may belong to a ship still afloat, oldest first. */
  readonly openHits: readonly number[];
}

function certainCells({ positions }: Wreck): number[] {
  return positions[0].cells.filter((cell) => positions.every(({ cells }) => cells.includes(cell)));
}

/** Strikes out positions that cross what is surely another wreck, until none is left to strike out. */
function narrow(wrecks: readonly Wreck[]): readonly Wreck[] {
  const certain = wrecks.map(certainCells);
  const narrowed = wrecks.map(({ ship, positions }, index) => ({
    ship,
    positions: positions.filter(({ cells }) =>
      certain.every((taken, other) => other === index || !taken.some((cell) => cells.includes(cell))),
    ),
  }));
  return narrowed.some(({ positions }, index) => positions.length < wrecks[index].positions.length)
    ? narrow(narrowed)
    : wrecks;
}

export const evidenceOf: (chart: Chart) => Evidence = memo((chart: Chart) => {
  const { sea, shots } = chart;
  const marks = new Uint8Array(sea.rows * sea.cols);
  const sunk: Wreck[] = [];
  const hits: number[] = [];
  let wreckage = 0;
  for (const { cell, hit, sunk: ship } of shots) {
    marks[cell] = hit ? struck : missed;
    if (hit) hits.push(cell);
    if (ship === undefined) continue;
    // A ship sinks at its last hit, so all its squares were struck by now.
    const crossing = positionsOf(sea, sea.fleet[ship]).through[cell];
    sunk.push({ ship, positions: crossing.filter(({ cells }) => cells.every((part) => marks[part] === struck)) });
    wreckage += sea.fleet[ship];
  }
  const wrecks = narrow(sunk);
  const explained = hits.length === wreckage ? hits : wrecks.flatMap(certainCells);
  return { marks, afloat: shipsAfloat(chart), wrecks, openHits: hits.filter((cell) => !explained.includes(cell)) };
});
