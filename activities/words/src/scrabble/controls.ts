import { createRandom } from '@tortile/engine/rules';
import type { Frame, Input, Intent } from '@tortile/engine/view';
import { nameOf, suffixOf, typedAfter } from '../keys.ts';
import { pageAfter } from '../view/chips.ts';
import { type ScrabbleState, isOver, rackSize, roundOf } from './rules/play.ts';
import { blank } from './rules/tiles.ts';
import type { Laid, ScrabbleParts, ScrabbleUi } from './types.ts';

export const emptyUi: ScrabbleUi = { laid: [], shuffles: 0, page: 0 };

export const wordOf = (laid: readonly Laid[]): string => laid.map(({ letter }) => letter).join('');

/** Once a rack is finished, the word that is laid out: the one pressed, or else the best. */
export function shownWord(game: ScrabbleState, ui: ScrabbleUi): string | undefined {
  if (!game.isRevealed) return undefined;
  const { listed, mine } = roundOf(game);
  const best = listed.filter(({ score }) => score === listed[0].score);
  return ui.shown ?? (best.find((play) => mine.includes(play)) ?? best.at(0))?.word;
}

/** The word whose meaning is wanted: the one laid out, or else the last that was played, unless it is hidden. */
export function wordToDefine(game: ScrabbleState, ui: ScrabbleUi): string | undefined {
  const last = game.tried.at(-1)?.at(-1);
  return shownWord(game, ui) ?? roundOf(game).listed.find(({ word }) => word === last)?.word;
}

/** Adds a letter from its own tile, or else from a blank. Undefined if neither is left. */
export function layLetter(tiles: string, laid: readonly Laid[] | undefined, letter: string): Laid[] | undefined {
  const spare = (face: string): number =>
    [...tiles].findIndex((own, i) => own === face && !laid?.some(({ tile }) => tile === i));
  const tile = spare(letter) >= 0 ? spare(letter) : spare(blank);
  return laid && tile >= 0 ? [...laid, { tile, letter }] : undefined;
}

/** The tiles of the rack from left to right. */
export function orderOf(tiles: string, shuffles: number): number[] {
  const order = [...Array(tiles.length).keys()];
  return shuffles === 0 ? order : createRandom(`${tiles}/${shuffles}`).shuffle(order);
}

function edit(tiles: string, ui: ScrabbleUi, input: Input): Intent<ScrabbleParts> | undefined {
  const name = nameOf(input);
  const withLaid = (laid: readonly Laid[]): Intent<ScrabbleParts> => ({ ui: { ...ui, laid, choosing: undefined } });
  if (name === 'clear') return withLaid([]);
  if (name === 'shuffle') return { ui: { ...ui, shuffles: ui.shuffles + 1 } };
  const slot = suffixOf(name, 'slot');
  if (slot) return withLaid(ui.laid.toSpliced(Number(slot), 1));
  const tile = Number(suffixOf(name, 'tile'));
  if (ui.laid.some((laid) => laid.tile === tile)) return withLaid(ui.laid.filter((laid) => laid.tile !== tile));
  if (tiles[tile] === blank)
    return { ui: { ...ui, choosing: ui.choosing === tile ? undefined : tile }, cursor: 'letter-a' };
  if (tiles[tile]) return withLaid([...ui.laid, { tile, letter: tiles[tile] }]);
  const typed = typedAfter(wordOf(ui.laid), input, rackSize + 1);
  if (typed !== undefined && typed.length <= ui.laid.length) return withLaid(ui.laid.slice(0, typed.length));
  const letter = suffixOf(name, 'letter') ?? typed?.at(-1);
  if (!letter) return undefined;
  if (ui.choosing !== undefined)
    return { ...withLaid([...ui.laid, { tile: ui.choosing, letter }]), cursor: `tile-${ui.choosing}` };
  const laid = layLetter(tiles, ui.laid, letter);
  return laid ? withLaid(laid) : { say: `There is no ${letter.toUpperCase()} left in the rack.` };
}

/** Ranking the rack in play, in any order, gives its answer away. */
function isRackInPlay(game: ScrabbleState, tiles: string): boolean {
  const sorted = (letters: string): string => [...letters].sort().join('');
  return !game.isRevealed && sorted(tiles) === sorted(roundOf(game).rack.tiles);
}

export function control(
  game: ScrabbleState,
  input: Input,
  { ui, cursor }: Frame<ScrabbleParts>,
): Intent<ScrabbleParts> | undefined {
  if (input.type === 'command' && input.name === 'rank') return { helped: isRackInPlay(game, `${input.value}`) };
  const name = nameOf(input);
  const page = pageAfter(ui.page, name);
  if (page !== undefined) return { ui: { ...ui, page } };
  const isEnter = input.type === 'key' && input.key === 'Enter' && !input.repeat;
  const fresh = { ...emptyUi, shuffles: ui.shuffles };
  if (game.isRevealed) {
    const shown = suffixOf(name, 'word');
    if (shown) return { ui: { ...ui, shown } };
    const goesOn = name === 'enter' || (isEnter && (cursor ?? 'enter') === 'enter');
    return goesOn && !isOver(game) ? { ui: emptyUi, action: { type: 'next' }, cursor: 'enter' } : undefined;
  }
  if (name === 'reveal') return { ui: fresh, action: { type: 'reveal' }, cursor: 'enter' };
  // Typing moves the cursor to the Enter button, so the Enter key enters a typed word but still presses a tile.
  if (name === 'enter' || (isEnter && (cursor ?? 'enter') === 'enter')) {
    return ui.laid.length > 0 ? { ui: fresh, action: { type: 'word', word: wordOf(ui.laid) }, cursor: 'enter' } : {};
  }
  const intent = edit(roundOf(game).rack.tiles, ui, input);
  return intent && input.type === 'key' ? { ...intent, cursor: 'enter' } : intent;
}
