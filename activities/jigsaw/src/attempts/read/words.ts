import { InputError, type Problem } from '@tortile/core';
import { withCommas } from '@tortile/engine/rules';
import { didYouMean, nearest, quote } from '@tortile/read';
import {
  type Attempt,
  type AttemptPlace,
  attemptPlaces,
  type PieceLetter,
  pieceLetters,
  type Placement,
  placeNames,
} from '../attempt.ts';
import { jigsawAttemptsLimits } from '../limits.ts';

/** Where something is in a file. */
export type Position = Pick<Problem, 'line' | 'column'>;

/** A piece, a place or a mark, as it was written. */
export interface Word extends Position {
  readonly text: string;
}

/** The words of one placement, or why they could not be found. */
export type Entry = readonly Word[] | Problem;

/** The placements of a set. They stand only if there are no errors. */
export interface Reading {
  readonly placements: Attempt;
  readonly errors: readonly Problem[];
  /** A mistyped set as a list, or the offsets between which it is written. */
  readonly written?: string | readonly [from: number, to: number];
}

/** A set as a reader found it. */
export interface FoundSet extends Reading, Position {
  /** Left out where the file gives none. */
  readonly name?: string;
  /** The student, in a table of several. */
  readonly owner?: string;
}

/** All that a reader found in a file. */
export interface Findings {
  readonly sets: readonly FoundSet[];
  readonly warnings: readonly Problem[];
  readonly drawn?: readonly string[];
}

const mostErrors = 20;
const pieceNames = pieceLetters.map((letter) => `Piece ${letter}`);
const [lowerPieces, lowerPlaces] = [pieceNames, Object.values(placeNames)].map((names) =>
  names.map((name) => name.toLowerCase()),
);
const placesBySpelling = new Map<string, AttemptPlace>([
  ...attemptPlaces.map((place) => [squeeze(placeNames[place]), place] as const),
  ['box', 'box'],
  ['inthebox', 'box'],
]);

/** A word without the case, spacing and punctuation that make no difference. */
export function squeeze(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Stops a reader as soon as it has found too many sets or rows. */
export function refuseTooMany(count: number, what: 'sets' | 'rows'): void {
  const most = jigsawAttemptsLimits[what];
  if (count > most) throw new InputError(`an attempt file may have at most ${withCommas(most)} ${what}. Split it.`);
}

/** The name in a line such as "Attempt 2:" or "solution =", which heads one of several sets. */
export function headingName(line: string): string | undefined {
  const name = line.length > 60 ? undefined : /^[\s#*>]*([\p{L}\p{N}_ #'’-]+?)[\s:=*]*$/u.exec(line)?.[1];
  return name && /(?:^|[ _])(?:attempt|solution|set|try)(?![a-z])/i.test(name) ? name : undefined;
}

export function pieceNamed(text: string): PieceLetter | undefined {
  return /^(?:piece)?([a-d])$/.exec(squeeze(text))?.[1].toUpperCase() as PieceLetter | undefined;
}

export function placeNamed(text: string): AttemptPlace | undefined {
  return placesBySpelling.get(squeeze(text));
}

/** Whether a word is within two edits of a name. Most words lack too many of its letters to need measuring. */
function isSlipOf(text: string, names: readonly string[]): boolean {
  if (text.length > 60) return false;
  const typed = text.toLowerCase();
  const mayBeNear = (name: string): boolean => {
    let lacking = 0;
    for (const letter of name) if (letter !== ' ' && !typed.includes(letter) && ++lacking > 2) return false;
    return true;
  };
  const candidates = names.filter(mayBeNear);
  return candidates.length > 0 && nearest(text, candidates, 2) !== undefined;
}

/** Whether a word is a piece, or a slip of one. */
export function resemblesPiece(text: string): boolean {
  return /^(?:piece)?[a-z]$/.test(squeeze(text)) || isSlipOf(text, lowerPieces);
}

/** Whether a word is a place, or a slip of one. */
export function resemblesPlace(text: string): boolean {
  return placeNamed(text) !== undefined || isSlipOf(text, lowerPlaces);
}

function markNamed(text: string): boolean | undefined {
  if (/^(?:x|missing|true|yes|y|1)$/.test(squeeze(text)) || /^[×✗✘]$/.test(text.trim())) return true;
  return /^(?:false|no|n|0|none|null)$/.test(squeeze(text)) || /^[\s-]*$/.test(text) ? false : undefined;
}

function unknownPiece(text: string): string {
  if (text === '') return 'this has no piece. Add one, such as "Piece A".';
  if (placeNamed(text)) return `${quote(text)} is a place. Put the piece first, as in ['Piece A', 'Top left'].`;
  const suggestion = didYouMean(/^piece/i.test(text) || text.length > 2 ? text : `Piece ${text}`, pieceNames, Infinity);
  return `unknown piece ${quote(text)}.${suggestion} The pieces are Piece A to Piece D.`;
}

function unknownPlace(text: string): string {
  const suggestion = didYouMean(text, Object.values(placeNames), Infinity);
  const choices = resemblesPlace(text)
    ? ''
    : ' The places are Top left, Top right, Bottom left, Bottom right and In box.';
  return `unknown place ${quote(text)}.${suggestion}${choices}`;
}

function readPlacement([first, second, third, extra]: readonly Word[]): Placement | Problem[] {
  const fault = ({ line, column }: Word, message: string): Problem => ({ line, column, message });
  const piece = pieceNamed(first.text);
  const place = second && placeNamed(second.text);
  const missing = third ? markNamed(third.text) : false;
  if (piece && place && missing !== undefined && !extra) return { piece, place, missing };
  if (!piece && (!second || placeNamed(first.text))) return [fault(first, unknownPiece(first.text))];
  if (!second?.text) return [fault(first, `${quote(first.text)} has no place. Add one, such as "Top left".`)];
  return [
    !piece && fault(first, unknownPiece(first.text)),
    !place && fault(second, unknownPlace(second.text)),
    missing === undefined && fault(third, `unknown mark ${quote(third.text)}. Did you mean "X", for a missing piece?`),
    extra &&
      fault(extra, `${quote(extra.text)} is one item too many. A placement is a piece, a place and perhaps "X".`),
  ].filter((problem) => typeof problem === 'object');
}

/** Reads a set's entries, and stops once it has more errors than anyone would read. */
export function readEntries(entries: readonly Entry[]): Reading {
  const placements: Placement[] = [];
  const errors: Problem[] = [];
  for (const entry of entries) {
    const result = 'message' in entry ? [entry] : readPlacement(entry);
    if (!Array.isArray(result)) placements.push(result);
    else if (errors.push(...result) >= mostErrors) break;
  }
  return { placements, errors, ...(errors.length > 0 && { written: spell(entries) }) };
}

function spell(entries: readonly Entry[]): string {
  const literal = ({ text }: Word): string => (/['\\\n]/.test(text) ? JSON.stringify(text) : `'${text}'`);
  const rows = entries.slice(0, 1000).flatMap((entry) =>
    'message' in entry
      ? []
      : `[${entry
          .filter(({ text }, index) => index < 2 || text !== '')
          .map(literal)
          .join(', ')}]`,
  );
  return `[${rows.join(',\n ')}]`;
}
