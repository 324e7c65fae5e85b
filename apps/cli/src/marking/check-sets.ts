import type { CheckSets } from '@tortile/marking';
import { loadGame } from '../arena/games.ts';
import { arenas } from '../catalogue.ts';

/** Each activity that offers checks. One loads only when an assignment uses it. */
export const checkSets: CheckSets = {
  jigsaw: async () => (await import('@tortile/jigsaw/marking')).jigsawChecks,
  player: async () =>
    (await import('@tortile/marking/arena')).playerChecks(
      Object.fromEntries(arenas.map((name) => [name, async () => (await loadGame(name)).contest])),
    ),
  tetris: async () => (await import('@tortile/tetris/marking')).tetrisChecks,
  timeline: async () => (await import('@tortile/timeline/marking')).timelineChecks,
  tortoise: async () => (await import('@tortile/tortoise/marking')).tortoiseChecks,
  words: async () => (await import('@tortile/words/marking')).wordsChecks,
};
