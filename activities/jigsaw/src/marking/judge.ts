import { describeFault, type Exhibit, type Finding, leftOpen, pause, type Picture } from '@tortile/marking';
import { type Attempt, type Lettering, letteringOf } from '../attempts/attempt.ts';
import { checkAttempts } from './checks/attempts.ts';
import { checkMissing } from './checks/missing.ts';
import { checkRelocates } from './checks/relocates.ts';
import { piecesNamed } from './checks/result.ts';
import { checkDistinct, checkSize, checkTabs, figureOfPiece } from './checks/shapes.ts';
import { checkLettering } from './checks/solution.ts';
import { checkSolved } from './checks/solved.ts';
import { checkSpans } from './checks/spans.ts';
import { withoutBackdrop, withoutDecoration } from './extras.ts';
import { cutUp, fixedPictureOf } from './finished.ts';
import { Puzzle, squareAround, templateMiddle, viewOf, windowView } from './puzzle.ts';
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
  /** Whether the student's solution, if it is a valid list, solves the puzzle. */
  readonly solution: Finding;
}

function exhibitOf(title: string, place: Exhibit['place'], figures: readonly Picture[]): Exhibit<Picture>[] {
  return figures.length > 0 ? [{ title, place, figures }] : [];
}

/** The judgement of a program whose pictures cannot be had. `soFar` is what it drew before it stopped. */
export function withoutPictures(
  reason: string,
  soFar?: Drawn,
  caption: string = 'What was drawn before it stopped',
): Judgement {
  const checks = Object.fromEntries(Object.keys(pictureChecks).map((id) => [id, leftOpen('program', reason)]));
  const isShown = soFar !== undefined && soFar.sketch.length > 0 && soFar.window.length < 20_000;
  const shown = isShown ? [{ caption, drawn: soFar.window, view: windowView, background: soFar.background }] : [];
  return {
    checks: checks as Judgement['checks'],
    solution: leftOpen('program', reason),
    exhibits: exhibitOf('Solution', 'top', shown),
    cover: shown.at(0),
  };
}

/** The student's solution. Without one, the first list that fills the four squares stands in, under its own name. */
function solvedPictures(puzzle: Puzzle, sets: readonly Drawn[]): Picture[] {
  const drawn = sets.find(({ name }) => name === 'solution') ?? sets.find(({ placements }) => letteringOf(placements));
  if (!drawn || drawn.sketch.length === 0) return [];
  const caption = drawn.name === 'solution' ? 'The solution' : `${drawn.name}, as there is no valid solution`;
  return [puzzle.picture(caption, drawn.called, viewOf(squareAround(templateMiddle, 640), drawn.sketch))];
}

async function judgePuzzle(puzzle: Puzzle): Promise<Judgement> {
  const make = <Found>(check: (puzzle: Puzzle) => Found): Promise<Found> => pause().then(() => check(puzzle));
  const { drawings } = puzzle;
  const pieces = puzzle.pieces.map((piece) => figureOfPiece(puzzle, piece));
  const painted = puzzle.pieces.filter(({ isPainted }) => isPainted).map(({ letter }) => letter);
  if (painted.length > 0)
    puzzle.warnings.push(
      `Blanks are painted on ${piecesNamed(painted)} in the background's colour. That is accepted, but the paint hides what is under it.`,
    );
  const relocates = await make(checkRelocates);
  const together = await make(checkSolved);
  const checks = {
    missing: await make(checkMissing),
    size: await make(checkSize),
    tabs: await make(checkTabs),
    distinct: await make(checkDistinct),
    ...together,
    spans: await make(checkSpans),
    relocates: relocates.result,
    attempts: await checkAttempts(puzzle, relocates.changing),
  };
  const drawn = [drawings.plain, drawings.crossed].flatMap((group) => (typeof group === 'string' ? [] : group));
  const raised = [...drawings.singles, ...drawn].filter(({ error }) => error);
  if (raised[0]?.error)
    puzzle.warnings.push(
      `draw_attempt ends in an error for ${raised.length === 1 ? raised[0].name : `${raised.length} lists`}. ${describeFault(raised[0].error)}`,
    );
  const solved = solvedPictures(puzzle, drawn);
  const isOwn = (name: string): number => Number(/^(?:solution$|\[)/.test(name));
  const attempts = drawn
    .toSorted((a, b) => isOwn(a.name) - isOwn(b.name))
    .map(({ name, window }) => puzzle.picture(name, window, windowView, { isFaulty: puzzle.faultySets.has(name) }));
  return {
    checks,
    solution: checkLettering(puzzle, together.interlock.passed === true && together.fit.passed !== false, solved),
    warnings: puzzle.warnings,
    cover: solved.at(0) ?? pieces.at(0),
    exhibits: [
      ...exhibitOf('Solution', 'top', solved),
      ...exhibitOf('Pieces', 'top', pieces),
      ...exhibitOf('Attempts', 'appendix', attempts),
    ],
  };
}

const inReadingOrder: Lettering = { A: 'top-left', B: 'top-right', C: 'bottom-left', D: 'bottom-right' };

/** Makes every check that looks at pictures. What it finds depends only on the drawings. */
export async function judgeDrawings(all: Drawings, solution: Attempt | undefined): Promise<Judgement> {
  const own = solution && letteringOf(solution);
  const drawings = withoutDecoration(all);
  const fixed = fixedPictureOf(drawings);
  if (!fixed) return judgePuzzle(new Puzzle(withoutBackdrop(drawings), own));
  const said = 'The same picture is drawn whatever the list';
  const cut = cutUp(drawings, fixed, own ?? inReadingOrder);
  if (cut) {
    const judgement = await judgePuzzle(new Puzzle(cut, own ?? inReadingOrder));
    return {
      ...judgement,
      solution: leftOpen('doubt', `${said}, so the solution cannot be tried.`),
      warnings: [`${said}. Its four parts are judged as the pieces.`, ...(judgement.warnings ?? [])],
    };
  }
  const { relocates, attempts, missing } = (await judgePuzzle(new Puzzle(withoutBackdrop(drawings), own))).checks;
  const open = withoutPictures(
    `${said}, and it is not drawn a piece at a time.`,
    all.singles[0],
    'What is always drawn',
  );
  const ignored = (finding: Finding): Finding => ({ ...finding, detail: `${said}.` });
  return { ...open, checks: { ...open.checks, relocates: ignored(relocates), attempts: ignored(attempts), missing } };
}
