import { type Attempt, letteringOf } from '../attempts/attempt.ts';
import { checkMissing } from './checks/missing.ts';
import { checkAttempts, checkRelocates } from './checks/placing.ts';
import { notMade, piecesNamed } from './checks/result.ts';
import { checkDistinct, checkSize, checkTabs, figureOfPiece } from './checks/shapes.ts';
import { checkSolved, templateMiddle } from './checks/solved.ts';
import { checkSpans } from './checks/spans.ts';
import { Album, windowView } from './figures.ts';
import { Puzzle, squareAround, viewOf } from './puzzle.ts';
import { describeFault, type Drawings, type Drawn } from './runs.ts';
import type { CheckId, CheckResult, Figure, Marking } from './types.ts';

const pictureCheckIds = [
  'size',
  'tabs',
  'distinct',
  'interlock',
  'fit',
  'spans',
  'relocates',
  'attempts',
  'missing',
] as const satisfies CheckId[];

/** What a program's pictures earn, and what they show. */
export interface Judgement extends Pick<Marking, 'background' | 'items' | 'solved' | 'pieces' | 'sets' | 'warnings'> {
  readonly checks: Readonly<Record<(typeof pictureCheckIds)[number], CheckResult>>;
  readonly marks: Readonly<Record<'pieces' | 'relocating' | 'partB', number>>;
}

/** The judgement of a program whose pictures cannot be had. `soFar` is what it drew before it stopped. */
export function withoutPictures(reason: string, soFar?: Drawn): Judgement {
  const album = new Album();
  const isShown = soFar !== undefined && soFar.sketch.length > 0 && soFar.window.length < 20_000;
  const solved = isShown ? album.figure('What was drawn before it stopped', soFar.window, windowView) : undefined;
  return {
    checks: Object.fromEntries(pictureCheckIds.map((id) => [id, notMade(reason)])) as Judgement['checks'],
    marks: { pieces: 0, relocating: 0, partB: 0 },
    background: soFar?.background ?? '#ffffff',
    items: album.items,
    solved,
    pieces: [],
    sets: [],
    warnings: [],
  };
}

/** The student's solution. Without one, the first list that fills the four squares stands in, under its own name. */
function solvedFigure({ album }: Puzzle, sets: readonly Drawn[]): Figure | undefined {
  const drawn = sets.find(({ name }) => name === 'solution') ?? sets.find(({ placements }) => letteringOf(placements));
  if (!drawn || drawn.sketch.length === 0) return undefined;
  const caption = drawn.name === 'solution' ? 'The solution' : `${drawn.name}, as there is no valid solution`;
  return album.figure(caption, drawn.sketch, viewOf(squareAround(templateMiddle, 640), drawn.sketch));
}

/** Makes every check that looks at pictures. It is a pure function of the drawings. */
export function judgeDrawings(drawings: Drawings, solution: Attempt | undefined): Judgement {
  const album = new Album();
  const puzzle = new Puzzle(drawings, solution && letteringOf(solution), album);
  const pieces = puzzle.pieces.map((piece) => figureOfPiece(puzzle, piece));
  const painted = puzzle.pieces.filter(({ isPainted }) => isPainted).map(({ letter }) => letter);
  if (painted.length > 0)
    puzzle.warnings.push(
      `Blanks are painted on ${piecesNamed(painted)} in the background's colour. That is accepted, but the paint hides what is under it.`,
    );
  const [relocates, missing] = [checkRelocates(puzzle), checkMissing(puzzle)];
  const checks = {
    size: checkSize(puzzle),
    tabs: checkTabs(puzzle),
    distinct: checkDistinct(puzzle),
    ...checkSolved(puzzle),
    spans: checkSpans(puzzle),
    relocates: relocates.result,
    attempts: checkAttempts(puzzle, relocates.piecesChange),
    missing: missing.result,
  };
  const earns = (...ids: (keyof typeof checks)[]): number => Number(ids.every((id) => checks[id].passed));
  const marks = {
    pieces: earns('size', 'tabs') + earns('distinct') + earns('interlock') + earns('fit'),
    relocating: Math.round(300 * relocates.share + 200 * earns('attempts')) / 100,
    partB: 8 * missing.share,
  };
  const drawn = [drawings.plain, drawings.crossed].flatMap((group) => (typeof group === 'string' ? [] : group));
  const raised = [...drawings.singles, ...drawn].filter(({ error }) => error);
  if (raised[0]?.error)
    puzzle.warnings.push(
      `draw_attempt ends in an error for ${raised.length === 1 ? raised[0].name : `${raised.length} lists`}. ${describeFault(raised[0].error)}`,
    );
  const solved = solvedFigure(puzzle, drawn);
  const isOwn = (name: string): number => Number(/^(?:solution$|unseen |missing )/.test(name));
  const sets = drawn
    .toSorted((a, b) => isOwn(a.name) - isOwn(b.name))
    .map(({ name, window }) => ({
      name,
      figure: album.figure(name, window, windowView),
      isFaulty: puzzle.faultySets.has(name),
    }));
  return {
    checks,
    marks,
    background: puzzle.background,
    solved,
    pieces,
    sets,
    items: album.items,
    warnings: puzzle.warnings,
  };
}
