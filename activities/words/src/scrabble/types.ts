import type { ScrabbleAction, ScrabbleOptions, ScrabbleSetup, ScrabbleState } from './rules/play.ts';

/** A tile in the word being made: its place in the rack, and the letter that it stands for. */
export interface Laid {
  readonly tile: number;
  readonly letter: string;
}

export interface ScrabbleUi {
  readonly laid: readonly Laid[];
  /** How many times the rack has been shuffled. */
  readonly shuffles: number;
  /** The blank whose letter is being chosen. */
  readonly choosing?: number;
  readonly page: number;
  /** The word that is laid out, once a rack is finished. */
  readonly shown?: string;
}

/** The types of the best-word game. */
export interface ScrabbleParts {
  options: ScrabbleOptions;
  setup: ScrabbleSetup;
  state: ScrabbleState;
  action: ScrabbleAction;
  seen: ScrabbleState;
  ui: ScrabbleUi;
}
