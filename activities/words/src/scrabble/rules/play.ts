import { InputError, memo } from '@tortile/core';
import {
  accept,
  countOf,
  createRandom,
  type Random,
  listOf,
  refuse,
  type Result,
  type Status,
  wholeSchema,
} from '@tortile/engine/rules';
import * as v from 'valibot';
import type { Dictionary } from '../../dictionary/dictionary.ts';
import { isCommon, isHidden, masked, scoringLists } from '../../dictionary/offensive.ts';
import { checkStorable, wordListSchema, wordSchema } from '../../dictionary/word-list.ts';
import { rankWords } from './solve.ts';
import { blank, countTiles, drawTiles, type ScrabblePlay, playOf, usualScores } from './tiles.ts';

/** What the player chooses. */
export interface ScrabbleOptions {
  readonly racks: number;
  /** Whether each rack has a blank. */
  readonly blanks: boolean;
}

/** A rack's words are stored with it, so that a saved game needs no list and outlives any change to one. */
export interface Rack {
  readonly tiles: string;
  /** The best first; of equals, the common ones first. */
  readonly words: readonly string[];
  /** Marks a rack from the bundled list, in a game that has racks from another list too. */
  readonly isBundled?: boolean;
}

/** The racks as they were dealt. */
export interface ScrabbleSetup {
  readonly racks: readonly Rack[];
  /** Whether they were dealt from a list other than the bundled one. Such a game sets no record. */
  readonly ownList?: boolean;
}

/** How a game stands. It holds the answers, and `observe` hides none of them. */
export interface ScrabbleState {
  readonly setup: ScrabbleSetup;
  /** The words tried on each rack so far. The last list is for the rack in play. */
  readonly tried: readonly (readonly string[])[];
  /** Whether that rack is finished, and its words are on show. */
  readonly isRevealed: boolean;
}

/** A word tried, a rack given up, or the next rack. */
export type ScrabbleAction = { readonly type: 'word'; readonly word: string } | { readonly type: 'reveal' | 'next' };

export const rackSize = 7;
const mostRacks = 20;

/** A rack's words with their scores, the best first. */
export const playsOf: (rack: Rack) => ScrabblePlay[] = memo(({ tiles, words }) => {
  const counts = countTiles(tiles);
  return words.flatMap((word) => playOf(word, counts, usualScores) ?? []).sort((a, b) => b.score - a.score);
});

const rackSchema = v.pipe(
  v.object({
    tiles: v.pipe(v.string(), v.regex(/^[a-z?]{7}$/)),
    words: wordListSchema,
    isBundled: v.optional(v.boolean()),
  }),
  v.check((rack) => playsOf(rack).length > 0, 'a rack must make at least one of its words'),
);

export const schemas = {
  options: v.object({
    racks: v.optional(wholeSchema(1, mostRacks), 5),
    blanks: v.optional(v.boolean(), false),
  }),
  setup: v.object({
    racks: v.pipe(v.array(rackSchema), v.minLength(1), v.maxLength(mostRacks)),
    ownList: v.optional(v.boolean()),
  }),
  action: v.variant('type', [
    v.object({ type: v.literal('word'), word: wordSchema }),
    v.object({ type: v.picklist(['reveal', 'next']) }),
  ]),
  savedUi: v.object({
    laid: v.pipe(
      v.array(v.object({ tile: wholeSchema(0, rackSize - 1), letter: v.pipe(v.string(), v.regex(/^[a-z]$/)) })),
      v.maxLength(rackSize),
    ),
    shuffles: wholeSchema(0, 1e6),
  }),
};

/** Some tiles with every word that they make. */
export function rackOf(tiles: string, dictionary: Dictionary): Rack {
  const rarity = ({ word }: ScrabblePlay): number => Number(!isCommon(word, dictionary));
  const plays = scoringLists(dictionary)
    .flatMap((list) => rankWords(tiles, list))
    .sort((a, b) => b.score - a.score || rarity(a) - rarity(b));
  return { tiles, words: plays.map(({ word }) => word) };
}

/** Whether a rack has a best word that can be shown. */
export function hasAnswer({ words: [best] }: Rack, dictionary: Dictionary): boolean {
  return best !== undefined && !isHidden(best, { ownList: !dictionary.isBundled });
}

/** A short list, such as a week's spellings, may fit no rack from the bag. This one holds the letters of one of its words. */
function rackAroundWord(dictionary: Dictionary, hasBlank: boolean, random: Random): Rack | undefined {
  const word: string | undefined = random.pick(dictionary.words.filter(({ length }) => length <= rackSize));
  if (word === undefined) return undefined;
  const letters = (word + drawTiles(rackSize, random)).slice(0, rackSize - Number(hasBlank));
  return rackOf(random.shuffle([...letters]).join('') + (hasBlank ? blank : ''), dictionary);
}

const mostDraws = 200;

/** Draws until a rack's best score can be had with a common word of five letters or more, so that it is fair to ask for. */
export function deal({ racks, blanks }: ScrabbleOptions, seed: string, dictionary: Dictionary): ScrabbleSetup {
  const random = createRandom(seed);
  const drawRack = (): Rack => {
    let rack: Rack | undefined;
    for (let draws = 0; draws < mostDraws; draws++) {
      const drawn = rackOf(drawTiles(rackSize - Number(blanks), random) + (blanks ? blank : ''), dictionary);
      if (!hasAnswer(drawn, dictionary)) continue;
      rack = drawn;
      const [best] = rack.words;
      if (isCommon(best, dictionary) && best.length >= 5) break;
    }
    rack ??= rackAroundWord(dictionary, blanks, random);
    if (!rack) throw new InputError('this dictionary has too few short words to fill a rack. Use a larger one.');
    checkStorable(rack.words);
    return rack;
  };
  return { racks: Array.from({ length: racks }, drawRack), ...(!dictionary.isBundled && { ownList: true }) };
}

export function start(setup: ScrabbleSetup): ScrabbleState {
  return { setup, tried: [[]], isRevealed: false };
}

/** How one rack stands. */
export interface Round {
  readonly rack: Rack;
  /** Whether its words are from a person's own list. */
  readonly ownList: boolean;
  /** The best play, which a rack from an early save may have to hide. */
  readonly top: ScrabblePlay;
  /** The plays that can be shown, and the player's plays, the best first. */
  readonly listed: readonly ScrabblePlay[];
  readonly mine: readonly ScrabblePlay[];
  readonly score: number;
}

export function roundOf({ setup, tried }: ScrabbleState, index: number = tried.length - 1): Round {
  const rack = setup.racks[index];
  const plays = playsOf(rack);
  const mine = plays.filter(({ word }) => tried[index].includes(word));
  const ownList = Boolean(setup.ownList && !rack.isBundled);
  const listed = plays.filter(({ word }) => !isHidden(word, { ownList }));
  return { rack, ownList, top: plays[0], listed, mine, score: mine[0]?.score ?? 0 };
}

export const isOver = ({ setup, tried, isRevealed }: ScrabbleState): boolean =>
  isRevealed && tried.length === setup.racks.length;

export function apply(game: ScrabbleState, action: ScrabbleAction): Result<ScrabbleState> {
  const { tried, isRevealed } = game;
  if (isOver(game)) return refuse('The game is over.');
  if (action.type === 'next')
    return isRevealed
      ? accept({ ...game, tried: [...tried, []], isRevealed: false })
      : refuse('Finish this rack first.');
  if (isRevealed) return refuse('This rack is finished. Go on to the next.');
  if (action.type !== 'word') return accept({ ...game, isRevealed: true });
  const { word } = action;
  const round = roundOf(game);
  const { rack, top } = round;
  const shown = masked(word, round).toUpperCase();
  const play = playOf(word, countTiles(rack.tiles), usualScores);
  const sofar = tried[tried.length - 1];
  if (!play) return refuse(`These tiles do not make ${shown}.`);
  if (!rack.words.includes(word)) return refuse(`${shown} is not in the word list.`);
  if (sofar.includes(word)) return refuse(`You already have ${shown}.`);
  const isBest = play.score === top.score;
  return accept({ ...game, tried: tried.with(-1, [...sofar, word]), isRevealed: isBest }, isBest ? 'best' : 'word');
}

/** The player's points so far, and the most that the racks so far could give. */
export function totalsOf(game: ScrabbleState): { score: number; most: number } {
  const rounds = game.tried.map((_, index) => roundOf(game, index));
  return {
    score: rounds.reduce((sum, round) => sum + round.score, 0),
    most: rounds.reduce((sum, round) => sum + round.top.score, 0),
  };
}

function describeRound(game: ScrabbleState): string {
  const round = roundOf(game);
  const { top, listed, mine, score } = round;
  const nameOf = ({ word }: ScrabblePlay): string => masked(word, round).toUpperCase();
  if (mine.length > 0 && score === top.score) return `${nameOf(mine[0])} for ${score} is the best there is!`;
  if (game.isRevealed) {
    const best = listed.filter((play) => play.score === top.score).slice(0, 3);
    return `The best was ${best.length > 0 ? listOf(best.map(nameOf), 'or') : 'a crude word'}, for ${top.score}.`;
  }
  const last = mine.find(({ word }) => word === game.tried.at(-1)?.at(-1));
  return last
    ? `${nameOf(last)} scores ${last.score}. The best word scores ${top.score}.`
    : `Find the word that scores ${top.score}.`;
}

export function status(game: ScrabbleState): Status {
  const { score, most } = totalsOf(game);
  const { racks, ownList } = game.setup;
  const level = `${countOf(racks.length, 'rack')}${racks[0].tiles.includes(blank) ? ' with blanks' : ''}${ownList ? ', own list' : ''}`;
  if (!isOver(game)) return { turn: 0, score, level, message: describeRound(game) };
  const share = most > 0 ? Math.floor((100 * score) / most) : 0;
  return {
    turn: 0,
    score,
    level,
    ending: score === most ? 'won' : 'finished',
    message: `${describeRound(game)} In all you scored ${score} of ${most}.`,
    ...(!ownList && { achievement: { value: share, better: 'higher', text: `${share}% of the best` } }),
  };
}
