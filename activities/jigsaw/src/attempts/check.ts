import { listOf, withCommas } from '@tortile/engine/rules';
import {
  type Attempt,
  attemptPlaces,
  builtInLettering,
  isSolution,
  type Lettering,
  letteringOf,
  type PieceLetter,
  pieceLetters,
  squares,
  whereIs,
} from './attempt.ts';

/** Whether an attempt solves the puzzle and, if not, each reason as a sentence. */
export interface Verdict {
  readonly solved: boolean;
  readonly problems: readonly string[];
}

function problemsOfPiece(attempt: Attempt, letter: PieceLetter, lettering: Lettering): string[] {
  const own = attempt.filter(({ piece }) => piece === letter);
  const home = whereIs(lettering[letter]);
  if (own.length === 0) return [`Piece ${letter} is absent: it is not in the list, and belongs ${home}.`];
  const placesWhere = (isMissing: boolean): string[] =>
    attemptPlaces.filter((at) => own.some(({ place, missing }) => place === at && missing === isMissing)).map(whereIs);
  const wrong = placesWhere(false).filter((where) => where !== home);
  const marked = placesWhere(true);
  return [
    own.length > 1 && `Piece ${letter} is repeated: it is listed ${withCommas(own.length)} times.`,
    wrong.length > 0 && `Piece ${letter} is misplaced: it is ${listOf(wrong)}, and belongs ${home}.`,
    marked.length > 0 && `Piece ${letter} is missing: it is marked X ${listOf(marked)}.`,
  ].filter((problem) => problem !== false);
}

function coveredPieces(attempt: Attempt): string[] {
  const shown = withoutRedrawing(attempt);
  return shown.flatMap(({ piece, place, missing }, index) => {
    const top = shown.slice(index + 1).findLast((later) => later.place === place && later.piece !== piece);
    if (missing || !top) return [];
    return `Piece ${piece} is covered by ${top.missing ? 'the icon of missing ' : ''}Piece ${top.piece} ${whereIs(place)}.`;
  });
}

/** Why a list cannot be a solution. Each student letters their own pieces, so this says nothing of where one belongs. */
export function solutionProblems(solution: Attempt): string[] {
  const ofPieces = pieceLetters.flatMap((letter) => {
    const own = solution.filter(({ piece }) => piece === letter);
    return [
      own.some(({ missing }) => missing) && `Piece ${letter} is marked X, and a solution has no X.`,
      own.length === 0 && `Piece ${letter} is absent, and a solution has all four pieces.`,
      own.length > 1 &&
        `Piece ${letter} is listed ${withCommas(own.length)} times, and a solution has each piece once.`,
      own.some(({ place }) => place === 'box') && `Piece ${letter} is in the box, and a solution has each in a square.`,
    ];
  });
  const empty = squares.filter((square) => !solution.some(({ place }) => place === square));
  return [
    ...ofPieces.filter((problem) => problem !== false),
    ...empty.map((square) => `No piece is ${whereIs(square)}.`),
  ];
}

/** Keeps only the last of equal placements, which hides the others exactly. At most 40 remain. */
export function withoutRedrawing(attempt: Attempt): Attempt {
  const last = new Map(attempt.map(({ piece, place, missing }, index) => [piece + place + missing, index]));
  return [...last.values()].sort((a, b) => a - b).map((index) => attempt[index]);
}

/**
 * Says in words what is misplaced, missing, absent, repeated or covered. Given the `name` of the set, it judges a
 * faulty `solution` as a solution.
 *
 *     checkAttempt([{ piece: 'A', place: 'box', missing: false }]).problems[0];
 *     // "Piece A is misplaced: it is in the box, and belongs at the bottom left."
 */
export function checkAttempt(attempt: Attempt, lettering: Lettering = builtInLettering, name: string = ''): Verdict {
  if (isSolution(name) && !letteringOf(attempt)) return { solved: false, problems: solutionProblems(attempt) };
  const problems = pieceLetters.flatMap((letter) => problemsOfPiece(attempt, letter, lettering));
  return { solved: problems.length === 0, problems: [...problems, ...coveredPieces(attempt)] };
}
