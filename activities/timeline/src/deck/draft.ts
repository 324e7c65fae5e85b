import { InputError, type Problem } from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { quote, type Row } from '@tortile/read';
import { timelineLimits } from '../cards/card.ts';
import { type DraftCard, sizeProblem } from './check.ts';
import {
  type Choice,
  type Column,
  type ColumnChoices,
  columnNamed,
  columnsOf,
  findEvents,
  findYears,
  isAddress,
  nameOf,
} from './columns.ts';
import { findEraColumn, saysBc, withEra } from './era.ts';
import { mendCommas } from './formats/delimited.ts';
import { countsOtherwise, yearRank } from './headings.ts';
import { type DeckTable, hasTags, isYear, textsOf, withoutHtml } from './table.ts';
import { erasIn, parseYear } from './year.ts';

/** A file's rows, whether or not their years can be used, with notes on anything that had to be judged. */
export interface Draft {
  readonly title: string;
  readonly rows: DraftCard[];
  readonly notes: Problem[];
}

/** A column of a deck's file, and what it was used for. */
export interface DeckColumn {
  /** Its place, from 1. */
  readonly number: number;
  readonly heading: string;
  readonly use: 'event' | 'year' | 'era' | 'ignored';
  /** Its first cell that is not empty. */
  readonly example: string;
}

/** A draft, and how it was taken from its table. */
export interface Reading extends Draft {
  readonly columns: readonly DeckColumn[];
  /** Why the rows cannot be trusted until a person chooses the year's column, or mends the file. */
  readonly unclear?: string;
  /** The rows at the top that were left out as a title or as headings, but may be cards. */
  readonly doubtful: readonly DraftCard[];
}

/** What was taken from a file, in a sentence or two. */
export function describeColumns(columns: readonly DeckColumn[]): string {
  const names = (use: DeckColumn['use']): string[] =>
    columns.filter((column) => column.use === use).map(({ number, heading }) => nameOf({ index: number - 1, heading }));
  const [era, ignored] = [names('era'), names('ignored')];
  const taken = [`Events are from ${names('event')[0]}`, `years from ${names('year')[0]}`];
  const left = ignored.length > 8 ? [...ignored.slice(0, 7), `${ignored.length - 7} more`] : ignored;
  return `${listOf([...taken, ...era.map((name) => `BC or AD from ${name}`)])}.${left.length > 0 ? ` Ignored: ${listOf(left)}.` : ''}`;
}

function whyUnclear({ column, rival, isTie }: Choice): string | undefined {
  if (countsOtherwise(column.heading) && column.cells.some((cell) => isYear(cell) && erasIn(cell).length === 0))
    return `the numbers under ${nameOf(column)} are not calendar years. Add a column of years such as 1969 or 4,500 BC, headed "Year".`;
  if (!isTie || !rival) return undefined;
  const [first, second] = [column, rival].sort((a, b) => a.index - b.index);
  const headings = first.heading && second.heading ? ` (${nameOf(first)} and ${nameOf(second)})` : '';
  return `columns ${first.index + 1} and ${second.index + 1}${headings} could both be the years. Choose one with --year, or head just one of them "Year", or put quotes round a year that has a comma.`;
}

function doubtsOf(events: Choice, years: Choice, choices: ColumnChoices): string[] {
  const either = (what: string, { column, rival, isTie }: Choice): string | false =>
    rival !== undefined &&
    !isTie &&
    `the ${what}s were taken from ${nameOf(column)}, but could be in ${nameOf(rival)}. Choose with --${what}.`;
  const isOddHeading = choices.year === undefined && yearRank(years.column.heading) < 0 && !years.rival;
  return [
    either('event', events),
    either('year', years),
    isOddHeading && `the years were taken from ${nameOf(years.column)}, for want of a likelier column. Check them.`,
    choices.event === undefined &&
      events.column.cells.some(Boolean) &&
      !events.column.cells.some((cell) => /\p{L}/u.test(cell) && !isAddress(cell)) &&
      `the events were taken from ${nameOf(events.column)}, which holds no words. Check them.`,
    events.column.cells.filter(hasTags).length * 2 > events.column.cells.length &&
      `the events in ${nameOf(events.column)} hold HTML, which the cards will show as it is typed. Remove the tags.`,
  ].filter((doubt) => doubt !== false);
}

/** Makes bare years BC where their heading says so, and says where the file speaks of BC but that cannot be done. */
function withHeadingEra(cards: DraftCard[], column: Column, title: string, notes: Problem[]): DraftCard[] {
  const isBare = ({ year }: DraftCard): boolean => isYear(year) && erasIn(year).length === 0;
  const isBc = ({ year }: DraftCard): boolean => (parseYear(year) ?? 0) < 0;
  const hasMinus = cards.some((card) => isBare(card) && isBc(card));
  if (saysBc(column.heading) && !hasMinus)
    return cards.map((card) => (isBare(card) ? { ...card, year: `${card.year} BC` } : card));
  const source = saysBc(column.heading) ? nameOf(column) : saysBc(title) && !cards.some(isBc) && 'the title';
  if (source && cards.some((card) => isBare(card) && !isBc(card)))
    notes.push({
      message: `${source} says BC, but years with no minus sign were read as AD. Write BC after each that is.`,
    });
  return cards;
}

/** Takes the cards from a table: from the columns that were chosen, or else from the likeliest. */
export function draftOf(table: DeckTable, choices: ColumnChoices = {}): Reading {
  const tooMany = table.rows.length > timelineLimits.mostCards && sizeProblem(table.rows.length);
  if (tooMany) throw new InputError(tooMany);
  const all = columnsOf(table);
  const [event, year] = [choices.event, choices.year].map((name) =>
    name === undefined ? name : columnNamed(all, name),
  );
  if (event && event === year)
    throw new InputError(`${nameOf(event)} cannot be both the event and the year. Choose two different columns.`);
  const years = year ? { column: year } : findYears(all.filter((column) => column !== event));
  const era = findEraColumn(table.rows, table.headings, [years.column.index, event?.index ?? -1]);
  const others = all.filter((column) => column !== years.column);
  const events = event
    ? { column: event }
    : findEvents(others.filter(({ index }) => index !== era?.index || others.length === 1));
  const places = { event: events.column.index, year: years.column.index };

  const notes: Problem[] = [...doubtsOf(events, years, choices).map((message) => ({ message })), ...table.notes];
  const cardOf = (row: Row): DraftCard => {
    const { line } = row[0];
    const text = (index: number): string => (table.isHtml ? withoutHtml : String)(row[index]?.text ?? '');
    const mended = table.lines && !(era && row.length === 3 && era.eraOf(row)) && mendCommas(row, places, table.lines);
    if (!mended) return { event: text(places.event), year: withEra(text(places.year), era?.eraOf(row) ?? ''), line };
    const message = `a comma here has no quotes round it. The row was read as ${quote(mended.event)} in ${quote(mended.year)}.`;
    notes.push({ line, message });
    return { ...mended, line };
  };
  // Naming a column by its heading settles that the row of headings is one.
  const isNamed = Object.values(choices).some((name) =>
    table.headings.some((heading) => heading.toLowerCase() === `${name}`.toLowerCase()),
  );
  const doubtful = (table.doubtful ?? []).filter((row) => !isNamed || row.length === 1);
  for (const row of doubtful) {
    const message = `${quote(textsOf(row).filter(Boolean).join(', '))} was taken as a title or as headings. If it is a card, give it a year, and put it under the headings.`;
    notes.push({ line: row[0].line, message });
  }
  const uses = new Map<number | undefined, DeckColumn['use']>([
    [era?.index, 'era'],
    [places.event, 'event'],
    [places.year, 'year'],
  ]);
  const columns = all.map(({ index, heading, cells }) => ({
    number: index + 1,
    heading,
    use: uses.get(index) ?? 'ignored',
    example: cells.find(Boolean) ?? '',
  }));
  return {
    title: table.title.slice(0, timelineLimits.letters),
    rows: withHeadingEra(table.rows.map(cardOf), years.column, table.title, notes),
    notes,
    columns: columns.filter(({ use, example }) => use !== 'ignored' || example !== ''),
    unclear: whyUnclear(years),
    doubtful: doubtful.filter((row) => row.length > 1).map(cardOf),
  };
}
