import type { Parts } from '@tortile/engine';
import type { GameHostOptions } from '@tortile/host';

/** The options of a new game, as its form edits them. */
export type Draft<Options> = { -readonly [Key in keyof Options]: Options[Key] };

/** Sets some fields of a draft. A form in a component of its own needs it, as Svelte props are not to be mutated. */
export type ChangeDraft<Options> = (fields: Partial<Options>) => void;

/** How a page runs its game. Everything is optional. */
export interface GameOptions<P extends Parts> extends Pick<
  GameHostOptions<P>,
  'worker' | 'startUi' | 'computerDelay' | 'undo' | 'startsPaused'
> {
  /** The seed for some options, as for a daily game, of which only the first try sets a record. */
  seed?(options: P['options']): string | undefined;
  /** Adds what only this device knows, such as the shape of its screen, to every deal. It is never remembered. */
  complete?(options: P['options']): P['options'];
  /** The options to offer next time, without any that are too big to remember. */
  remember?(options: P['options']): unknown;
  /** Hears of each move as it is played, for sound. */
  onMove?(events: readonly string[], action: P['action']): void;
}
