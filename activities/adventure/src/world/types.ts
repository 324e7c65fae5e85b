import type { Verb } from './verbs.ts';

export type Direction = 'north' | 'south' | 'east' | 'west' | 'up' | 'down';

/** Words for the player. `[lit?this|that]` is "this" once the puzzle `lit` is solved, and "that" until then. */
export type Prose = string;

/**
 * What something is called, as "iron key/door key/latchkey". The first is how the game names it. In each the last
 * word is a noun, and the others are adjectives.
 */
export type Names = string;

/**
 * What is said to a verb that changes nothing. A key may list several verbs, as "push pull". The reply ">up" or
 * ">open" does that instead.
 */
export type Replies = Readonly<Record<string, Prose>>;

export interface Room {
  readonly id: string;
  readonly title: string;
  readonly names: Names;
  /** Its column and row on the map. */
  readonly at: readonly [number, number];
  readonly ground: 'outdoors' | 'indoors' | 'sea bed';
  readonly dark?: boolean;
  readonly text: Prose;
  readonly exits: Readonly<Partial<Record<Direction, string>>>;
  /** Other words for those exits. */
  readonly also?: Readonly<Partial<Record<Direction | 'in' | 'out', Direction>>>;
  /** Things that are only to be looked at, by their names. */
  readonly scenery: Readonly<Record<Names, Prose | readonly [Prose, Replies]>>;
  readonly listen?: Prose;
  readonly smell?: Prose;
}

export interface Thing {
  readonly id: string;
  readonly names: Names;
  /** Its article, if that is not "a" or "an". A name that takes none has "". */
  readonly article?: string;
  /** The room or the thing where it starts. A door is in two rooms. */
  readonly at: string | readonly string[];
  readonly text: Prose;
  /** Its sentence in a room's description, until it is moved. */
  readonly here?: Prose;
  readonly size?: 'small' | 'large';
  /** It cannot be taken until a puzzle is solved. */
  readonly stuck?: { readonly until: string; readonly text: Prose };
  readonly holds?: 'in' | 'on';
  readonly hasLid?: boolean;
  /** The only thing that fits in it. */
  readonly only?: string;
  /** The puzzle that opens it, if it is a door. */
  readonly openedBy?: string;
  /** The puzzle after which it gives light. */
  readonly litBy?: string;
  readonly replies?: Replies;
  readonly character?: Character;
}

export interface Character {
  readonly pronoun: 'her' | 'him';
  /** What is said on each subject. A key lists the words that raise it, and the first that matches is used. */
  readonly topics: Readonly<Record<string, Prose>>;
  readonly otherwise: Prose;
  /** It says only this until a puzzle is solved. */
  readonly silent?: { readonly until: string; readonly text: Prose };
}

export interface Puzzle {
  readonly id: string;
  readonly points: number;
  /** The ways to solve it: any of some verbs, a thing, and perhaps a second thing. The first is the plainest. */
  readonly ways: readonly (readonly [verbs: readonly Verb[], first: string, second?: string])[];
  /** What must be in hand. */
  readonly tool?: string;
  /** What must be inside the tool, and what is said if it is not. */
  readonly filling?: readonly [thing: string, otherwise: Prose];
  /** The puzzles that must be solved first, each with what is said if it is not. */
  readonly after?: Readonly<Record<string, Prose>>;
  /** Whether the tool is gone afterwards, or stays there for good. Otherwise the player keeps it. */
  readonly toolEnds?: 'gone' | 'there';
  /** What the player is handed. */
  readonly reward?: string;
  readonly text: Prose;
  /** The rooms where a player comes upon it. Until one has been visited, no hint speaks of it. */
  readonly metIn: readonly string[];
  /** The puzzles that stand between the player and its answer. */
  readonly needs?: readonly string[];
  /** From a nudge to the answer. */
  readonly hints: readonly [string, string, string];
}
