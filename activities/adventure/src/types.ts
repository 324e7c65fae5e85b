import type { Point } from '@tortile/core';
import type { Camera } from '@tortile/engine/view';
import type { AdventureAction } from './rules/action.ts';
import type { AdventureSeen } from './rules/observe.ts';
import type { State } from './rules/play.ts';

/** Where the player has dragged or zoomed the map to. It follows the player again once they leave `room`. */
export interface MapUi {
  readonly room: string;
  readonly camera: Camera;
  /** During a drag, where the pointer last was. */
  readonly grip?: Point;
}

/** Which story is told. */
export interface AdventureSetup {
  readonly story: 'slack-water';
}

/** The types of the game. */
export interface AdventureParts {
  options: object;
  setup: AdventureSetup;
  state: State;
  action: AdventureAction;
  seen: AdventureSeen;
  ui: MapUi | null;
}
