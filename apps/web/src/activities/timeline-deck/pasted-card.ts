import { type DraftCard, parseYear } from '@tortile/timeline';

/** The card in one pasted line: cells of a spreadsheet, or an event and a year with a comma or a dash between them. */
export function cardIn(line: string): DraftCard | undefined {
  const cells = line.split('\t').flatMap((cell) => cell.trim() || []);
  const splits =
    cells.length > 1
      ? cells.map((year, index) => ({ event: cells[index === 0 ? 1 : 0], year })).reverse()
      : [/^(?<event>.+)(?:[,;]| [-–—] )(?<year>.+)$/, /^(?<year>.+?)(?:[,;:]| [-–—] )(?<event>.+)$/].map(
          (pattern) => pattern.exec(line.trim())?.groups,
        );
  const found = splits.find((split) => split && parseYear(split.year.trim()) !== undefined);
  const [event, year] = found ? [found.event, found.year] : cells;
  return year === undefined ? undefined : { event: event.trim().replace(/^"(.*)"$/, '$1'), year: year.trim() };
}
