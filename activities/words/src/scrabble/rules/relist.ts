import type { Dictionary } from '../../dictionary/dictionary.ts';
import { checkStorable } from '../../dictionary/word-list.ts';
import {
  apply,
  deal,
  hasAnswer,
  isOver,
  type Rack,
  rackOf,
  roundOf,
  type ScrabbleAction,
  type ScrabbleSetup,
  type ScrabbleState,
  start,
} from './play.ts';
import { blank } from './tiles.ts';

const haveSameWords = (a: Rack, b: Rack): boolean => a.words.toSorted().join() === b.words.toSorted().join();

/**
 * A game carried on with another word list, or undefined if the list changes nothing. Finished racks stay as they were.
 * The others keep their tiles unless those make no word, and the rack in play keeps its words that are still listed.
 * It is a game on an own list for as long as any rack is from one.
 */
export function relist(
  game: ScrabbleState,
  dictionary: Dictionary,
): { setup: ScrabbleSetup; actions: ScrabbleAction[] } | undefined {
  if (isOver(game)) return undefined;
  const finished = game.tried.length - Number(!game.isRevealed);
  const listed = game.setup.racks.map((old, index) => {
    const rack = rackOf(old.tiles, dictionary);
    checkStorable(rack.words);
    if (index < finished) {
      const isBundled = !roundOf(game, index).ownList || (dictionary.isBundled && haveSameWords(old, rack));
      return { rack: old, isBundled };
    }
    const fresh = (): Rack => deal({ racks: 1, blanks: old.tiles.includes(blank) }, old.tiles, dictionary).racks[0];
    return { rack: hasAnswer(rack, dictionary) ? rack : fresh(), isBundled: dictionary.isBundled };
  });
  const ownList = listed.some(({ isBundled }) => !isBundled);
  const racks = listed.map(({ rack: { tiles, words }, isBundled }) => ({
    tiles,
    words,
    ...(ownList && isBundled && { isBundled }),
  }));
  const isSame = racks.every((rack, index) => haveSameWords(rack, game.setup.racks[index]));
  if (isSame && ownList === Boolean(game.setup.ownList)) return undefined;
  const setup = { racks, ...(ownList && { ownList }) };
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
