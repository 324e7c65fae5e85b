import { InputError, type Problem } from '@tortile/core';
import { decodeText, isSpreadsheet, quote, readSpreadsheet, readTable, refuseOver, withoutFences } from '@tortile/read';
import { type Deck, timelineLimits } from '../cards/card.ts';
import { checkCards, sizeProblem } from './check.ts';
import type { ColumnChoices } from './columns.ts';
import { type DeckColumn, draftOf, type Reading } from './draft.ts';
import { tableOfAnki } from './formats/anki.ts';
import { tableOfRows } from './formats/delimited.ts';
import { tableOfJson } from './formats/json.ts';
import { tableOfLines } from './formats/lines.ts';
import { tableOfMarkdown } from './formats/markdown.ts';
import { type DeckTable, hasYear } from './table.ts';

/** A deck from a file, with its warnings and the columns that it was taken from. */
export interface DeckFile extends Deck {
  readonly warnings: readonly Problem[];
  readonly columns: readonly DeckColumn[];
}

/** Leaves room for cells of several lines, and spares splitting a file that is plainly too long. */
const mostLines = 20 * timelineLimits.mostCards;
const mostCells = 200 * timelineLimits.mostCards;

function tableOfCsvOrLines(text: string): DeckTable {
  try {
    const rows = readTable(text);
    return tableOfLines(text, rows) ?? tableOfRows(rows, text);
  } catch (error) {
    // A quote that is never closed is a fault only in CSV.
    const table = error instanceof InputError && !/[,;\t]\s*"?-?\d+"?$/m.test(text) && tableOfLines(text, []);
    if (table) return table;
    throw error;
  }
}

function tableOfText(input: Uint8Array | string): DeckTable {
  const text = withoutFences(decodeText(input));
  for (let cells = 0, edge = /[,;|\t]/g; edge.test(text);)
    if (++cells > mostCells)
      throw new InputError('a deck may have at most 2,000,000 cells. Remove the columns that are not needed.');
  const json = tableOfJson(text);
  if (json) return json;
  const lines = text.match(/[^\s,;].*/g)?.length ?? 0;
  const tooMany = lines > mostLines && sizeProblem(lines);
  if (tooMany) throw new InputError(tooMany);
  return tableOfAnki(text) ?? tableOfMarkdown(text) ?? tableOfCsvOrLines(text);
}

/** Takes the first sheet that holds a list of years, and names any other that does. */
async function tableOfWorkbook(bytes: Uint8Array): Promise<DeckTable> {
  const sheets = await readSpreadsheet(bytes);
  const dated = sheets.filter(
    ({ rows }) => rows.slice(0, 200).filter((row) => row.length > 1 && hasYear(row)).length > 1,
  );
  const [sheet = sheets.at(0), ...others] = dated;
  const table = tableOfRows(sheet?.rows ?? []);
  const notes = others.map(({ name }) => ({
    message: `the cards were taken from the sheet ${quote(sheet?.name ?? '')}, and ${quote(name)} was left out. To use that one, move it to the front.`,
  }));
  return { ...table, notes: [...notes, ...table.notes] };
}

/** Reads any file that a deck comes in, Excel's .xlsx too, as a table. Give it to `deckOf`, or to `draftOf` for an editor. */
export async function loadDeckTable(input: Uint8Array | string): Promise<DeckTable> {
  refuseOver(input.length, timelineLimits.bytes, 'a deck');
  return typeof input !== 'string' && isSpreadsheet(input) ? tableOfWorkbook(input) : tableOfText(input);
}

function clearDraftOf(table: DeckTable, choices?: ColumnChoices): Reading {
  const draft = draftOf(table, choices);
  if (draft.unclear) throw new InputError(draft.unclear);
  return draft;
}

/** The deck in a table. Throws an `InputError` that names every row that cannot be used. */
export function deckOf(table: DeckTable, choices?: ColumnChoices): DeckFile {
  const { title, rows, notes, columns } = clearDraftOf(table, choices);
  const { cards, problems, warnings } = checkCards(rows);
  const doubts = notes
    .filter(({ line }) => line === undefined)
    .map(({ message }) => ({ message: `warning: ${message}` }));
  // A wrong choice of column is the likeliest cause of bad rows.
  if (problems.length > 0) throw new InputError([...problems, ...doubts]);
  return { title, cards, columns, warnings: [...notes, ...warnings].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

function readDeckTable(input: Uint8Array | string): DeckTable {
  refuseOver(input.length, timelineLimits.bytes, 'a deck');
  return tableOfText(input);
}

/**
 * Reads a deck from CSV, JSON, Markdown or plain lines. Throws an `InputError` that names every row that cannot be used.
 *
 *     readDeck('Event,Year\nCaesar is killed,44 BC\nMoon landing,20 July 1969').cards;
 */
export function readDeck(input: Uint8Array | string, choices?: ColumnChoices): DeckFile {
  return deckOf(readDeckTable(input), choices);
}
