import { countOf, wholeSchema, withCommas } from '@tortile/engine/rules';
import * as v from 'valibot';

/** An event and its year. Years BC are negative: −44 is 44 BC, and there is no year 0. */
export interface Card {
  readonly event: string;
  readonly year: number;
  readonly topic?: string;
}

/** Cards with a name. */
export interface Deck {
  readonly title: string;
  readonly cards: readonly Card[];
}

/** The sizes that a deck must keep within. `letters` is the length of an event or a title. */
export const timelineLimits = {
  fewestCards: 2,
  mostCards: 10_000,
  letters: 500,
  year: 100_000_000_000,
  bytes: 10_000_000,
} as const;

export const wordsSchema: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(timelineLimits.letters));

const cardSchema = v.object({
  event: wordsSchema,
  year: wholeSchema(-timelineLimits.year, timelineLimits.year),
  topic: v.optional(wordsSchema),
});

export function cardsSchema(
  most: number,
  fewest: number = timelineLimits.fewestCards,
): v.GenericSchema<unknown, readonly Card[]> {
  const message = (): string => `a deck needs from ${fewest} to ${withCommas(most)} cards`;
  return v.pipe(v.array(cardSchema), v.minLength(fewest, message), v.maxLength(most, message));
}

/** A year as a card shows it: "44 BC", "AD 79", "1969", "10,000 BC". */
export function yearText(year: number): string {
  const digits = Math.abs(year) < 10_000 ? `${Math.abs(year)}` : withCommas(Math.abs(year));
  if (year < 0) return `${digits} BC`;
  return year < 1000 ? `AD ${digits}` : digits;
}

/** The time from one year to a later one, in words. */
export function spanText(from: number, to: number): string {
  const years = to - from - Number(from < 0 && to > 0);
  return years === 0 ? 'The same year' : countOf(years, 'year');
}
