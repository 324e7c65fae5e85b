import Papa from 'papaparse';
import { terminalText } from './escape/terminal.ts';
import type { Cell } from './table.ts';

/** How `writeCsv` starts its text. */
export interface CsvOptions {
  /** Starts with a byte order mark, without which Excel shows José as JosÃ©. Use it for a file, and not for stdout. */
  readonly bom?: boolean;
}

/**
 * Rows as CSV, each ended by a newline. No text becomes a formula in a spreadsheet or an escape code in a terminal.
 * Give a number as a number: the text "-1" gets an apostrophe, as a formula would. A cell that `readTable` gave goes
 * back as it came, for the system that wrote it.
 */
export function writeCsv(
  rows: readonly (readonly (string | number | Pick<Cell, 'text'>)[])[],
  { bom }: CsvOptions = {},
): string {
  const cells = rows.map((row) =>
    row.map((cell) => {
      if (typeof cell === 'object') return { toString: (): string => terminalText(cell.text) };
      return typeof cell === 'string' ? terminalText(cell.replace(/\r\n?/g, '\n')) : cell;
    }),
  );
  const csv = Papa.unparse(cells, {
    newline: '\n',
    escapeFormulae: /^(?:[\t\n]|\s*[=+\-@])/,
    // Spreadsheets in much of Europe split at semicolons.
    quotes: (cell: unknown) => /[;\t]/.test(String(cell)),
  });
  return `${bom ? '\ufeff' : ''}${csv}${rows.length > 0 ? '\n' : ''}`;
}
