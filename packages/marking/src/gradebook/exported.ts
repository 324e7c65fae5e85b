// A gradebook as Canvas or Moodle exported it.
import { InputError } from '@tortile/core';
import { listOf } from '@tortile/engine';
import { type Cell, quote, readTable } from '@tortile/read';
import type { System } from './rows.ts';

/** The largest gradebook that is read. */
export const mostGradebookBytes: number = 20_000_000;

/** It is not clear which column is the assignment's. */
export class ColumnNeeded extends InputError {
  readonly columns: readonly string[];

  constructor(message: string, columns: readonly string[]) {
    super(
      `${message} Choose one of ${listOf(
        columns.slice(0, 20).map((name) => quote(name)),
        'or',
      )}.`,
    );
    this.columns = columns;
  }
}

/** One person's line. */
export interface Line {
  readonly cells: Pick<Cell, 'text'>[];
  readonly id: string;
  readonly name: string;
  /** Student numbers and logins. */
  readonly numbers: readonly string[];
  /** What the assignment is out of, if the file says. */
  readonly most?: number;
}

export interface Exported {
  readonly system: System;
  /** Every row, as wide as the header. A line's `cells` is one of these. */
  readonly table: Pick<Cell, 'text'>[][];
  readonly lines: readonly Line[];
  readonly gradeColumn: number;
  readonly commentColumn?: number;
}

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ').trim();
const withoutId = (heading: string): string => heading.replace(/\s*\(\d+\)$/, '');

/** Reads 25.00, 25,00 and 1,000.00. */
function amountOf(text: string | undefined): number | undefined {
  const amount = Number(text?.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
  return amount > 0 && Number.isFinite(amount) ? amount : undefined;
}

function chooseColumn(
  headings: readonly string[],
  offered: readonly string[],
  wanted: string,
  isSure: boolean,
): number {
  const exact = offered.filter((heading) => plain(heading) === plain(wanted));
  const found = exact.length > 0 ? exact : offered.filter((heading) => plain(withoutId(heading)) === plain(wanted));
  if (found.length === 1) return headings.indexOf(found[0]);
  if (offered.length === 0)
    throw new InputError('this has no column for an assignment. Make the assignment, and export again.');
  const fault = found.length > 1 ? 'several columns are' : 'no column is';
  throw new ColumnNeeded(isSure ? `${fault} called ${quote(wanted)}.` : 'which column takes the marks?', offered);
}

function readCanvas(table: Exported['table'], headings: readonly string[], title: string, column?: string): Exported {
  const at = (heading: string): number => headings.indexOf(heading);
  const possible = table.find((cells) => cells[at('ID')].text === '' && cells.some(({ text }) => amountOf(text)));
  const offered = headings.filter(
    (heading, index) =>
      index > at('Section') && heading !== withoutId(heading) && !/read only/.test(possible?.[index].text ?? ''),
  );
  const gradeColumn = chooseColumn(headings, offered, column ?? title, column !== undefined);
  const lines = table.slice(1).flatMap((cells): Line[] => {
    const textOf = (heading: string): string => (at(heading) < 0 ? '' : cells[at(heading)].text);
    const name = textOf('Student') || `${textOf('FirstName')} ${textOf('LastName')}`;
    const numbers = [textOf('SIS User ID'), textOf('SIS Login ID')];
    const most = amountOf(possible?.[gradeColumn].text);
    return textOf('ID') === '' ? [] : [{ cells, id: textOf('ID'), name, numbers, most }];
  });
  return { system: 'canvas', table, lines, gradeColumn };
}

/** Its headings are in the teacher's language, but their order is the same in all. */
function readMoodle(table: Exported['table'], headings: readonly string[], column?: string): Exported {
  const gradeColumn = chooseColumn(headings, headings.slice(1), column ?? 'Grade', column !== undefined);
  if (plain(headings.at(gradeColumn + 1) ?? '') === 'scale')
    throw new InputError('this assignment is graded on a scale. Give it points in Moodle, and export it again.');
  const [comment, number] = ['feedback comments', 'id number'].map((heading) => headings.map(plain).indexOf(heading));
  const lines = table.slice(1).map((cells): Line => {
    const [id] = /\d+$/.exec(cells[0].text) ?? [''];
    const name = gradeColumn > 2 ? cells[1].text : cells[0].text;
    return {
      cells,
      id,
      name,
      numbers: number < 0 ? [] : [cells[number].text],
      most: amountOf(cells.at(gradeColumn + 1)?.text),
    };
  });
  return { system: 'moodle', table, lines, gradeColumn, commentColumn: comment < 0 ? undefined : comment };
}

/** Finds the people, and the assignment's column: `column` if it is given, and else the one with this `title`. */
export function readExported(content: Uint8Array | string, title: string, column?: string): Exported {
  if (content.length > mostGradebookBytes)
    throw new InputError('this is over 20 MB, which is too large for a gradebook.');
  const rows = readTable(content);
  const start = rows.findIndex(([first]) => ['Student', 'LastName', 'Identifier'].includes(first.text));
  const [header = [], ...rest] = rows.slice(Math.max(0, start));
  const headings = header.map(({ text }) => text);
  const isCanvas = headings.includes('ID') && headings.includes('Section');
  const words = new Set(rest.map(([{ text }]) => /^(\D+)\d+$/.exec(text)?.[1]));
  const isMoodle = headings[0] === 'Identifier' || (headings.length > 2 && words.size === 1 && !words.has(undefined));
  if (!isCanvas && !isMoodle)
    throw new InputError(
      'this is not Canvas’s gradebook or Moodle’s grading worksheet. Give the CSV file that one of them exports.',
    );
  const wide = rest.find((row) => row.length > header.length);
  if (wide)
    throw new InputError({
      line: wide[0].line,
      message: 'this row has more cells than the headings. Export it again.',
    });
  const table = [header, ...rest].map((row) => headings.map((_, index) => row.at(index) ?? { text: '' }));
  return isCanvas ? readCanvas(table, headings, title, column) : readMoodle(table, headings, column);
}
