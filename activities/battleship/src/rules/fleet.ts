import { InputError, memo } from '@tortile/core';
import { aSizeOf, type Random } from '@tortile/engine/rules';

/** The size of a sea, and the lengths of the ships in it. */
export interface Sea {
  readonly rows: number;
  readonly cols: number;
  readonly fleet: readonly number[];
}

/** A square, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** Where a ship lies: its top left square, and which way it runs from there. */
export interface Berth extends Square {
  readonly upright: boolean;
}

export const classicSea: Sea = { rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2] };

/** The bounds of a sea's side, of a fleet, and of a ship. Columns are lettered, so there are at most 26. */
export const battleshipLimits = { leastSide: 4, mostSide: 26, ships: 10, length: 8 } as const;

/** Squares are numbered along the rows. */
export function cellOf({ cols }: Sea, { row, col }: Square): number {
  return row * cols + col;
}

export function squareOf({ cols }: Sea, cell: number): Square {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function isInSea({ rows, cols }: Sea, { row, col }: Square): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function columnName(col: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + col);
}

/** A square as it is called out: "B7". */
export function cellName(sea: Sea, cell: number): string {
  const { row, col } = squareOf(sea, cell);
  return `${columnName(col)}${row + 1}`;
}

/** A ship's name comes from its length. Sister ships are numbered. */
export function shipName({ fleet }: Sea, ship: number): string {
  const names = fleet.map((length, index) => {
    const isEverySecond = fleet.slice(0, index).filter((other) => other === length).length % 2 === 1;
    if (length === 3 && isEverySecond) return 'Submarine';
    return ['Dinghy', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'][length - 1] ?? 'Dreadnought';
  });
  const sisters = names.flatMap((name, index) => (name === names[ship] ? [index] : []));
  return sisters.length > 1 ? `${names[ship]} ${sisters.indexOf(ship) + 1}` : names[ship];
}

export function cellsOf(sea: Sea, berth: Berth, length: number): number[] {
  return Array.from({ length }, (_, along) => cellOf(sea, berth) + along * (berth.upright ? sea.cols : 1));
}

export function fitsSea(sea: Sea, berth: Berth, length: number): boolean {
  return isInSea(sea, berth) && (berth.upright ? berth.row + length <= sea.rows : berth.col + length <= sea.cols);
}

/** A berth with the squares that it covers. */
export interface Position extends Berth {
  readonly cells: readonly number[];
}

/** Every position of a ship in an empty sea, and for each square those that cross it. */
export interface Positions {
  readonly all: readonly Position[];
  readonly through: readonly (readonly Position[])[];
}

export const positionsOf: (sea: Sea, length: number) => Positions = memo((sea: Sea, length: number) => {
  const through = Array.from({ length: sea.rows * sea.cols }, (): Position[] => []);
  const all = through
    .flatMap((_, cell) => [false, true].map((upright) => ({ ...squareOf(sea, cell), upright })))
    .filter((berth) => fitsSea(sea, berth, length) && (length > 1 || !berth.upright))
    .map((berth) => ({ row: berth.row, col: berth.col, upright: berth.upright, cells: cellsOf(sea, berth, length) }));
  for (const position of all) for (const cell of position.cells) through[cell].push(position);
  return { all, through };
});

/** Why ships cannot lie like this, if they cannot. They may touch. */
export function layoutProblem(sea: Sea, ships: readonly Berth[]): string | undefined {
  if (ships.length !== sea.fleet.length) return `The fleet has ${sea.fleet.length} ships, not ${ships.length}.`;
  const owners = new Map<number, number>();
  for (const [ship, berth] of ships.entries()) {
    if (!fitsSea(sea, berth, sea.fleet[ship])) return `The ${shipName(sea, ship)} would stick out of the sea.`;
    for (const cell of cellsOf(sea, berth, sea.fleet[ship])) {
      const other = owners.get(cell);
      if (other !== undefined)
        return `The ${shipName(sea, other)} and the ${shipName(sea, ship)} would overlap at ${cellName(sea, cell)}.`;
      owners.set(cell, ship);
    }
  }
  return undefined;
}

/** Why a fleet is too much for its sea, if it is. */
export function fleetProblem({ rows, cols, fleet }: Sea): string | undefined {
  const longest = Math.max(...fleet);
  const total = fleet.reduce((sum, length) => sum + length, 0);
  const room = Math.floor((rows * cols) / 2);
  if (longest > Math.max(rows, cols))
    return `a ship of ${longest} cannot be placed in ${aSizeOf(rows, cols)} sea, where the longest is ${Math.max(rows, cols)}. Shorten it, or enlarge the sea.`;
  if (total > room)
    return `this fleet covers ${total} squares, and ${aSizeOf(rows, cols)} sea takes at most ${room}, half of its own. Remove a ship, or enlarge the sea.`;
  return undefined;
}

const fairTries = 2000;

/**
 * Every legal layout is equally likely, because a clash starts the whole fleet again. A fleet so
 * crowded that this keeps failing is placed ship by ship, each among the positions still free.
 */
export function randomLayout(sea: Sea, random: Random): Berth[] {
  for (let attempt = 0; attempt < 2 * fairTries; attempt++) {
    const taken = new Set<number>();
    const isFree = ({ cells }: Position): boolean => cells.every((cell) => !taken.has(cell));
    const ships: Berth[] = [];
    for (const length of sea.fleet) {
      const { all } = positionsOf(sea, length);
      const position: Position | undefined = random.pick(attempt < fairTries ? all : all.filter(isFree));
      if (!position || !isFree(position)) break;
      for (const cell of position.cells) taken.add(cell);
      ships.push({ row: position.row, col: position.col, upright: position.upright });
    }
    if (ships.length === sea.fleet.length) return ships;
  }
  throw new InputError('this fleet cannot be placed. Remove a ship, or enlarge the sea.');
}
