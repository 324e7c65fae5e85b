import type { Dictionary } from '../../dictionary/dictionary.ts';
import { checkStorable } from '../../dictionary/word-list.ts';
import {
  apply,
  deal,
  isOver,
  rackOf,
  type ScrabbleAction,
  type ScrabbleSetup,
  type ScrabbleState,
  start,
} from './play.ts';
import { blank } from './tiles.ts';

/**
 * A game carried on with another word list, or undefined if the list changes nothing. Finished racks stay as they were.
 * The others keep their tiles unless those make no word, and the rack in play keeps its words that are still listed.
 */
export function relist(
  game: ScrabbleState,
  dictionary: Dictionary,
): { setup: ScrabbleSetup; actions: ScrabbleAction[] } | undefined {
  if (isOver(game)) return undefined;
  const finished = game.tried.length - Number(!game.isRevealed);
  const racks = game.setup.racks.map((old, index) => {
    if (index < finished) return old;
    const rack = rackOf(old.tiles, dictionary);
    checkStorable(rack.words);
    return rack.words.length > 0
      ? rack
      : deal({ racks: 1, blanks: old.tiles.includes(blank) }, old.tiles, dictionary).racks[0];
  });
  if (JSON.stringify(racks) === JSON.stringify(game.setup.racks)) return undefined;
  const setup = { racks, ownList: true };
  const wanted = game.tried.flatMap((words, index): ScrabbleAction[] => [
    ...(index > 0 ? [{ type: 'next' } as const] : []),
    ...words.map((word) => ({ type: 'word', word }) as const),
    ...(index < finished ? [{ type: 'reveal' } as const] : []),
  ]);
  let state = start(setup);
  const actions = wanted.filter((action) => {
    const result = apply(state, action);
    if (result.ok) state = result.state;
    return result.ok;
  });
  return { setup, actions };
}
