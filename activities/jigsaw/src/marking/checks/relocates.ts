// The check of each piece alone at each place.
import { listOf } from '@tortile/engine/rules';
import type { Finding, Picture } from '@tortile/marking';
import { type Difference, moved, shiftBetween, type Sketch, tolerance } from '@tortile/marking/measure';
import { type AttemptPlace, attemptPlaces, type PieceLetter, pieceLetters, whereIs } from '../../attempts/attempt.ts';
import { between, centreAt, isNear, type Puzzle, type Reference, squareAround, viewOf } from '../puzzle.ts';
import { faultBetween } from './difference.ts';
import { caseOf, type Fault, faultIn, piecesNamed, resultOf, undrawnPieces } from './result.ts';

/** One wrong number usually moves every piece at a place, so faults with the same `offset` are told once. */
interface PlacingFault extends Fault {
  readonly offset?: string;
  /** Whether the piece itself changes. */
  readonly isChange?: boolean;
}

/** What a piece earns that is centred on its place, but looks different there. */
const shareOfChanged = 0.25;

/** Whether a piece is drawn at one spot for most places. Where that is the right one, it is so by luck. */
export function staysPut(puzzle: Puzzle, piece: PieceLetter): boolean {
  const centres = attemptPlaces.flatMap((place) => puzzle.centreOf({ piece, place }) ?? []);
  return centres.some((centre) => centres.filter((other) => isNear(centre, other)).length > 3);
}

function faultOfPlacement(puzzle: Puzzle, reference: Reference, place: AttemptPlace): PlacingFault | undefined {
  const { letter } = reference;
  const drawn = puzzle.single({ piece: letter, place });
  const centre = puzzle.centreOf({ piece: letter, place });
  if (!centre) return faultIn(drawn, { text: `Nothing is drawn for ${drawn.name}.` });
  const figure = (caption: string, sketch: Sketch, at: AttemptPlace, difference?: Difference): Picture =>
    puzzle.picture(caption, sketch, viewOf(squareAround(centreAt(at), 520), sketch), {
      fault: difference?.trace().fault,
      guides: difference ? undefined : [squareAround(centreAt(at))],
    });
  const usual = (): Picture => figure(`Piece ${letter} ${whereIs(reference.place)}`, reference.sketch, reference.place);
  const { x, y } = between(centreAt(place), centre);
  const ways = [[x, 'right', 'left'] as const, [y, 'down', 'up'] as const]
    .filter(([step]) => Math.abs(step) > tolerance)
    .map(([step, more, less]) => `${Math.ceil(Math.abs(step) - 0.5)} px ${step > 0 ? more : less}`);

  if (!shiftBetween(reference.sketch, drawn.sketch)) {
    // Artwork that strays can mislead the search for the piece's square, so the place's own step is tried first.
    const steps = [between(centreAt(reference.place), centreAt(place)), between(reference.centre, centre)];
    const difference = faultBetween(puzzle, moved(reference.sketch, steps[0]), drawn);
    const isOneStep = steps[0].x === steps[1].x && steps[0].y === steps[1].y;
    if (difference && (isOneStep || faultBetween(puzzle, moved(reference.sketch, steps[1]), drawn))) {
      const text = `Piece ${letter} looks different ${whereIs(place)} than ${whereIs(reference.place)}.`;
      const figures = (): Picture[] => [usual(), figure(drawn.name, drawn.sketch, place, difference)];
      const share = ways.length === 0 ? shareOfChanged : 0;
      return { ...faultIn(drawn, { text, line: () => difference.trace().line, figures, share }), isChange: true };
    }
  }
  const line = drawn.sketch[0].line;
  const figures = (): Picture[] => [
    ...(place === reference.place ? [] : [usual()]),
    figure(drawn.name, drawn.sketch, place),
  ];
  const offset = staysPut(puzzle, letter)
    ? 'drawn at one spot, whatever place is asked for'
    : ways.length > 0 && `off centre ${whereIs(place)}, by ${listOf(ways)}`;
  return offset ? { text: `Piece ${letter} is ${offset}.`, offset, line, figures } : undefined;
}

/** `changing` has the pieces that look different from place to place. */
export function checkRelocates(puzzle: Puzzle): {
  readonly result: Finding;
  readonly changing: ReadonlySet<PieceLetter>;
} {
  const all = pieceLetters.flatMap((letter) => {
    const reference = puzzle.pieces.find((piece) => piece.letter === letter);
    return attemptPlaces.map((place) => {
      const drawn = puzzle.single({ piece: letter, place });
      const fault: PlacingFault | undefined = reference
        ? faultOfPlacement(puzzle, reference, place)
        : faultIn(drawn, { text: `No piece is drawn for ${drawn.name}.` });
      return { letter, drawn, fault, isDrawn: reference !== undefined };
    });
  });
  const told = all.flatMap(({ fault, isDrawn }) => {
    if (!fault?.offset) return (isDrawn && fault) || [];
    const alike = all.filter((other) => other.fault?.offset === fault.offset);
    const letters = [...new Set(alike.map(({ letter }) => letter))];
    const text = `${piecesNamed(letters)} ${letters.length > 1 ? 'are' : 'is'} ${fault.offset}.`;
    return fault === alike[0].fault ? { ...fault, text } : [];
  });
  const cases = all.map(({ drawn, fault }) => caseOf(drawn, fault, 'It is centred, and looks as it does elsewhere.'));
  const result = resultOf([...undrawnPieces(puzzle), ...told], `All ${all.length} placements are right.`);
  const right = `${cases.filter(({ passed }) => passed).length} of ${all.length} placements are right.`;
  return {
    result: { ...result, detail: result.passed ? result.detail : `${right} ${result.detail}`, cases },
    changing: new Set(all.filter(({ fault }) => fault?.isChange).map(({ letter }) => letter)),
  };
}
