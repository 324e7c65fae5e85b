import Papa from 'papaparse';
import { terminalText } from './escape/terminal.ts';
import type { Cell } from './table.ts';

const formulaStart = /^(?:[\t\n]|\s*[=+\-@])/;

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
      if (typeof cell !== 'string') return typeof cell === 'number' ? cell : terminalText(cell.text);
      return terminalText(cell.replace(/\r\n?/g, '\n')).replace(formulaStart, "'$&");
    }),
  );
  const csv = Papa.unparse(cells, {
    newline: '\n',
    // Spreadsheets in much of Europe split at semicolons.
    quotes: (cell: unknown) =>
      /[;\t]/.test(String(cell)) || (/^'/.test(String(cell)) && formulaStart.test(String(cell).slice(1))),
  });
  return `${bom ? '\ufeff' : ''}${csv}${rows.length > 0 ? '\n' : ''}`;
}
