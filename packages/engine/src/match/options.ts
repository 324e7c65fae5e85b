import type { Frame, Parts, Status, Surface } from '../activity.ts';
import type { PlayedDeals } from './ranking.ts';
import type { TaskRunner } from './tasks.ts';
import type { Timer } from './timer.ts';

/** The part of a frame that the screen knows, and the game does not. */
export type Screen<P extends Parts> = Surface & Partial<Pick<Frame<P>, 'cursor' | 'hover' | 'previous' | 'progress'>>;

/** How a `Match` runs. Everything is optional. */
export interface MatchOptions<P extends Parts> {
  /** Real time unless given. */
  readonly timer?: Timer;
  /** Where dealing and thinking happen; on this thread unless given. */
  readonly runner?: TaskRunner;
  /** Seeds each deal, hint and move of the computer; at random unless given. */
  newSeed?(): string;
  /** The screen that inputs are made on; 1000×700 and light unless given. */
  screen?(): Screen<P>;
  /** Adds the person's settings to a new game's `ui`. */
  startUi?(ui: P['ui']): P['ui'];
  /** What `Match.preferences` gave on an earlier visit. */
  readonly preferences?: unknown;
  /** The least time, in milliseconds, that the computer takes over a move; 500 unless given. */
  computerDelay?(seen: P['seen']): number;
  /** Set to false where undo makes no sense. */
  readonly undo?: boolean;
  /** Whether a real-time game waits for the player before its clock starts; true unless given. */
  readonly startsPaused?: boolean;
  /** A second try at a deal sets no record. Unless given, only this match's own deals are known. */
  readonly playedDeals?: PlayedDeals;
}

/** Who made a move. */
export type Mover = 'person' | 'computer' | 'clock';

/** What a `Match` tells its listeners. */
export interface MatchEvents<P extends Parts> {
  /** Something on show has changed. */
  change: [];
  /** `save()` has changed. `view()` can change with any `change`. */
  save: [];
  /** A move was played. */
  move: [move: { readonly action: P['action']; readonly by: Mover; readonly events: readonly string[] }];
  /** The game or its replay went on by one move, from what was seen before. After a jump, that is undefined. */
  step: [previous: P['seen'] | undefined];
  /** A move ended the game. A ranked result may be a record. */
  end: [result: { readonly status: Status; readonly isRanked: boolean }];
  /** The game is about to pause, so held keys should come up. */
  pausing: [];
  /** An input moved the keyboard cursor. */
  cursor: [id: string];
  /** An input asked for another game. */
  restart: [];
  /** A hint, a review or the computer failed. With no listener, the error is thrown. */
  error: [error: unknown];
}
