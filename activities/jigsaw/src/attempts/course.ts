import { type Attempt, attemptPlaces, type PieceLetter } from './attempt.ts';

/** An attempt, and what its file calls it. */
export interface NamedAttempt {
  readonly name: string;
  readonly placements: Attempt;
}

/** A letter, a place (1 to 4 are the squares in reading order, and 5 is the box), and `x` if the piece is missing. */
const shorthand = [
  // Nothing
  [''],
  // One piece in the box
  ['A5', 'B5', 'C5', 'D5'],
  // One piece in a square
  ['A1', 'B4', 'C2', 'D3', 'A3', 'B1', 'C4', 'D2'],
  // All in the box
  ['A5 B5 C5 D5', 'D5 C5 B5 A5', 'C5 D5 A5 B5'],
  // Two or three pieces
  ['A2 B3', 'D4 C5', 'C4 A4', 'B5 D1 C5', 'C1 D2 A3', 'A5 D3 C2'],
  // Four pieces, some in the box
  ['A3 B2 C4 D5', 'D4 C5 B2 A1', 'C4 D1 A5 B5', 'D3 B5 C4 A2', 'C3 B5 A4 D2', 'C3 D5 A1 B2'],
  // Four pieces in four squares
  ['A3 B4 C1 D2', 'A2 B4 C1 D3'],
  // Missing pieces
  ['A3 B1x C4 D2', 'A4 B2 C3x D1', 'D2x A3x B1 C4', 'A2x B4 C1 D3x'],
];

function expand([piece, place, mark]: string): Attempt[number] {
  return { piece: piece as PieceLetter, place: attemptPlaces[Number(place) - 1], missing: mark === 'x' };
}

/** The attempt that a shorthand such as `A3 B1x` stands for. */
export function expandShorthand(entries: string): Attempt {
  return entries.split(' ').filter(Boolean).map(expand);
}

/** `attempt_00` to `attempt_33`: the data sets of the 2016 jigsaw assignment of IFB104, Queensland University of Technology. */
export const courseAttempts: readonly NamedAttempt[] = shorthand.flat().map((entries, index) => ({
  name: `attempt_${String(index).padStart(2, '0')}`,
  placements: expandShorthand(entries),
}));
