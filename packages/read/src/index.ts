export { type CsvOptions, writeCsv } from './csv.ts';
export * from './decode.ts';
export * from './escape/index.ts';
export { withoutFences } from './fences.ts';
export { readJson } from './json.ts';
export { createLocator, type Place } from './locate.ts';
export { isSpreadsheet, readSpreadsheet, type Sheet } from './spreadsheet.ts';
export { didYouMean, nearest, quote } from './suggest.ts';
export { type Cell, readTable, type Row, type TableOptions } from './table.ts';
