import { listOf } from '@tortile/engine/rules';
import { describeFault, type Finding, type Picture } from '@tortile/marking';
import { pieceLetters } from '../../attempts/attempt.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Drawn } from '../runs.ts';

/** One thing that fails a check. */
export interface Fault {
  readonly text: string;
  readonly line?: number | (() => number | undefined);
  /** Called only for the faults that are shown. */
  figures?(): Picture[];
}

const mostShown = 2;

/** A pass if there are no faults; else the first few of them. */
export function resultOf(faults: readonly Fault[], praise: string): Finding {
  if (faults.length === 0) return { passed: true, detail: praise };
  const shown = faults.slice(0, faults.length === mostShown + 1 ? undefined : mostShown);
  const rest = faults.length - shown.length;
  return {
    passed: false,
    detail: [...shown.map(({ text }) => text), ...(rest > 0 ? [`There are ${rest} more faults.`] : [])].join(' '),
    line: shown.map(({ line }) => (typeof line === 'function' ? line() : line)).find((line) => line !== undefined),
    figures: shown.flatMap((fault) => fault.figures?.() ?? []),
  };
}

export function piecesNamed(letters: readonly string[]): string {
  return `${letters.length === 1 ? 'Piece' : 'Pieces'} ${listOf(letters)}`;
}

/** A fault in a drawing, with the error that ended it, if one did. */
export function faultIn({ error }: Drawn, fault: Fault): Fault {
  return error ? { ...fault, text: `${fault.text} ${describeFault(error)}`, line: error.line ?? fault.line } : fault;
}

/** No check passes because nothing was drawn. */
export function undrawnPieces(puzzle: Puzzle): Fault[] {
  const letters = pieceLetters.filter((letter) => !puzzle.pieces.some((piece) => piece.letter === letter));
  if (letters.length === 0) return [];
  const drawn = puzzle.single({ piece: letters[0], place: 'box' });
  const what = drawn.sketch.length > 0 ? 'No closed shape' : 'Nothing';
  return [faultIn(drawn, { text: `${what} is drawn for ${piecesNamed(letters)}.` })];
}
