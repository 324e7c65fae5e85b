import type { Point } from '@tortile/core';
import type { Advice } from '@tortile/engine/rules';
import type { Camera } from '@tortile/engine/view';
import type { Berth } from './rules/fleet.ts';
import type { Battle, BattleshipSeen } from './rules/play.ts';
import type { BattleshipAction, BattleshipOptions, BattleshipSetup } from './rules/setup.ts';

/** A ship that has been picked up, and where it hovers. */
export interface Lifted {
  readonly ship: number;
  readonly berth: Berth;
}

/** The state of the screen, which undo and saves leave out. */
export interface BattleshipUi {
  readonly lifted?: Lifted;
  /** Whether the computer's last shot is shown with its heat map. The command `overlay` switches it. */
  readonly overlay: boolean;
  /** On a narrow screen, whether the player's own sea is the large one. */
  readonly swapped: boolean;
  /** Between two people, the seat that has lifted the cover from its own fleet. */
  readonly uncovered?: number;
  /** How each large sea is zoomed, by its owner. A camera is measured in squares, and its zoom is a square's side in pixels. */
  readonly cameras?: readonly (Camera | null)[];
  /** The hint that a camera has already been to. */
  readonly visitedHint?: Advice<BattleshipAction>;
  /** While a sea is dragged, where the pointer last was. */
  readonly grip?: Point;
}

/** The types of Battleship. */
export interface BattleshipParts {
  options: BattleshipOptions;
  setup: BattleshipSetup;
  state: Battle;
  action: BattleshipAction;
  seen: BattleshipSeen;
  ui: BattleshipUi;
}
