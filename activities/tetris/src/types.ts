import type { Point } from '@tortile/core';
import type { Placement, Slide, TetrisAction } from './rules/actions.ts';
import type { Game, TetrisSeen } from './rules/state.ts';
import type { Handling } from './handling.ts';
import type { TetrisOptions, TetrisSetup } from './rules/setup.ts';

/** A thumb on the screen. */
export interface Gesture {
  /** The piece that it steers, by how many had locked before it. */
  readonly placed: number;
  /** When it came down. */
  readonly began?: number;
  /** Where the thumb was when the piece last moved. */
  readonly anchor: Point;
  /** Its recent places, to tell a flick from a drag. */
  readonly trail: readonly (Point & { readonly time: number })[];
}

/** The state of the screen, which undo and saves leave out. */
export interface TetrisUi {
  readonly handling: Handling;
  /** The slide that each key now down began, by the key's code: its name can change while it is held. */
  readonly down: Readonly<Record<string, Slide>>;
  readonly gesture?: Gesture;
  /** Whether the thumb that lifted last had rested on the screen, which is not a tap. */
  readonly hasRested?: boolean;
  /** A hint stays on show while the player steers that piece towards it. */
  readonly aim?: { readonly placed: number; readonly kind: number; readonly placement: Placement };
}

/** The types of Falling Blocks. */
export interface TetrisParts {
  options: TetrisOptions;
  setup: TetrisSetup;
  state: Game;
  action: TetrisAction;
  seen: TetrisSeen;
  ui: TetrisUi;
}
