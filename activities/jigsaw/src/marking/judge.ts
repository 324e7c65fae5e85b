import { describeFault, type Exhibit, type Finding, leftOpen, type Picture } from '@tortile/marking';
import { type Attempt, letteringOf } from '../attempts/attempt.ts';
import { checkMissing } from './checks/missing.ts';
import { checkAttempts, checkRelocates } from './checks/placing.ts';
import { piecesNamed } from './checks/result.ts';
import { checkDistinct, checkSize, checkTabs, figureOfPiece } from './checks/shapes.ts';
import { checkSolved, templateMiddle } from './checks/solved.ts';
import { checkSpans } from './checks/spans.ts';
import { Puzzle, squareAround, viewOf, windowView } from './puzzle.ts';
import type { Drawings, Drawn } from './runs.ts';

/** The checks that look at pictures, and their titles. */
export const pictureChecks = {
  size: 'Each piece is a 300-px square',
  tabs: 'No tab reaches more than 100 px',
  distinct: 'The four outlines differ',
  interlock: 'A tab crosses each inner edge',
  fit: 'Solved, the pieces make the 600-px square',
  spans: 'Each piece holds its own part of a picture',
  relocates: 'Each piece is the same, and centred, at every place',
  attempts: 'Each list draws just its pieces, in order',
  missing: 'A symbol stands in for a missing piece',
} as const;

export type PictureCheckId = keyof typeof pictureChecks;

/** What comes of a program's pictures, and what they show. */
export interface Judgement extends Pick<Finding, 'warnings' | 'exhibits' | 'cover'> {
  readonly checks: Readonly<Record<PictureCheckId, Finding>>;
}

function exhibitOf(title: string, place: Exhibit['place'], figures: readonly Picture[]): Exhibit<Picture>[] {
  return figures.length > 0 ? [{ title, place, figures }] : [];
}

/** The judgement of a program whose pictures cannot be had. `soFar` is what it drew before it stopped. */
export function withoutPictures(reason: string, soFar?: Drawn): Judgement {
  const checks = Object.fromEntries(Object.keys(pictureChecks).map((id) => [id, leftOpen('program', reason)]));
  const isShown = soFar !== undefined && soFar.sketch.length > 0 && soFar.window.length < 20_000;
  const caption = 'What was drawn before it stopped';
  const shown = isShown ? [{ caption, drawn: soFar.window, view: windowView, background: soFar.background }] : [];
  return { checks: checks as Judgement['checks'], exhibits: exhibitOf('Solution', 'top', shown), cover: shown.at(0) };
}

/** The student's solution. Without one, the first list that fills the four squares stands in, under its own name. */
function solvedPictures(puzzle: Puzzle, sets: readonly Drawn[]): Picture[] {
  const drawn = sets.find(({ name }) => name === 'solution') ?? sets.find(({ placements }) => letteringOf(placements));
  if (!drawn || drawn.sketch.length === 0) return [];
  const caption = drawn.name === 'solution' ? 'The solution' : `${drawn.name}, as there is no valid solution`;
  return [puzzle.picture(caption, drawn.sketch, viewOf(squareAround(templateMiddle, 640), drawn.sketch))];
}

/** Makes every check that looks at pictures. It is a pure function of the drawings. */
export function judgeDrawings(drawings: Drawings, solution: Attempt | undefined): Judgement {
  const puzzle = new Puzzle(drawings, solution && letteringOf(solution));
  const pieces = puzzle.pieces.map((piece) => figureOfPiece(puzzle, piece));
  const painted = puzzle.pieces.filter(({ isPainted }) => isPainted).map(({ letter }) => letter);
  if (painted.length > 0)
    puzzle.warnings.push(
      `Blanks are painted on ${piecesNamed(painted)} in the background's colour. That is accepted, but the paint hides what is under it.`,
    );
  const relocates = checkRelocates(puzzle);
  const checks = {
    missing: checkMissing(puzzle),
    size: checkSize(puzzle),
    tabs: checkTabs(puzzle),
    distinct: checkDistinct(puzzle),
    ...checkSolved(puzzle),
    spans: checkSpans(puzzle),
    relocates: relocates.result,
    attempts: checkAttempts(puzzle, relocates.piecesChange),
  };
  const drawn = [drawings.plain, drawings.crossed].flatMap((group) => (typeof group === 'string' ? [] : group));
  const raised = [...drawings.singles, ...drawn].filter(({ error }) => error);
  if (raised[0]?.error)
    puzzle.warnings.push(
      `draw_attempt ends in an error for ${raised.length === 1 ? raised[0].name : `${raised.length} lists`}. ${describeFault(raised[0].error)}`,
    );
  const solved = solvedPictures(puzzle, drawn);
  const isOwn = (name: string): number => Number(/^(?:solution$|unseen |missing )/.test(name));
  const attempts = drawn
    .toSorted((a, b) => isOwn(a.name) - isOwn(b.name))
    .map(({ name, window }) => puzzle.picture(name, window, windowView, { isFaulty: puzzle.faultySets.has(name) }));
  return {
    checks,
    warnings: puzzle.warnings,
    cover: solved.at(0) ?? pieces.at(0),
    exhibits: [
      ...exhibitOf('Solution', 'top', solved),
      ...exhibitOf('Pieces', 'top', pieces),
      ...exhibitOf('Attempts', 'appendix', attempts),
    ],
  };
}
