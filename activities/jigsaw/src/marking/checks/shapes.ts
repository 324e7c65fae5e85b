// The checks of each piece's outline.
import { contains, grow, unite } from '@tortile/core';
import { type Finding, type Picture, type PictureNotes } from '@tortile/marking';
import {
  extentOf,
  isThickerThan,
  largestPart,
  type Mask,
  maskOf,
  shifted,
  thickestOf,
  tolerance,
} from '@tortile/marking/measure';
import { pieceLetters } from '../../attempts/attempt.ts';
import { coverOf } from '../measure/cover.ts';
import { isRightSize } from '../measure/piece.ts';
import { between, type Puzzle, type Reference, squareAround } from '../puzzle.ts';
import { type Fault, resultOf, undrawnPieces } from './result.ts';

const longestTab = 100;

export function figureOfPiece(puzzle: Puzzle, piece: Reference, notes?: PictureNotes): Picture {
  return puzzle.picture(`Piece ${piece.letter}`, piece.sketch, puzzle.viewOfPiece(piece), notes);
}

/** Each two pieces. */
export function pairsOf<Value>(all: readonly Value[]): [Value, Value][] {
  return all.flatMap((first, index) => all.slice(index + 1).map((second): [Value, Value] => [first, second]));
}

function lineAt({ raster }: Reference, mask: Mask): number | undefined {
  const { x, y } = thickestOf(mask);
  return raster.paints[raster.at(x, y)]?.ink.line;
}

/** Each piece that is drawn, and has none of the faults, earns a quarter. */
function resultOfPieces(puzzle: Puzzle, faults: readonly Fault[], praise: string): Finding {
  const share = (puzzle.pieces.length - faults.length) / pieceLetters.length;
  return resultOf([...undrawnPieces(puzzle), ...faults], praise, share);
}

export function checkSize(puzzle: Puzzle): Finding {
  const faults = puzzle.pieces
    .filter((piece) => !isRightSize(piece))
    .map((piece): Fault => {
      const { letter, body, outline, centre, sketch } = piece;
      const size = [body.width, body.height].map((side) => Math.round(side - outline)).join('×');
      return {
        text: body.isRectangle
          ? `Piece ${letter} is ${size} px without its tabs, not 300×300.`
          : `Piece ${letter} is not a square.`,
        line: sketch[0].line,
        figures: () => [figureOfPiece(puzzle, piece, { guides: [squareAround(centre)] })],
      };
    });
  return resultOfPieces(puzzle, faults, 'Each piece is 300 px square without its tabs and blanks.');
}

export function checkTabs(puzzle: Puzzle): Finding {
  const reaches = puzzle.pieces.map((piece) => {
    const { body } = piece;
    const shape = largestPart(piece.solid ?? piece.shape);
    const { x, y, width, height } = extentOf(shape) ?? body;
    const reach = Math.max(
      0,
      body.x - x,
      body.y - y,
      x + width - body.x - body.width,
      y + height - body.y - body.height,
    );
    return { piece, shape, reach };
  });
  const faults = reaches
    .filter(({ reach }) => reach > longestTab + tolerance)
    .map(({ piece, shape, reach }): Fault => {
      const allowed = grow(piece.body, longestTab);
      const fault = maskOf(shape.box, (x, y, index) => shape.bits[index] === 1 && !contains(allowed, { x, y }));
      return {
        text: `A tab of Piece ${piece.letter} reaches ${reach} px.`,
        line: lineAt(piece, fault),
        figures: () => [figureOfPiece(puzzle, piece, { fault, guides: [allowed] })],
      };
    });
  const longest = Math.max(0, ...reaches.map(({ reach }) => reach));
  return resultOfPieces(
    puzzle,
    faults,
    longest > tolerance ? `The longest tab reaches ${longest} px.` : 'No piece has a tab.',
  );
}

function haveOneOutline(first: Reference, second: Reference): boolean {
  const own = first.solid ?? first.shape;
  const other = shifted(second.solid ?? second.shape, between(second.centre, first.centre));
  const box = unite(own.box, other.box) ?? other.box;
  const bits = coverOf(box, [own, other]);
  for (let index = 0; index < bits.length; index++) bits[index] &= 1;
  return !isThickerThan({ box, bits }, tolerance + Math.abs(first.outline - second.outline));
}

export function checkDistinct(puzzle: Puzzle): Finding {
  const twins = pairsOf(puzzle.pieces).filter(([first, second]) => haveOneOutline(first, second));
  const faults = twins.map((pair): Fault => ({
    text: `Pieces ${pair[0].letter} and ${pair[1].letter} have the same outline.`,
    line: pair[1].sketch[0].line,
    figures: () => pair.map((piece) => figureOfPiece(puzzle, piece)),
  }));
  const allAlike = {
    text: 'All four pieces have the same outline.',
    figures: () => puzzle.pieces.map((piece) => figureOfPiece(puzzle, piece)),
  };
  return resultOf(
    [...undrawnPieces(puzzle), ...(twins.length === 6 ? [allAlike] : faults)],
    'No two pieces have the same outline.',
    // One outline differs from none.
    Math.max(0, puzzle.pieces.length - new Set(twins.map(([, second]) => second)).size - 1) / (pieceLetters.length - 1),
  );
}
