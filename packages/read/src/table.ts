import { InputError } from '@tortile/core';
import Papa from 'papaparse';
import { decodeText } from './decode.ts';
import { createLocator, type Place } from './locate.ts';

/** One field of a table, trimmed, with where it starts. */
export interface Cell extends Place {
  readonly text: string;
}

/** The cells of a row that is not empty. Empty cells at its end are left out. */
export type Row = readonly Cell[];

/** How `readTable` splits rows. */
export interface TableOptions {
  /** Found from the text unless given. */
  readonly delimiter?: string;
}

/** Stands for a quote that is text while the table is split. No decoded text holds it. */
const plainQuote = '\0';

/**
 * The delimiter that most lines have outside quotes. A comma loses a tie, since ordinary text has commas too.
 * Papa's own guess is always a comma for two columns under a title.
 */
function findDelimiter(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  const count = (delimiter: string): number => lines.filter((line) => line.trim().includes(delimiter)).length;
  return ['\t', ';', '|', ','].reduce((best, delimiter) => (count(delimiter) > count(best) ? delimiter : best));
}

/** Reads CSV or TSV as spreadsheets and people write it: any usual encoding and delimiter, quotes, and Excel's `sep=` line. */
export function readTable(input: Uint8Array | string, options: TableOptions = {}): Row[] {
  const decoded = decodeText(input);
  const declared = /^"?sep=(.)"?[ \t]*(?=\n)/i.exec(decoded);
  const text = declared ? decoded.slice(declared[0].length) : decoded;
  const delimiter = options.delimiter ?? declared?.[1] ?? findDelimiter(text);
  const locate = createLocator(text);
  const rows: Row[] = [];
  let start = 0;
  Papa.parse<string[]>(tidyQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const written = text.slice(start, meta.cursor);
      if (errors.length > 0) {
        throw new InputError({
          ...locate(start),
          message: 'a quote on this line is never closed. Close it, or remove it.',
        });
      }
      let from = 0;
      const cells = data.map((field) => {
        const cell = field.replaceAll(plainQuote, '"').trim();
        const at = Math.max(from, written.indexOf(cell, from));
        from = at + cell.length;
        return { text: cell, ...locate(start + at) };
      });
      while (cells.at(-1)?.text === '') cells.pop();
      if (cells.length > 0) rows.push(cells);
      start = meta.cursor;
    },
  });
  return rows;
}

/**
 * Mends two things that people type, and keeps every offset: spaces before an opening quote, as in `a, "b, c"`,
 * and a cell that only begins with a quotation, as in `"Jaws" opens`.
 */
function tidyQuotes(text: string, delimiter: string): string {
  const edge = `[\\n\\u{${delimiter.charCodeAt(0).toString(16)}}]`;
  const quoted = `"([^"]*(?:""[^"]*){0,10000})"( *)(?=$|${edge})`;
  const cellStart = new RegExp(`(?<=^|${edge})( *)(?:${quoted}|"(?=[^"\\n]*"))`, 'gu');
  return text.replace(cellStart, (_, before: string, content: string | undefined, after: string) =>
    content === undefined ? before + plainQuote : `"${before}${content}${after}"`,
  );
}
