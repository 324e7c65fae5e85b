import { newSession } from '@tortile/engine';
import { expect, it } from 'vitest';
import { backgroundOf, timeline, withCardsMet, worldDeck } from '../index.ts';

const cardsOf = (options: object, seed: string) => newSession(timeline, options, seed).setup.cards;

it.each(['easy', 'medium', 'hard'])('repeats no card in twenty short %s games', (difficulty) => {
  let met: string[] = [];
  const played = Array.from({ length: 20 }, (_, game) => {
    const cards = cardsOf({ difficulty, met }, `game ${game}`).slice(0, 25);
    met = withCardsMet(met, cards);
    return cards.map(({ event }) => event);
  });
  expect(new Set(played.flat()).size).toBe(500);
});

it('deals the cards met longest ago once the new ones run out', () => {
  const wars = worldDeck.filter(({ topic }) => topic === 'wars');
  const cards = cardsOf({ topics: ['wars'], met: withCardsMet([], wars.slice(3)) }, 'a');
  expect(new Set(cards.slice(0, 3))).toEqual(new Set(wars.slice(0, 3)));
  expect(new Set(cards.slice(3))).toEqual(new Set(wars.slice(3, 101)));
});

it('moves a card that is met again to the end of the list', () => {
  const [a, b] = worldDeck;
  expect(withCardsMet(withCardsMet([], [a, b]), [a])).toEqual(withCardsMet([], [b, a]));
});

it('deals famous events in an easy game', () => {
  expect(cardsOf({ difficulty: 'easy' }, 'a').filter((card) => !backgroundOf(card)!.isFamous)).toEqual([]);
});

it('deals the same daily whatever the player has met', () => {
  const daily = { mode: 'daily', day: '2026-03-01' };
  const cards = cardsOf(daily, 'a');
  expect(cardsOf({ ...daily, met: withCardsMet([], cards) }, 'b')).toEqual(cards);
});
