import type { Random } from '@tortile/engine/rules';
import type { Card } from '../cards/card.ts';
import { backgroundOf, currentWording } from '../cards/world.ts';

export const difficulties = ['easy', 'medium', 'hard'] as const;

/** How close each card's year is to those already laid. An easy game also starts with the famous events. */
export type TimelineDifficulty = (typeof difficulties)[number];

const candidateCount = 12;

/** A list of the built-in events that a player has met, with some more at its end. It suits the option `met`. */
export function withCardsMet(met: readonly string[], cards: readonly Pick<Card, 'event' | 'topic'>[]): string[] {
  const latest = new Set(cards.filter(backgroundOf).map(({ event }) => currentWording(event)));
  return [...met.map(currentWording).filter((event) => !latest.has(event)), ...latest];
}

/** The piles to use up in turn: new famous cards, other new cards, and then those met longest ago. */
function pilesOf(cards: readonly Card[], count: number, preferFamous: boolean, met: readonly string[]): Card[][] {
  const order = new Map(met.map((event, index) => [currentWording(event), index]));
  const ranked = cards.map((card) => ({ card, rank: order.get(card.event) ?? -1 }));
  const fresh = ranked.filter(({ rank }) => rank < 0).map(({ card }) => card);
  const stale = ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
  const isFirst = (card: Card): boolean => preferFamous && backgroundOf(card)?.isFamous === true;
  return [
    fresh.filter(isFirst),
    fresh.filter((card) => !isFirst(card)),
    stale.slice(0, Math.max(0, count - fresh.length)).map(({ card }) => card),
  ];
}

/**
 * Draws cards one by one. An easy game takes, of a few candidates, the one furthest from every year drawn so far,
 * and a hard game the nearest. A miss is laid in its place too, so the order can be settled before play.
 */
export function draw(
  cards: readonly Card[],
  count: number,
  difficulty: TimelineDifficulty,
  random: Random,
  met: readonly string[] = [],
): Card[] {
  const piles = pilesOf(cards, count, difficulty === 'easy', met).map((pile) => random.shuffle(pile));
  if (difficulty === 'medium') return piles.flat().slice(0, count);
  // Ten years are a long time lately and nothing in antiquity, so distance is measured against age.
  const horizon = cards.reduce((latest, { year }) => Math.max(latest, year), -Infinity) + 75;
  const age = ({ year }: Card): number => Math.log(horizon - year);
  const drawn: Card[] = [];
  const cost = (card: Card): number => {
    const distance = Math.min(...drawn.map((other) => Math.abs(age(card) - age(other))));
    // A year that is already there fits on either side, which is not hard at all.
    return difficulty === 'easy' ? -distance : distance || Infinity;
  };
  for (const pile of piles) {
    while (drawn.length < count && pile.length > 0) {
      const candidates = pile.splice(0, candidateCount).map((card) => ({ card, cost: cost(card) }));
      const [best, ...rest] = candidates.sort((a, b) => (a.cost < b.cost ? -1 : Number(a.cost > b.cost)));
      drawn.push(best.card);
      pile.push(...random.shuffle(rest).map(({ card }) => card));
    }
  }
  return drawn;
}
