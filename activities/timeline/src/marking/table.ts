// Reads a game of Timeline from a student's canvas.
import { type Drawing, type TextItem, textsOf } from '@tortile/python';
import type { Card } from '../cards/card.ts';
import { starterCards } from '../cards/starter.ts';

/** A card, and the text that shows it. */
export interface Shown extends Card {
  readonly item: TextItem;
}

/** The timeline and the hand are each from left to right. */
export interface Table {
  readonly timeline: readonly Shown[];
  readonly hand: readonly Shown[];
  readonly score: number | undefined;
}

/** Programs break a card's words in many ways. */
const squeezed = (text: string): string => text.replace(/[\s-]/g, '').toLowerCase();

export function tableIn(drawing: Drawing): Table {
  const texts = drawing.items.filter((item) => item.type === 'text');
  const cards = starterCards()
    .flatMap((card) => {
      const item = texts.find(({ text }) => squeezed(text).includes(squeezed(card.event)));
      return item ? { ...card, item } : [];
    })
    .sort((a, b) => a.item.x - b.item.x);
  const isAbove = ({ item }: Shown): boolean => item.y - item.size < drawing.height / 2;
  const score = /score\D*?(-?\d+)/i.exec(textsOf(drawing).join(' '))?.[1];
  return {
    timeline: cards.filter(isAbove),
    hand: cards.filter((card) => !isAbove(card)),
    score: score === undefined ? undefined : Number(score),
  };
}

export function showsYear(drawing: Drawing, { year }: Card): boolean {
  return textsOf(drawing).some((text) => RegExp(`(?<!\\d)${Math.abs(year)}(?!\\d)`).test(text));
}

/** The steps that try a card of the hand beside one of the timeline. */
export function tryBeside(card: Shown, other: Shown, key?: 'Left' | 'Right'): string {
  const press = ({ item }: Shown): string => `press ${item.text.replace(/\s+/g, ' ')}`;
  return [press(card), press(other), ...(key ? [`key ${key}`] : [])].join('; ');
}

/** A right place for a card. Of two with one year, it goes after the other. */
export function rightMove({ timeline }: Table, card: Shown): string {
  const earlier = timeline.findLast(({ year }) => year <= card.year);
  return earlier ? tryBeside(card, earlier, 'Right') : tryBeside(card, timeline[0], 'Left');
}
