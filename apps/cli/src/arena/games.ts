import { InputError } from '@tortile/core';
import { type Arena, type ContestOptions, listOf, type MakeContest } from '@tortile/engine';
import { didYouMean, quote } from '@tortile/read';
import { arenas } from '../catalogue.ts';

/** What each file in arenas/ exports. */
export interface ArenaModule {
  /** Measures our player. It is a function where the board has a size. */
  readonly arena: Arena | ((board: ContestOptions) => Arena);
  /** Measures anyone's. */
  readonly contest: MakeContest;
}

/** Loads a game by the name that was typed. */
export async function loadGame(name: string): Promise<ArenaModule> {
  const game = name.toLowerCase();
  if (!arenas.includes(game))
    throw new InputError(
      `unknown game ${quote(name)}.${didYouMean(game, arenas) || ` Choose ${listOf(arenas, 'or')}.`}`,
    );
  return (await import(`../arenas/${game}.ts`)) as ArenaModule;
}
