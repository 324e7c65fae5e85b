import { InputError } from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { didYouMean, quote } from '@tortile/read';
import { eventRank, eventRanks, mentionsYear, yearRank } from './headings.ts';
import { type DeckTable, hasTags, hasYear, isYear, textsOf, withoutHtml } from './table.ts';
import { parseYear } from './year.ts';

/** The columns that a person chose. Each is a heading, or a column's number from 1, or its letter in a spreadsheet. */
export interface ColumnChoices {
  readonly event?: string | number;
  readonly year?: string | number;
}

/** A column, with the first of its cells. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly cells: readonly string[];
}

/** The column that was taken, and another that it might have been. */
export interface Choice {
  readonly column: Column;
  readonly rival?: Column;
  /** Set if the rival is just as likely. */
  readonly isTie?: boolean;
}

const mostColumns = 200;
const sampleSize = 200;

/** A column in a message: `"Date"`, or `column 3` if it has no heading. */
export const nameOf = ({ index, heading }: Omit<Column, 'cells'>): string =>
  heading ? quote(heading) : `column ${index + 1}`;

export function columnsOf({ headings, rows, lines, isHtml }: DeckTable): Column[] {
  // Rows that were split at a comma of their own would mislead.
  const whole = lines ? rows.filter((row) => row.length === 2 && hasYear(row)) : [];
  const sample = (whole.length > 0 ? whole : rows).slice(0, sampleSize).map(textsOf);
  const width = Math.min(mostColumns, Math.max(2, headings.length, ...sample.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((row) => (row[index] ?? '').slice(0, 1000));
    return { index, heading: headings[index] ?? '', cells: isHtml ? cells.map(withoutHtml) : cells };
  });
}

/** The column that a person named. */
export function columnNamed(columns: readonly Column[], wanted: string | number): Column {
  const typed = `${wanted}`.normalize().trim();
  const same = (heading: string): boolean => heading !== '' && heading.toLowerCase() === typed.toLowerCase();
  const place = /^[a-z]$/i.test(typed) ? parseInt(typed, 36) - 9 : Number(typed);
  const found = (typeof wanted === 'string' && columns.find(({ heading }) => same(heading))) || columns[place - 1];
  if (found) return found;
  const headings = columns.map(({ heading }) => heading).filter(Boolean);
  const known = headings.length > 0 ? `${listOf(headings.slice(0, 12).map(quote), 'or')}, or ` : '';
  throw new InputError(
    `there is no column ${quote(typed)}.${didYouMean(typed, headings)} Give ${known}a number from 1 to ${columns.length}.`,
  );
}

const shareOf = ({ cells }: Column, test: (cell: string) => boolean): number =>
  cells.filter(test).length / Math.max(1, cells.length);

/** The columns with their marks, best first. A later mark counts only where the earlier ones are level. */
function ranked(columns: readonly Column[], marksOf: (column: Column) => number[]): [Column, number[]][] {
  const marked = columns.map((column): [Column, number[]] => [column, marksOf(column)]);
  return marked.sort(([, a], [, b]) => b.map((mark, index) => mark - a[index]).find(Boolean) ?? 0);
}

function numbersRows({ cells }: Column): boolean {
  const numbers = cells.map(Number).filter(Number.isInteger);
  return numbers.length > 1 && numbers[0] <= 1 && numbers.every((number, index) => number === numbers[0] + index);
}

/** Whether a column could as well hold school years, months or days. */
const isSmall = ({ cells }: Column): boolean =>
  cells.every((cell) => /^(?:[0-2]?\d|3[01])$/.test(cell) || !isYear(cell));

function disagree(a: Column, b: Column): boolean {
  return a.cells.some(
    (cell, row) => isYear(cell) && isYear(b.cells[row]) && parseYear(cell) !== parseYear(b.cells[row]),
  );
}

/** Finds the years by their heading where one says, and otherwise by what the columns hold. */
export function findYears(columns: readonly Column[]): Choice {
  const order = ranked(columns, (column) => {
    const { heading, index } = column;
    const rank = yearRank(heading);
    const share = shareOf(column, isYear);
    // A column with some bad years is still a candidate, so that they are reported and not passed over.
    const fullness = numbersRows(column) ? 0.5 : share >= 0.5 ? 2 : Math.sign(share);
    const isLikely = heading === '' || !isSmall(column);
    return [Number(rank > 0), fullness, Number(isLikely), rank, share, share === 0 ? Math.sign(index) : 0];
  });
  const [[column, marks], ...rest] = order;
  const isRival = ([other, [, fullness, isLikely, rank]]: [Column, number[]]): boolean =>
    fullness === 2 &&
    disagree(column, other) &&
    // Small numbers under "Date" are days of the month.
    (isLikely >= marks[2] || /year/i.test(other.heading)) &&
    (mentionsYear(other.heading) || (rank >= 0 && (marks[0] === 0 || isLikely > marks[2])));
  const [rival, rivalMarks] = rest.find(isRival) ?? [];
  return { column, rival, isTie: rivalMarks?.slice(0, 4).join() === marks.slice(0, 4).join() };
}

export const isAddress = (cell: string): boolean => /^(?:[a-z]+:\/\/|www\.)\S*$/i.test(cell);

const isWords = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !isAddress(cell);

/** Finds the events: words, rather than addresses, HTML or a few kinds repeated, and under the likeliest heading. */
export function findEvents(columns: readonly Column[]): Choice {
  const order = ranked(columns, (column) => {
    const words = column.cells.filter((cell) => isWords(cell) && !isYear(cell));
    const share = words.length / Math.max(1, column.cells.length);
    const variety = new Set(words).size / Math.max(1, column.cells.length);
    const isPlain = shareOf(column, hasTags) < 0.5;
    return [Number(share >= 0.5), Number(variety >= 0.5), eventRank(column.heading), Number(isPlain), variety];
  });
  const [[column, marks], ...rest] = order;
  const isRival = ([other, [, isVaried, rank, isPlain]]: [Column, number[]]): boolean =>
    isVaried === 1 &&
    isPlain >= marks[3] &&
    rank >= Math.min(marks[2], eventRanks.name) - Number(marks[2] === eventRanks.description) &&
    other.cells.join() !== column.cells.join();
  return { column, rival: rest.find(isRival)?.[0] };
}
