import type { Problem } from '@tortile/core';
import { quote, readTable, withoutFences } from '@tortile/read';
import { ColumnReader, type Columns, columnsOf, type Row } from './columns.ts';
import {
  type Findings,
  headingName,
  pieceNamed,
  readEntries,
  refuseTooMany,
  resemblesPiece,
  resemblesPlace,
  type Word,
} from './words.ts';

const mostTitleRows = 200;
const comment = /(?:^|\s)(?:#|\/\/)/;
const pieceAndRest = /^[\W_]*(?:\d+[.)] *)?(piece[ _-]*[a-z\d]|[a-z])(?![a-z\d])\W+(.+?)(?:\W+(x|missing))?\W*$/di;

/** The words of a row. A plain line may have other separators than its neighbours, or only spaces. */
function wordsOf(row: Row): Row {
  if (row.length > 1 || row[0].text.length > 200) return row;
  const [{ text, line, column = 1 }] = row;
  const word = (part: string, offset: number): Word => ({ text: part.trim(), line, column: column + offset });
  const fields = [...text.matchAll(/[^,;\t|\s][^,;\t|]*/g)].map((field) => word(field[0], field.index));
  if (fields.length > 1) return fields;
  const found = pieceAndRest.exec(text);
  if (!found || (found[1].length === 1 && !resemblesPlace(found[2]))) return row;
  return [1, 2, 3].flatMap((part) => (found[part] ? word(found[part], found.indices?.[part]?.[0] ?? 0) : []));
}

function isTitle(row: Row): boolean {
  return !row.some(({ text }) => /^\W*piece\W*\w\W*$/i.test(text) || resemblesPlace(text)) && !pieceNamed(row[0].text);
}

/** A row as its placements: a line may hold several, as in "A, Top left; B, In box". */
function placementsOf(row: Row): Row[] {
  const isPlacement = (words: Row): boolean => words.length > 1 && pieceNamed(words[0].text) !== undefined;
  const hasSeveral = row.length > 1 && !pieceNamed(row[0].text) && row.every((cell) => isPlacement(wordsOf([cell])));
  return hasSeveral ? row.map((cell) => wordsOf([cell])) : [wordsOf(row)];
}

/** A row up to a comment that follows its place. */
function withoutComment(row: Row): Row {
  const index = row.findIndex(({ text }, at) => at > 0 && comment.test(text));
  return index < 0 ? row : [...row.slice(0, index), { ...row[index], text: row[index].text.split(comment, 1)[0] }];
}

/** The placement of a row with no header, and its label: the name of its set, or perhaps its number. */
function entryOf(row: Row): { label?: string; words: Row } {
  const words = row.slice(row.findIndex(({ text }) => text !== ''));
  const isLabelled =
    words.length > 2 && !pieceNamed(words[0].text) && resemblesPiece(words[1].text) && resemblesPlace(words[2].text);
  return { label: isLabelled ? words[0].text : undefined, words: withoutComment(isLabelled ? words.slice(1) : words) };
}

const headingOf = (row: Row): string | undefined =>
  row.length === 1 && isTitle(row) ? headingName(row[0].text) : undefined;

/** The rows of one set. */
interface Group {
  readonly name?: string;
  readonly owner?: string;
  readonly rows: Row[];
}

/** The rows under each name. A name holds until the next, since spreadsheets often give it on a set's first row only. */
function groupsOf(
  rows: readonly Row[],
  header: Columns | undefined,
  title: string | undefined,
  reader: ColumnReader,
): Group[] {
  const groups = new Map<string, Group>();
  const hasHeadings = (header?.set ?? -1) < 0 && rows.some(headingOf);
  let [columns, name] = [header, hasHeadings ? title : undefined];
  let owner: string | undefined;
  for (const row of rows) {
    const repeatedHeader = columnsOf(row);
    columns = repeatedHeader ?? columns;
    if (repeatedHeader) continue;
    const heading = hasHeadings && headingOf(row);
    const entry = heading ? { label: heading, words: [] } : columns ? undefined : entryOf(row);
    name = (entry ? entry.label : columns && row[columns.set]?.text) || name;
    owner = (!entry && columns && row[columns.student]?.text) || owner;
    const key = `${owner ?? ''}\0${name ?? ''}`;
    const words = entry?.words ?? (columns ? reader.wordsOf(row, columns, key) : []);
    if (!groups.has(key)) groups.set(key, { name, owner, rows: [] });
    if (words.some(({ text }) => text !== '')) groups.get(key)?.rows.push(words);
    refuseTooMany(groups.size, 'sets');
  }
  const all = [...groups.values()];
  const areNumbered = !header && all.every((group) => /^\d+[.)]?$/.test(group.name ?? '') && group.rows.length === 1);
  if (areNumbered || all.length === 0) return [{ rows: all.flatMap((group) => group.rows) }];
  const hasOneOwner = new Set(all.flatMap((group) => group.owner ?? [])).size < 2;
  return hasOneOwner
    ? all.map((group) => ({ ...group, owner: undefined }))
    : all.filter((group) => group.owner ?? group.rows.length);
}

/** Reads CSV, TSV or plain lines. A header may order the columns as it likes, and name each row's set. */
export function readRows(source: string): Findings {
  const text = withoutFences(source).replace(/^[ \t]*#(?![,;\t]).*/gm, '');
  if (!/\p{L}/u.test(text)) return { sets: [], warnings: [] };
  for (let count = 0, written = /[^\s,;].*/g; written.test(text);) refuseTooMany(++count, 'rows');
  const isRule = (row: Row): boolean => row.every((cell) => /^[-=_:*+]*$/.test(cell.text));
  const rows = readTable(text).flatMap((row) => (isRule(row) ? [] : placementsOf(row)));
  const firstPlacement = rows.slice(0, mostTitleRows).findIndex((row) => !columnsOf(row) && !isTitle(row));
  const top = rows.slice(0, firstPlacement < 0 ? mostTitleRows : firstPlacement);
  const header = top.findLastIndex(columnsOf);
  if (header < 0 && firstPlacement < 0) return { sets: [], warnings: [] };
  const warnings = (header < 0 ? top : [])
    .filter((row) => row.length > 1 || resemblesPiece(row[0].text))
    .map((row): Problem => {
      const { text, line } = row.find((cell) => cell.text !== '') ?? row[0];
      return { line, message: `the row that starts ${quote(text)} is taken as a title.` };
    });
  const body = rows.slice(header < 0 ? firstPlacement : header + 1);
  const title = top.map(headingOf).findLast((name) => name !== undefined);
  const reader = new ColumnReader();
  const groups = groupsOf(body, header < 0 ? undefined : columnsOf(rows[header]), title, reader);
  const sets = groups.map(({ name, owner, rows: own }) => ({
    name,
    owner,
    line: own[0]?.[0].line,
    ...readEntries(own),
  }));
  return { sets, warnings: [...warnings, ...reader.warnings] };
}
