import type { Tool } from '@tortile/engine/rules';
import * as v from 'valibot';
import { timelineLimits, wordsSchema, yearText } from '../cards/card.ts';
import { starterCards } from '../cards/starter.ts';
import { checkCards, type DraftCard } from './check.ts';
import { sheetPreview } from './sheets.ts';

/** A deck being edited. Years stay as they were typed, so that a half-finished row is saved too. */
export interface TimelineDeckDocument {
  readonly title: string;
  readonly rows: readonly DraftCard[];
}

const cellSchema = v.pipe(v.string(), v.maxLength(timelineLimits.bytes));

/** The deck editor. Its picture is the first sheet to print. */
export const timelineDeck: Tool<TimelineDeckDocument> = {
  id: 'timeline-deck',
  schema: v.object({
    title: wordsSchema,
    rows: v.pipe(v.array(v.object({ event: cellSchema, year: cellSchema })), v.maxLength(timelineLimits.mostCards)),
  }),
  initial: { title: 'Inventions', rows: starterCards().map(({ event, year }) => ({ event, year: yearText(year) })) },
  view: ({ title, rows }, surface) => sheetPreview({ title, cards: checkCards(rows).cards }, 0, surface),
};
