import type { Problem } from '@tortile/core';
import { quote } from '@tortile/read';
import { pieceNamed, squeeze, type Word } from './words.ts';

export type Row = readonly Word[];

/** The index of each column of a table, or −1. */
export interface Columns extends Readonly<Record<keyof typeof headings, number>> {
  readonly header: Row;
}

const headings = {
  piece: /^(?:puzzle|jigsaw)?pieces?(?:name|letter|id)?$/,
  place: /^(?:place|placement|position|location|square|where)s?$/,
  missing: /^(?:(?:is)?missing(?:x|piece)?|x|mark|flag)$/,
  set: /^(?:data)?(?:set|attempt)(?:name|no|number|id)?$/,
  student: /^(?:student|pupil|author|user)s?(?:name|no|number|id)?$/,
};

const isCross = ({ text }: Word): boolean => /^\W*(?:x|missing|[×✗✘])\W*$/i.test(text.slice(0, 20));

/** The columns that a row names, if it is a header. */
export function columnsOf(header: Row): Columns | undefined {
  if (header.length < 2) return undefined;
  const names = header.map(({ text }) => squeeze(text));
  const find = (heading: RegExp, otherwise: number = -1): number => {
    const found = names.findIndex((name) => heading.test(name));
    return found < 0 ? otherwise : found;
  };
  const [piece, place] = [find(headings.piece), find(headings.place)];
  if (piece < 0 || place < 0) return undefined;
  // An unnamed column after the place is where the course's lists have their X.
  const missing = find(headings.missing, !names[place + 1] && place === piece + 1 ? place + 1 : -1);
  // "Name" is the set's, unless the set has a column of its own.
  const name = find(/^name(?:name)?$/);
  const set = find(headings.set, name);
  return { header, piece, place, missing, set, student: find(headings.student, set === name ? -1 : name) };
}

function isUnused({ piece, place, missing, set, student }: Columns, index: number): boolean {
  return ![piece, place, missing, set, student].includes(index);
}

function nameOf({ header }: Columns, index: number): string {
  return header[index]?.text ? `the column ${quote(header[index].text)}` : `column ${index + 1}`;
}

/** Reads rows by their header, and gathers what the reader should be told about the other columns. */
export class ColumnReader {
  private readonly notes: Map<string, Problem> = new Map();
  /** The first row of each piece in each set. */
  private readonly firstRows: Map<string, Row> = new Map();

  get warnings(): Problem[] {
    return [...this.notes.values()];
  }

  /** The piece, the place and the mark of a row. `set` tells the rows of one set from those of another. */
  wordsOf(row: Row, columns: Columns, set: string): Row {
    const cell = (index: number): Word => row[index] ?? { ...row[0], text: '' };
    const cross = row.findIndex((word, index) => isCross(word) && isUnused(columns, index));
    const takesCross = cross >= 0 && !columns.header[columns.missing]?.text;
    if (takesCross)
      this.note(row[cross], `an X in ${nameOf(columns, cross)} is taken to mean that its piece is missing.`);
    else if (cross >= 0 && !isCross(cell(columns.missing)))
      this.note(
        row[cross],
        `an X in ${nameOf(columns, cross)} is ignored. Missing pieces are read from ${nameOf(columns, columns.missing)}.`,
      );
    this.noteRepeat(row, columns, set);
    return [columns.piece, columns.place, takesCross ? cross : columns.missing].map(cell);
  }

  /** A piece that comes twice, with a difference in a column that is not read, suggests that the column names sets. */
  private noteRepeat(row: Row, columns: Columns, set: string): void {
    const piece = row.some((_, index) => isUnused(columns, index)) && pieceNamed(row[columns.piece]?.text ?? '');
    if (!piece) return;
    const first = this.firstRows.get(piece + set);
    if (!first) return void this.firstRows.set(piece + set, row);
    const other = row.findIndex(({ text }, index) => isUnused(columns, index) && text !== (first[index]?.text ?? ''));
    if (other >= 0)
      this.note(
        row[other],
        `${nameOf(columns, other)} is ignored, so these rows are one attempt. If it tells attempts apart, head it "Set".`,
      );
  }

  private note({ line, column }: Word, message: string): void {
    if (!this.notes.has(message)) this.notes.set(message, { line, column, message });
  }
}
