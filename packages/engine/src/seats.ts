import * as v from 'valibot';

/** How well the computer plays. */
export type Strength = 'easy' | 'medium' | 'hard';

/** Who plays a game for two. Seat 0 starts. */
export interface Seating {
  /** The computer at some strength, or a second `person` at the same screen. */
  readonly opponent: Strength | 'person';
  /** Who starts against the computer. */
  readonly first: 'player' | 'computer';
}

/** The fields of a `Seating`, with their defaults, to spread into the schema of a game's options. */
export function seatingEntries(): {
  readonly [Key in keyof Seating]: v.OptionalSchema<v.GenericSchema<Seating[Key]>, Seating[Key]>;
} {
  return {
    opponent: v.optional(v.picklist(['easy', 'medium', 'hard', 'person']), 'medium'),
    first: v.optional(v.picklist(['player', 'computer']), 'player'),
  };
}

/** The seat that the computer plays, if it plays. */
export function computerSeat({ opponent, first }: Seating): number | undefined {
  return opponent === 'person' ? undefined : Number(first === 'player');
}

/** "You", "Computer" or, between two people, "Player 1" and "Player 2". */
export function seatName(seating: Seating, seat: number): string {
  if (seating.opponent === 'person') return `Player ${seat + 1}`;
  return seat === computerSeat(seating) ? 'Computer' : 'You';
}

/** The level of a game for two, for statistics: "Against the hard computer", or "Two players". */
export function seatingLevel({ opponent }: Pick<Seating, 'opponent'>): string {
  return opponent === 'person' ? 'Two players' : `Against the ${opponent} computer`;
}
