import { listOf } from '@tortile/engine/rules';
import { type Case, describeFault, type Finding, type Picture } from '@tortile/marking';
import { formatAttempt, pieceLetters } from '../../attempts/attempt.ts';
import { type Puzzle, windowView } from '../puzzle.ts';
import { type Drawn, entryPoint } from '../runs.ts';

/** One thing that fails a check. */
export interface Fault {
  readonly text: string;
  readonly line?: number | (() => number | undefined);
  /** Called only for the faults that are shown. */
  figures?(): Picture[];
  /** How much of its case is right all the same. */
  readonly share?: number;
}

const mostShown = 2;

/** A pass if there are no faults; else the first few of them. `share` is what a failure still earns. */
export function resultOf(faults: readonly Fault[], praise: string, share?: number): Finding {
  if (faults.length === 0) return { passed: true, detail: praise };
  const shown = faults.slice(0, faults.length === mostShown + 1 ? undefined : mostShown);
  const rest = faults.length - shown.length;
  return {
    passed: false,
    detail: [...shown.map(({ text }) => text), ...(rest > 0 ? [`There are ${rest} more faults.`] : [])].join(' '),
    line: shown.map(({ line }) => (typeof line === 'function' ? line() : line)).find((line) => line !== undefined),
    figures: shown.flatMap((fault) => fault.figures?.() ?? []),
    share,
  };
}

/** An attempt on one line, for a sentence. */
export function quoteList({ name, placements }: Drawn): string {
  return /^(?:attempt_|solution$)/.test(name) ? name : formatAttempt(placements).replaceAll('\n', '');
}

/** One list as a case. Its pictures, if it is among the first to fail, go with the check. */
export function caseOf(drawn: Drawn, fault: Fault | undefined, praise: string): Case<Picture> {
  const did = `${entryPoint}(${quoteList(drawn)})`;
  if (!fault) return { passed: true, detail: praise, did };
  const { text, line, share } = fault;
  return { passed: false, detail: text, did, share, line: typeof line === 'number' ? line : undefined };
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
  const figures = (): Picture[] => [puzzle.picture(drawn.name, drawn.window, windowView)];
  return [faultIn(drawn, { text: `${what} is drawn for ${piecesNamed(letters)}.`, figures })];
}
