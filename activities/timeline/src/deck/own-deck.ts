import type { Deck } from '../cards/card.ts';
import { starterCards } from '../cards/starter.ts';
import type { TimelineSetup } from '../rules/deal.ts';

/** The deck that a game was dealt from, unless it is a built-in one. */
export function ownDeckOf({ cards, name, own }: TimelineSetup): Deck | undefined {
  if (own) return { title: own.title, cards: [...cards, ...own.undealt] };
  // Saves from before decks were kept with their games hold only the cards that were dealt.
  const starters = new Set(starterCards().map(({ event }) => event));
  if (cards.some(({ topic }) => topic) || cards.every(({ event }) => starters.has(event))) return undefined;
  return { title: name.replace(/^Classic, |, (?:easy|medium|hard)$/g, ''), cards };
}
