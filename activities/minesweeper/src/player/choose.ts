import { chooseGuess } from './guess.ts';
import { Logic } from '../rules/logic.ts';
import { analyse, safeCells } from './odds.ts';
import { covered, type Position } from '../rules/position.ts';

/**
 * The cells that the computer opens next: some that are proved safe, or else one guess. Empty once the board is cleared.
 *
 *     chooseCells({ rows: 2, cols: 3, mines: 1, cells: [1, -1, -1, 1, -1, -1] }); // [2, 5]
 */
export function chooseCells(position: Position): number[] {
  // A corner is the likeliest cell to have no mine around it.
  if (position.cells.every((number) => number === covered)) return [0];
  const logic = new Logic(position).useSingles();
  if (logic.provedSafe.length > 0) return logic.provedSafe;
  const analysis = analyse(position, logic);
  const proved = safeCells(analysis);
  if (proved.length > 0 || analysis.unsure.length === analysis.mines) return proved;
  return [chooseGuess(analysis).cell];
}
