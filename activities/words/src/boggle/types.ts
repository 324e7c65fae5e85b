import type { BoggleAction, BoggleOptions, BoggleSetup, BoggleState } from './rules/play.ts';

export interface BoggleUi {
  /** The dice that have been traced or tapped. */
  readonly path: readonly number[];
  /** Or the letters that have been typed. */
  readonly typed: string;
  /** The path of a finger or mouse that is down. With two dice or more it is a word when it lifts. */
  readonly stroke?: readonly number[];
  readonly page: number;
  /** The word whose path shows, once the game is over. */
  readonly shown?: string;
}

/** The types of Boggle. */
export interface BoggleParts {
  options: BoggleOptions;
  setup: BoggleSetup;
  state: BoggleState;
  action: BoggleAction;
  seen: BoggleState;
  ui: BoggleUi;
}
