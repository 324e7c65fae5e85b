// A program that ignores its list, and always draws the finished puzzle, still has pieces to judge.
import { centreOf, contains } from '@tortile/core';
import { boxOfInk, boxOfSketch, type Ink, type Sketch } from '@tortile/marking/measure';
import { type Lettering, type Square } from '../attempts/attempt.ts';
import { backdropOf } from './extras.ts';
import { ordersOf, squares } from './lettering.ts';
import { measurePiece } from './measure/piece.ts';
import { splitIntoPieces } from './measure/split.ts';
import { centreAt, squareAround, templateMiddle } from './puzzle.ts';
import type { Drawings } from './runs.ts';

function isIn(ink: Ink, square: ReturnType<typeof squareAround>): boolean {
  const box = boxOfInk(ink);
  return box !== undefined && contains(square, centreOf(box));
}

/** The picture that covers the template whichever piece is listed, if nothing else is drawn. */
export function fixedPictureOf(drawings: Drawings): Sketch | undefined {
  const common = backdropOf(drawings);
  if (drawings.singles.some(({ sketch }) => sketch.length > common.length)) return undefined;
  const picture = common.filter(
    (ink) => isIn(ink, squareAround(templateMiddle, 640)) && (boxOfInk(ink)?.width ?? 0) < 800,
  );
  const box = boxOfSketch(picture);
  return box && Math.min(box.width, box.height) > 500 ? picture : undefined;
}

/** The drawings, with each piece alone cut from the picture. Undefined unless it is drawn a piece at a time. */
export function cutUp(drawings: Drawings, picture: Sketch, lettering: Lettering): Drawings | undefined {
  const cuts = ordersOf(squares).map((order) => {
    const spaces = order.map((square) => squareAround(centreAt(square)));
    const parts = splitIntoPieces(
      picture,
      spaces.map((square) => ({ square, alone: picture })),
    );
    const atHome = parts.flatMap((part, index) => part.filter((ink) => isIn(ink, spaces[index]))).length;
    return { order, parts, atHome };
  });
  const [{ order, parts }] = cuts.sort((a, b) => b.atHome - a.atHome);
  const isPiece = (part: Sketch): boolean => {
    const body = measurePiece(part, drawings.empty.background)?.body;
    return body !== undefined && [body.width, body.height].every((side) => side > 200 && side < 400);
  };
  if (parts.length < squares.length || !parts.every(isPiece)) return undefined;
  const partAt = (square: Square): Sketch => parts[order.indexOf(square)];
  const singles = drawings.singles.map((drawn) => ({ ...drawn, sketch: partAt(lettering[drawn.placements[0].piece]) }));
  return { ...drawings, singles };
}
