import { InputError } from '@tortile/core';
import { createRandom, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { type Card, cardsSchema, type Deck, timelineLimits, wordsSchema } from '../cards/card.ts';
import { worldDeck } from '../cards/world.ts';
import { starterCards } from '../cards/starter.ts';
import { type Topic, topicIds, topics } from '../cards/topics.ts';
import { difficulties, draw, type TimelineDifficulty } from './draw.ts';

const modes = ['solo', 'daily', 'party', 'classic'] as const;

/** Alone with three lives; the day's cards; two to four players; or the course's rules. */
export type TimelineMode = (typeof modes)[number];

/** What is chosen before a game. */
export interface TimelineOptions {
  readonly mode: TimelineMode;
  readonly difficulty: TimelineDifficulty;
  /** Empty means every topic. */
  readonly topics: readonly Topic[];
  /** In a party. */
  readonly players: number;
  /** The date of a daily game, as YYYY-MM-DD. */
  readonly day?: string;
  /** Cards to play with, in place of the built-in ones. */
  readonly deck?: Deck;
  /** The cards that the player has met, as `withCardsMet` lists them. They are dealt last. */
  readonly met?: readonly string[];
}

/** The first card starts the timeline, and the rest follow in order. */
export interface TimelineSetup {
  readonly mode: TimelineMode;
  readonly name: string;
  readonly players: number;
  readonly cards: readonly Card[];
  /** The rest of a person's own deck, so that whoever has the game can deal another. */
  readonly own?: { readonly title: string; readonly undealt: readonly Card[] };
}

export const mostDealt = 101;
const mostInClassic = 24;
const dailyCards = 12;
const cardsPerPlayer = 10;

export const optionsSchema: v.GenericSchema<unknown, TimelineOptions> = v.object({
  mode: v.optional(v.picklist(modes), 'solo'),
  difficulty: v.optional(v.picklist(difficulties), 'medium'),
  topics: v.optional(v.array(v.picklist(topicIds)), []),
  players: v.optional(wholeSchema(2, 4), 2),
  day: v.optional(v.pipe(v.string(), v.isoDate('give the day as YYYY-MM-DD'))),
  deck: v.optional(v.object({ title: v.optional(wordsSchema, ''), cards: cardsSchema(timelineLimits.mostCards) })),
  met: v.optional(v.array(v.string())),
});

export const setupSchema: v.GenericSchema<unknown, TimelineSetup> = v.object({
  mode: v.picklist(modes),
  name: wordsSchema,
  players: wholeSchema(1, 4),
  cards: cardsSchema(mostDealt),
  own: v.optional(v.object({ title: wordsSchema, undealt: cardsSchema(timelineLimits.mostCards, 0) })),
});

function nameOf({ deck, topics: chosen }: TimelineOptions): string {
  if (deck) return deck.title.slice(0, 60) || 'Own deck';
  const picked = topicIds.filter((topic) => chosen.includes(topic));
  if (picked.length === 1) return topics[picked[0]].name;
  return picked.length % topicIds.length === 0 ? 'All topics' : `${picked.length} topics`;
}

function restOf(deck: Deck | undefined, cards: readonly Card[]): Pick<TimelineSetup, 'own'> {
  const dealt = new Set(cards);
  return deck ? { own: { title: deck.title, undealt: deck.cards.filter((card) => !dealt.has(card)) } } : {};
}

export function deal(options: TimelineOptions, seed: string): TimelineSetup {
  const { mode, difficulty, day, deck } = options;
  if (mode === 'daily') {
    if (!day) throw new InputError('a daily game needs its day. Give one as YYYY-MM-DD.');
    const random = createRandom(`timeline ${day}`);
    return { mode, name: day, players: 1, cards: draw(worldDeck, dailyCards + 1, 'medium', random) };
  }
  const random = createRandom(seed);
  if (mode === 'classic') {
    const cards = random.shuffle(deck?.cards ?? starterCards()).slice(0, mostInClassic);
    return { mode, name: deck ? `Classic, ${nameOf(options)}` : 'Classic', players: 1, cards, ...restOf(deck, cards) };
  }
  const wanted = ({ topic }: Card): boolean => options.topics.length === 0 || options.topics.includes(topic as Topic);
  const pool = deck?.cards ?? worldDeck.filter(wanted);
  const players = mode === 'party' ? options.players : 1;
  const rounds = Math.min(mode === 'party' ? cardsPerPlayer : mostDealt - 1, Math.floor((pool.length - 1) / players));
  if (rounds === 0)
    throw new InputError(`${players} players need at least ${players + 1} cards. Add some to the deck.`);
  const cards = draw(pool, rounds * players + 1, difficulty, random, options.met);
  return { mode, name: `${nameOf(options)}, ${difficulty}`, players, cards, ...restOf(deck, cards) };
}
