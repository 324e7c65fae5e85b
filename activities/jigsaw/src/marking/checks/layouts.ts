// The ways to lay the solved puzzle out. Each works round a fault that another check finds.
import { type Box, grow, type Point } from '@tortile/core';
import { moved, shiftBetween, type Sketch, tolerance } from '@tortile/marking/measure';
import type { Lettering, PieceLetter, Square } from '../../attempts/attempt.ts';
import { pieceSide } from '../../attempts/outlines.ts';
import { splitIntoPieces } from '../measure/split.ts';
import { between, centreAt, isNear, type Located, plus, type Puzzle, squareAround, templateMiddle } from '../puzzle.ts';

/** A piece in its square. */
export interface Laid extends Located {
  readonly letter: PieceLetter;
  readonly square: Square;
  readonly sketch: Sketch;
}

/** The solved puzzle. */
export interface Layout {
  readonly laid: readonly Laid[];
  readonly middle: Point;
  /** What the pieces should cover. */
  readonly area: readonly Box[];
}

/** Pieces that are all off centre by the same step still fit one another, so the square goes with them. */
function layoutOf(laid: readonly Laid[]): Layout | undefined {
  if (laid.some(({ square, centre }) => !isNear(centreAt(square), centre))) return undefined;
  const steps = laid.map(({ square, centre }) => between(centreAt(square), centre));
  const along = (axis: 'x' | 'y'): number => {
    const [, second, third] = steps.map((step) => step[axis]).sort((a, b) => a - b);
    return templateMiddle[axis] + (third - second <= tolerance ? (second + third) / 2 : 0);
  };
  const middle = { x: along('x'), y: along('y') };
  return { laid, middle, area: [squareAround(middle, 2 * pieceSide)] };
}

function lay(puzzle: Puzzle, letter: PieceLetter, square: Square, sketch: Sketch): Laid[] {
  const located = puzzle.locate(letter, sketch);
  return located ? [{ ...located, letter, square, sketch }] : [];
}

/** From each piece drawn alone, so that a fault in following a list does not spoil it. */
function byPieces(puzzle: Puzzle, lettering: Lettering): Layout | undefined {
  const laid = puzzle.pieces.flatMap(({ letter }) =>
    lay(puzzle, letter, lettering[letter], puzzle.single({ piece: letter, place: lettering[letter] }).sketch),
  );
  return laid.length === puzzle.pieces.length ? layoutOf(laid) : undefined;
}

/** As the program draws its solution, where that is not just its pieces. Some cut the tabs anew for each list. */
function asDrawn(puzzle: Puzzle, lettering: Lettering): Layout | undefined {
  const { plain } = puzzle.drawings;
  const drawn = typeof plain === 'string' ? undefined : plain.find(({ name }) => name === 'solution');
  if (!drawn || puzzle.solution === 'jumble') return undefined;
  const expected = drawn.placements.map((placement) => ({
    square: squareAround(centreAt(placement.place)),
    alone: puzzle.single(placement).sketch,
  }));
  const alone = expected.flatMap((each) => each.alone);
  if (expected.some((each) => each.alone.length === 0) || shiftBetween(alone, drawn.sketch)) return undefined;
  const laid = splitIntoPieces(drawn.sketch, expected).flatMap((sketch, index) => {
    const { piece } = drawn.placements[index];
    return lay(puzzle, piece, lettering[piece], sketch);
  });
  return laid.length === 4 ? layoutOf(laid) : undefined;
}

/** With the pieces' corners at the middle, whatever their size and wherever the program puts them. */
function pushedTogether(puzzle: Puzzle, lettering: Lettering): Layout {
  const laid = puzzle.pieces.map((piece): Laid => {
    const { letter, body, outline } = piece;
    const way = between(templateMiddle, centreAt(lettering[letter]));
    const step = {
      x: (Math.sign(way.x) * (body.width - outline)) / 2,
      y: (Math.sign(way.y) * (body.height - outline)) / 2,
    };
    const centre = plus(templateMiddle, step);
    const shift = between(piece.centre, centre);
    return { letter, square: lettering[letter], piece, shift, centre, sketch: moved(piece.sketch, shift) };
  });
  const area = laid.map(({ piece, shift }) => grow(plus(piece.body, shift), -piece.outline / 2));
  return { laid, middle: templateMiddle, area };
}

/** There is always at least one. The plainest comes first. */
export function* layoutsOf(puzzle: Puzzle, lettering: Lettering): Generator<Layout> {
  const first = byPieces(puzzle, lettering);
  if (first) yield first;
  const drawn = asDrawn(puzzle, lettering);
  if (drawn) yield drawn;
  const together = pushedTogether(puzzle, lettering);
  const isLikeFirst = first?.laid.every(({ piece, centre }, index) => {
    const other = together.laid[index];
    return piece === other.piece && Math.hypot(centre.x - other.centre.x, centre.y - other.centre.y) < 2;
  });
  if (!first || (!isLikeFirst && puzzle.pieces.every(({ body }) => body.isRectangle))) yield together;
}
