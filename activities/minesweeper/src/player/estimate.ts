import type { Constraint } from '../rules/logic.ts';

const rounds = 20;

/** An estimate is never shown as a certainty. */
const doubt = 0.01;

/** Fills in rough chances, by scaling the cells around each number in turn until they sum to what it needs. */
export function estimate(chances: number[], constraints: readonly Constraint[], unsure: number[], mines: number): void {
  for (const cell of unsure) chances[cell] = 0.5;
  const all = [{ cells: unsure, need: mines }, ...constraints];
  for (let round = 0; round < rounds; round++) {
    for (const { cells, need } of all) {
      let sum = 0;
      for (const cell of cells) sum += chances[cell];
      const up = need / sum;
      const down = (cells.length - need) / (cells.length - sum);
      for (const cell of cells) {
        const mined = chances[cell] * up;
        chances[cell] = Math.min(1 - doubt, Math.max(doubt, mined / (mined + (1 - chances[cell]) * down)));
      }
    }
  }
}
