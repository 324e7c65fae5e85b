import type { Row } from '@tortile/read';
import { erasIn, eraOf, parseYear } from './year.ts';

/** A column that says BC or AD for each row. */
export interface EraColumn {
  readonly index: number;
  /** A row's era, or nothing if its cell is blank. */
  readonly eraOf: (row: Row) => string;
}

const ticked = /^(?:true|yes|y|x|1|[✓✔])$/i;

/** Finds a column of BC and AD, or one that is headed "BC" and ticked. */
export function findEraColumn(
  rows: readonly Row[],
  headings: readonly string[],
  taken: readonly number[],
): EraColumn | undefined {
  const width = Math.min(
    200,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
  );
  for (let index = 0; index < width; index++) {
    if (taken.includes(index)) continue;
    const cellOf = (row: Row): string => row[index]?.text ?? '';
    const cells = rows.map(cellOf).filter(Boolean);
    const eras = cells.filter(eraOf).length;
    if (eras > 0 && eras * 2 >= cells.length) return { index, eraOf: cellOf };
    // Among periods such as Medieval and Modern, BC still counts.
    if (cells.some((cell) => eraOf(cell) === 'BC')) return { index, eraOf: (row) => eraOf(cellOf(row)) ?? '' };
    if (eraOf((headings[index] ?? '').replace(/^is[ _]?|\?$/gi, '')) === 'BC')
      return { index, eraOf: (row) => (ticked.test(cellOf(row)) ? 'BC' : '') };
  }
  return undefined;
}

/** A year with the era from its row. If the two disagree, the result is no year, and so is reported. */
export function withEra(written: string, era: string): string {
  const year = parseYear(written);
  if (year === undefined || era === '' || eraOf(era) === (year < 0 ? 'BC' : 'AD')) return written;
  return `${written} ${era}`;
}

/** Whether a heading puts its whole column before Christ: "Year (BC)" does, and "Year (BC/AD)" does not. */
export function saysBc(heading: string): boolean {
  const eras = erasIn(heading.replace(/(?<=[a-z])(?=BC)|_/g, ' '));
  return (
    eras.length > 0 && eras.every((era) => era === 'BC') && !/\b(?:negative|minus|if|for|or)\b|[-−] ?=/i.test(heading)
  );
}
