import { bookOf, type Clue, clueKey, type Code, type CodeKind } from './codes.ts';

/** A guess, and its clue once that has been given. */
export interface GuessRow {
  readonly guess: Code;
  readonly clue?: Clue;
}

/** All that a code breaker knows. It has no place for the secret. */
export interface Evidence {
  readonly kind: CodeKind;
  readonly rows: readonly GuessRow[];
}

/** The codes that fit the clues after each row, as places in the code book. */
export function narrow({ kind, rows }: Evidence): Int32Array[] {
  const book = bookOf(kind);
  let codes = book.all;
  return rows.map(({ guess, clue }) => (codes = clue ? book.keep(codes, book.indexOf(guess), clueKey(clue)) : codes));
}

export function fittingCodes(evidence: Evidence): Int32Array {
  return narrow(evidence).at(-1) ?? bookOf(evidence.kind).all;
}

/** Every code that fits all the clues, in dictionary order. */
export function possibleCodes(evidence: Evidence): Code[] {
  const book = bookOf(evidence.kind);
  return Array.from(fittingCodes(evidence), (index) => book.codeAt(index));
}

/** Rows, counted from 0, whose clues no code fits, and none of which can be left out. Empty if some code fits all. */
export function contradiction({ kind, rows }: Evidence): number[] {
  const isImpossible = (chosen: number[]): boolean =>
    fittingCodes({ kind, rows: chosen.map((row) => rows[row]) }).length === 0;
  let needed = rows.map((_, row) => row);
  if (!isImpossible(needed)) return [];
  for (let row = 0; row < rows.length; row++) {
    const others = needed.filter((other) => other !== row);
    if (isImpossible(others)) needed = others;
  }
  return needed;
}
