import type { Problem } from '@tortile/core';
import { withCommas } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { type Card, timelineLimits, yearText } from '../cards/card.ts';
import { parseYear } from './year.ts';

/** A card as it was typed, before its year is understood. */
export interface DraftCard {
  readonly event: string;
  readonly year: string;
  /** Its line in a file. Unless given, its place in the list, from 1. */
  readonly line?: number;
}

/** The cards that could be understood, the problems that stop a deck being played, and warnings that do not. */
export interface Checked {
  readonly cards: Card[];
  readonly problems: Problem[];
  readonly warnings: Problem[];
}

/** No textbook has a year past this, but a spreadsheet counts days in such numbers. */
const farFuture = 3000;

export function sizeProblem(count: number): Problem | undefined {
  const { fewestCards: fewest, mostCards: most } = timelineLimits;
  if (count >= fewest && count <= most) return undefined;
  const advice = count < fewest ? 'Add rows, each with an event and a year.' : 'Split it into smaller decks.';
  return {
    message: `a deck needs from ${fewest} to ${withCommas(most)} cards, and this has ${withCommas(count)}. ${advice}`,
  };
}

function faultOf(event: string, written: string, year: number | undefined): string | undefined {
  if (event === '') return 'this row has no event. Say what happened, or remove the row.';
  if (event.length > timelineLimits.letters)
    return `an event may have at most ${timelineLimits.letters} characters. Shorten this one.`;
  if (year !== undefined) return undefined;
  if (written === '') return `${quote(event)} has no year. Add one, such as 1969 or 548 BC.`;
  if (/^-?0+$/.test(written))
    return `${quote(event)} is in the year 0, but 1 BC is followed by AD 1. Choose one of them.`;
  return `cannot tell the year of ${quote(event)} from ${quote(written)}. Give one year, such as 1969, 548 BC or 20 July 1969.`;
}

/** Whether an event's words hold its own year, as a number by itself. */
export function holdsItsYear({ event, year }: Card): boolean {
  const numbers = event.match(/\d{1,3}(?:,\d{3})+(?!\d)|\d+/g) ?? [];
  return numbers.some((digits) => Number(digits.replaceAll(',', '')) === Math.abs(year));
}

/** Why a year that can be read may still not be what was meant. `isModern` is set if the deck's others are all recent. */
function doubtOf(written: string, year: number, isModern: boolean): string | undefined {
  const read = `was read as ${yearText(year)}`;
  if (/^(?:(?:c\.? ?)?'\d\d|0\d)$/.test(written) || (isModern && /^\d\d$/.test(written)))
    return `${read}. If ${quote(written)} means ${1900 + year} or ${2000 + year}, write all four digits.`;
  if (/^-\d{4}-\d\d-\d\d/.test(written))
    return `${read}. If its date counts a year 0, as ISO 8601 does, write ${yearText(year - 1)}.`;
  if (year > farFuture)
    return `is in the year ${yearText(year)}. If a spreadsheet turned a date into that number, type the year instead.`;
  return undefined;
}

/** Understands each row's year, and looks for repeats and for events that give their year away. */
export function checkCards(rows: readonly DraftCard[]): Checked {
  const checked: Checked = { cards: [], problems: [], warnings: [] };
  const firsts = new Map<string, { line: number; year: number }>();
  const years = rows.map(({ year }) => parseYear(year.trim()));
  const long = years.filter((year) => year !== undefined).filter((year) => year < 0 || year >= 100);
  const isModern = long.length >= 4 && long.every((year) => year >= 1900);
  let count = 0;
  for (const [index, row] of rows.entries()) {
    const { line = index + 1 } = row;
    const event = row.event.replace(/[\s\p{Cc}\u202a-\u202e]+/gu, ' ').trim();
    const written = row.year.trim();
    if (event === '' && written === '') continue;
    count++;
    const year = years[index];
    const fault = faultOf(event, written, year);
    if (fault) checked.problems.push({ line, message: fault });
    if (fault || year === undefined) continue;
    const warn = (message: string): number => checked.warnings.push({ line, message: `${quote(event)} ${message}` });
    const key = event.toLowerCase().replace(/[.!]$/, '');
    const first = firsts.get(key);
    if (first)
      warn(
        `repeats line ${first.line}${first.year === year ? '' : `, which gives ${yearText(first.year)}`}. Remove or reword one of them.`,
      );
    else firsts.set(key, { line, year });
    if (holdsItsYear({ event, year })) warn('gives its year away. Reword it.');
    const doubt = doubtOf(written, year, isModern);
    if (doubt) warn(doubt);
    checked.cards.push({ event, year });
  }
  const wrongSize = sizeProblem(count);
  if (wrongSize) checked.problems.push(wrongSize);
  return checked;
}
