import type { Row } from '@tortile/read';
import type { DraftCard } from '../check.ts';
import { eventRank, mentionsYear } from '../headings.ts';
import { type DeckTable, hasYear, isYear, textsOf, withoutHtml } from '../table.ts';

const filled = (row: Row): string[] => textsOf(row).filter(Boolean);

/** What people write when they do not know a year. It marks a card, not a heading. */
const vague =
  /\?$|^-*$|\b(?:unknown|unsure|know|none|null|nan|n\/?a|tb[acd]|ancient|some|soon|never|long|last|next|early|late|mid)\b|\bsome/i;
const yearInWords =
  /\d|^the |\b(?:ago|century|hundred|thousand|\w+teen|\w+ties|medieval|victorian|today|now)\b|^[mdclxvi]{2,}$/i;

/** The column with the most years, if any has one. */
function yearColumn(rows: readonly Row[]): number | undefined {
  const counts: number[] = [];
  for (const row of rows.slice(0, 200))
    for (const [index, { text }] of row.slice(0, 200).entries())
      counts[index] = (counts[index] ?? 0) + Number(isYear(text));
  const most = Math.max(0, ...counts);
  return most > 0 ? counts.indexOf(most) : undefined;
}

/** The row of headings that names its columns, among the first few. */
function findHeadings(rows: readonly Row[]): number {
  const top = rows.slice(0, 12);
  const namesYear = ({ text }: Row[number]): boolean => mentionsYear(text) && !vague.test(text.replace(/\?$|\(.*/, ''));
  const isCandidate = (row: Row): boolean => !hasYear(row) && filled(row).length > 1 && row.some(namesYear);
  const both = top.findIndex(
    (row) => isCandidate(row) && row.some((cell) => !namesYear(cell) && eventRank(cell.text) > 0),
  );
  // "New Year riots, soon" is a card: the years are not under the cell that speaks of them.
  const years = yearColumn(rows);
  const isOverYears = (row: Row): boolean => years === undefined || row.length > 2 || namesYear(row[years] ?? row[0]);
  const index = both >= 0 ? both : top.findIndex((row) => isCandidate(row) && isOverYears(row));
  // Below a few cards it is a card with a bad year, or the heading of a second table.
  return top.slice(0, Math.max(0, index)).filter(hasYear).length > (both >= 0 ? 1 : 0) ? -1 : index;
}

/** A table with no heading that is known. Its first rows may still be a title, and headings in other words. */
function unheaded(rows: readonly Row[]): DeckTable {
  const titles = Number(filled(rows[0]).length === 1 && !hasYear(rows[0]));
  const next = rows.at(titles);
  const cell = next?.[yearColumn(rows) ?? 1]?.text ?? '';
  const isHeadings = next && !hasYear(next) && !vague.test(cell) && !cell.includes('?') && !yearInWords.test(cell);
  const skipped = titles + Number(isHeadings === true);
  // A card with a bad year has words over one column of numbers, but hardly over two.
  const overNumbers =
    next?.filter(({ text }, index) => text !== '' && isYear(rows[skipped]?.[index]?.text ?? '')) ?? [];
  return {
    title: titles ? filled(rows[0])[0] : '',
    headings: isHeadings ? textsOf(next) : [],
    rows: rows.slice(skipped),
    notes: [],
    doubtful: rows.slice(0, overNumbers.length > 1 ? titles : skipped),
  };
}

/** TimelineJS keeps its title slide and its eras among the events, marked under Type. */
function withoutSlides(table: DeckTable): DeckTable {
  const [type, headline] = ['type', 'headline'].map((name) =>
    table.headings.findIndex((heading) => heading.toLowerCase() === name),
  );
  if (headline < 0 || !table.headings.some((heading) => /^(?:media|end year|display date)$/i.test(heading)))
    return table;
  const typeOf = (row: Row): string => row[type]?.text.toLowerCase() ?? '';
  const title = table.rows.find((row) => typeOf(row) === 'title')?.[headline]?.text;
  const eras = table.rows.filter((row) => typeOf(row) === 'era');
  return {
    ...table,
    title: withoutHtml(title ?? table.title),
    rows: table.rows.filter((row) => !['title', 'era'].includes(typeOf(row))),
    notes: eras.map(([{ line }]) => ({ line, message: 'this row is an era, not an event, so it was left out.' })),
    isHtml: true,
  };
}

/** Finds the title and the headings among rows of CSV or of a spreadsheet. `text` is what they were split from. */
export function tableOfRows(written: readonly Row[], text?: string): DeckTable {
  const all = written.filter((row) => !row[0].text.startsWith('# ') || hasYear(row));
  if (all.length === 0) return { title: '', headings: [], rows: [], notes: [] };
  const headed = findHeadings(all);
  const headings = headed < 0 ? [] : textsOf(all[headed]);
  const repeated = headings.join();
  const below = all
    .slice(headed + 1)
    .filter((row) => row.length !== headings.length || textsOf(row).join() !== repeated);
  const above = all.slice(0, Math.max(0, headed));
  const title = above.length > 0 ? filled(above[0]).join(', ') : '';
  const table =
    headed < 0 ? unheaded(all) : { title, headings, rows: below, notes: [], doubtful: above.filter(hasYear) };
  const pairs = (): number => below.filter((row) => row.length === 2 && hasYear(row)).length;
  const hasTwoColumns = headed < 0 ? pairs() * 2 >= below.length : headings.length === 2;
  return withoutSlides({ ...table, lines: hasTwoColumns ? text?.split('\n') : undefined });
}

/** The cells from `from` up to `to` as they were written, if only commas part them. */
function rejoin(row: Row, from: number, to: number, lines: readonly string[]): string | undefined {
  const [first, last] = [row[from], row[to - 1]];
  const written = lines[first.line - 1].slice(first.column - 1, last.column - 1 + last.text.length);
  return written.split(',').length === to - from && first.line === last.line ? written : undefined;
}

/** Reads a two-column row that was split at a comma of its own, as in `Cats are tamed,4,500 BC`. */
export function mendCommas(
  row: Row,
  { year, event }: { readonly year: number; readonly event: number },
  lines: readonly string[],
): DraftCard | undefined {
  if (row.length <= 2 || row.length > 20) return undefined;
  const cuts = [...row.keys()].slice(1);
  // The longest year is tried first.
  for (const cut of year < event ? cuts.reverse() : cuts) {
    const [left, right] = [rejoin(row, 0, cut, lines), rejoin(row, cut, row.length, lines)];
    if (left === undefined || right === undefined) return undefined;
    const card = year < event ? { event: right, year: left } : { event: left, year: right };
    if (isYear(card.year)) return card;
    if (year > event && isYear(row[cut].text)) return undefined;
  }
  return undefined;
}
