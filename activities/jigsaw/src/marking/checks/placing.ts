// The checks of where pieces are drawn.
import type { Box } from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { type Finding, leftOpen, type Picture } from '@tortile/marking';
import {
  compare,
  type Difference,
  finderOf,
  moved,
  shiftBetween,
  type Sketch,
  tolerance,
} from '@tortile/marking/measure';
import {
  type AttemptPlace,
  attemptPlaces,
  formatAttempt,
  type PieceLetter,
  pieceLetters,
  whereIs,
} from '../../attempts/attempt.ts';
import { between, centreAt, type Puzzle, type Reference, squareAround, viewOf, windowView } from '../puzzle.ts';
import type { Drawn } from '../runs.ts';
import { type Fault, faultIn, piecesNamed, resultOf, undrawnPieces } from './result.ts';
import { figureOfPiece } from './shapes.ts';

/** One wrong number usually moves every piece at a place, so faults with the same `offset` are told once. */
interface PlacingFault extends Fault {
  readonly letter?: PieceLetter;
  readonly offset?: string;
  /** Whether the piece itself changes. */
  readonly isChange?: boolean;
}

function warnOfStrayLines(puzzle: Puzzle, { name }: Drawn, difference: Difference): void {
  if (puzzle.warnings.some((warning) => warning.startsWith('Thin lines'))) return;
  const { line } = difference.trace();
  const where = line === undefined ? '' : ` (line ${line})`;
  puzzle.warnings.push(
    `Thin lines are stray or changed in ${name}${where}, and perhaps elsewhere. They cost no marks.`,
  );
}

function faultOfPlacement(puzzle: Puzzle, reference: Reference, place: AttemptPlace): PlacingFault | undefined {
  const { letter } = reference;
  const drawn = puzzle.single({ piece: letter, place });
  const piece = puzzle.measureAs(letter, drawn.sketch);
  if (!piece) return faultIn(drawn, { text: `Nothing is drawn for ${drawn.name}.` });
  const figure = (caption: string, sketch: Sketch, at: AttemptPlace, difference?: Difference): Picture =>
    puzzle.picture(caption, sketch, viewOf(squareAround(centreAt(at), 520), sketch), {
      fault: difference?.trace().fault,
      guides: difference ? undefined : [squareAround(centreAt(at))],
    });
  const usual = (): Picture => figure(`Piece ${letter} ${whereIs(reference.place)}`, reference.sketch, reference.place);

  if (!shiftBetween(reference.sketch, drawn.sketch)) {
    // Artwork that strays can mislead the search for the piece's square, so the place's own step is tried first.
    const steps = [between(centreAt(reference.place), centreAt(place)), between(reference.centre, piece.centre)];
    const differenceAt = (index: number): Difference | undefined =>
      compare(moved(reference.sketch, steps[index]), drawn.sketch, puzzle.leeway);
    const first = differenceAt(0);
    const difference =
      first?.isFault && (steps[0].x !== steps[1].x || steps[0].y !== steps[1].y) && !differenceAt(1)?.isFault
        ? undefined
        : first;
    if (difference?.isFault) {
      const text = `Piece ${letter} looks different ${whereIs(place)} than ${whereIs(reference.place)}.`;
      const figures = (): Picture[] => [usual(), figure(drawn.name, drawn.sketch, place, difference)];
      return { ...faultIn(drawn, { text, line: () => difference.trace().line, figures }), isChange: true };
    }
    if (difference) warnOfStrayLines(puzzle, drawn, difference);
  }
  const { x, y } = between(centreAt(place), piece.centre);
  const ways = [[x, 'right', 'left'] as const, [y, 'down', 'up'] as const]
    .filter(([step]) => Math.abs(step) > tolerance)
    .map(([step, more, less]) => `${Math.ceil(Math.abs(step) - 0.5)} px ${step > 0 ? more : less}`);
  if (ways.length === 0) return undefined;
  return {
    text: '',
    letter,
    offset: `off centre ${whereIs(place)}, by ${listOf(ways)}`,
    line: drawn.sketch[0].line,
    figures: () => [...(place === reference.place ? [] : [usual()]), figure(drawn.name, drawn.sketch, place)],
  };
}

export function checkRelocates(puzzle: Puzzle): { readonly result: Finding; readonly piecesChange: boolean } {
  const faults = puzzle.pieces.flatMap((piece) =>
    attemptPlaces.flatMap((place) => faultOfPlacement(puzzle, piece, place) ?? []),
  );
  const all = pieceLetters.length * attemptPlaces.length;
  const right = puzzle.pieces.length * attemptPlaces.length - faults.length;
  const told = faults.flatMap((fault) => {
    if (!fault.offset) return fault;
    const alike = faults.filter(({ offset }) => offset === fault.offset);
    const pieces = piecesNamed(alike.flatMap(({ letter }) => letter ?? []));
    return fault === alike[0]
      ? { ...fault, text: `${pieces} ${alike.length > 1 ? 'are' : 'is'} ${fault.offset}.` }
      : [];
  });
  const result = resultOf([...undrawnPieces(puzzle), ...told], `All ${all} placements are right.`);
  const detail = result.passed ? result.detail : `${right} of ${all} placements are right. ${result.detail}`;
  return { result: { ...result, detail, share: right / all }, piecesChange: faults.some(({ isChange }) => isChange) };
}

/** An attempt on one line, for a sentence. */
export function quoteList({ name, placements }: Drawn): string {
  return /^(?:unseen|missing) /.test(name) ? formatAttempt(placements).replaceAll('\n', '') : name;
}

/** What is wrong with a list that does not look as it should, as far as its items tell. */
function causeOf(singles: readonly Drawn[], { sketch }: Drawn): string {
  const [isDrawn, isWanted] = [finderOf(sketch), finderOf(singles.flatMap((single) => single.sketch))];
  const lacking = singles.filter((single) => !single.sketch.every(isDrawn)).map(({ name }) => name);
  const hasExtra = !sketch.every(isWanted);
  if (lacking.length === 0) return hasExtra ? 'draws more than its pieces' : 'draws its pieces out of order';
  if (!hasExtra) return `does not draw ${listOf(lacking, 'or')}`;
  return lacking.length === 1
    ? `draws ${lacking[0]} differently than alone`
    : 'draws its pieces differently than each alone';
}

/** A list should draw each of its pieces as that piece is drawn alone at that place, so a fault of placing is not counted twice. */
function faultOfList(puzzle: Puzzle, drawn: Drawn, within?: readonly Box[]): Fault | undefined {
  const singles = drawn.placements.map((placement) => puzzle.single(placement));
  const absent = singles.find(({ sketch }) => sketch.length === 0);
  if (absent) return faultIn(absent, { text: `${quoteList(drawn)} does not draw ${absent.name}.` });
  if (singles.length < 2) return undefined;
  const expected = singles.flatMap(({ sketch }) => sketch);
  const difference = compare(expected, drawn.sketch, { ...puzzle.leeway, within });
  if (difference && !difference.isFault) warnOfStrayLines(puzzle, drawn, difference);
  if (!difference?.isFault) return undefined;
  const own = new Set(drawn.sketch);
  const guides = drawn.window.filter((ink) => !own.has(ink));
  return faultIn(drawn, {
    text: `${quoteList(drawn)} ${causeOf(singles, drawn)}.`,
    line: () => difference.trace().line,
    figures: () => [
      puzzle.picture(`${drawn.name}, as it should be`, [...guides, ...expected], windowView),
      puzzle.picture(`${drawn.name}, as it is drawn`, drawn.window, windowView, {
        fault: difference.trace().fault,
      }),
    ],
  });
}

function faultOfEmptyList(puzzle: Puzzle): Fault[] {
  const { empty } = puzzle.drawings;
  const shapes = empty.sketch.filter(({ shape }) => shape.type !== 'text');
  const difference = compare([], shapes, { ...puzzle.leeway, ink: Infinity });
  if (empty.sketch.length > 0 && !difference?.isFault)
    puzzle.warnings.push(
      'draw_attempt draws lines or text for an empty list. They are not counted as parts of the pieces.',
    );
  if (!difference?.isFault) return [];
  const figures = (): Picture[] => [
    puzzle.picture('An empty list', empty.window, windowView, { fault: difference.trace().fault }),
  ];
  return [
    {
      text: 'An empty list should draw nothing, and here it draws something.',
      line: () => difference.trace().line,
      figures,
    },
  ];
}

/** A program that draws the whole picture for any piece would otherwise match itself. */
function faultOfOnePicture(puzzle: Puzzle): Fault[] {
  const [first, ...others] = puzzle.pieces;
  const sketchOf = (piece: PieceLetter): Sketch => puzzle.single({ piece, place: first.place }).sketch;
  const isWhole = others.length === 3 && Math.max(first.body.width, first.body.height) > 500;
  if (!isWhole || others.some(({ letter }) => compare(first.sketch, sketchOf(letter), puzzle.leeway))) return [];
  return [
    { text: 'The same picture is drawn whichever piece is listed.', figures: () => [figureOfPiece(puzzle, first)] },
  ];
}

/** Pieces that change from place to place have no one look to compare with, so then only their middles are. */
export function checkAttempts(puzzle: Puzzle, piecesChange: boolean): Finding {
  const { plain } = puzzle.drawings;
  if (typeof plain === 'string') return leftOpen('program', plain);
  const whole = [...faultOfEmptyList(puzzle), ...undrawnPieces(puzzle), ...faultOfOnePicture(puzzle)];
  if (whole.length > 0) return resultOf(whole, '');
  const middles = piecesChange ? attemptPlaces.map((place) => squareAround(centreAt(place), 40)) : undefined;
  const faults = plain.flatMap((drawn) => {
    const fault = faultOfList(puzzle, drawn, middles);
    if (fault) puzzle.faultySets.add(drawn.name);
    return fault ?? [];
  });
  const result = resultOf(faults.slice(0, 2), `All ${plain.length} lists are drawn rightly, some of them unseen.`);
  return faults.length > 2
    ? { ...result, detail: `${result.detail} In all, ${faults.length} of ${plain.length} lists are wrong.` }
    : result;
}
