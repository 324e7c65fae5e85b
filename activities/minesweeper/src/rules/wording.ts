import type { Board } from './position.ts';

export const placeOf = ({ cols }: Board, cell: number): string =>
  `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;

/** Whole per cent, with 0 and 100 kept for certainties. */
export function wholePercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

export const percentText = (chance: number, exact: boolean = true): string =>
  `${exact ? '' : 'about '}${wholePercent(chance)}%`;
