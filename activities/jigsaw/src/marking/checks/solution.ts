import { type Finding, leftOpen, type Picture } from '@tortile/marking';
import { listOf } from '@tortile/engine/rules';
import { pieceLetters, whereIs } from '../../attempts/attempt.ts';
import type { Puzzle } from '../puzzle.ts';
import { entryPoint } from '../runs.ts';
import { undrawnPieces } from './result.ts';

/** Whether a valid `solution` solves the puzzle. `figures` show what it draws. */
export function checkLettering(puzzle: Puzzle, doPiecesFit: boolean, figures: readonly Picture[]): Finding {
  const { lettering, solution, pieces } = puzzle;
  const evidence = { did: `${entryPoint}(solution)`, figures };
  // Three pieces still tell where the fourth goes.
  if (!lettering || pieces.length < 3)
    return { ...evidence, passed: false, detail: `It does not draw the puzzle. ${undrawnPieces(puzzle)[0]?.text}` };
  if (solution === 'jumble') {
    const places = listOf(pieceLetters.map((letter) => `${letter} ${whereIs(lettering[letter])}`));
    return { ...evidence, passed: false, detail: `It draws a jumble. The pieces go together with ${places}.` };
  }
  if (solution === 'right' || doPiecesFit)
    return { ...evidence, passed: true, detail: 'It puts the four pieces in the squares where they go together.' };
  const doubt = 'The outlines do not show where each piece belongs. See whether the solution makes the picture.';
  return { ...evidence, ...leftOpen('doubt', doubt) };
}
