// The checks of the pieces as the student's own solution places them.
import { type Box, grow, type Point, unite } from '@tortile/core';
import { type Finding, leftOpen, type Picture, type PictureNotes } from '@tortile/marking';
import {
  cropped,
  has,
  isThickerThan,
  type Mask,
  maskOf,
  shiftBetween,
  type Sketch,
  thickerThan,
  thickestOf,
  tolerance,
} from '@tortile/marking/measure';
import { type Lettering, type PieceLetter, pieceLetters, type Square } from '../../attempts/attempt.ts';
import { pieceSide } from '../../attempts/outlines.ts';
import { type Piece } from '../measure/piece.ts';
import { splitIntoPieces } from '../measure/split.ts';
import { between, centreAt, type Puzzle, squareAround, viewOf } from '../puzzle.ts';
import { type Fault, faultIn, piecesNamed, resultOf, undrawnPieces } from './result.ts';

/** A piece in its square. */
interface Laid extends Pick<Piece, 'shape' | 'body' | 'centre'> {
  readonly letter: PieceLetter;
  readonly square: Square;
  readonly sketch: Sketch;
}

/** The solved puzzle. */
interface Solved {
  readonly laid: readonly Laid[];
  readonly middle: Point;
  figure(caption: string, notes: PictureNotes): Picture;
}

/** The middle of the template. */
export const templateMiddle: Point = { x: -pieceSide, y: 0 };

const innerEdges = [
  ['top-left', 'top-right', 'x'],
  ['bottom-left', 'bottom-right', 'x'],
  ['top-left', 'bottom-left', 'y'],
  ['top-right', 'bottom-right', 'y'],
] as const;

const inside = (box: Box, x: number, y: number): boolean =>
  x + 0.5 > box.x && y + 0.5 > box.y && x + 0.5 < box.x + box.width && y + 0.5 < box.y + box.height;

/** Pieces that are all off centre by the same step still fit one another, so the square goes with them. */
function middleOf(laid: readonly Laid[]): Point {
  const steps = laid.map(({ square, centre }) => between(centreAt(square), centre));
  const along = (axis: 'x' | 'y'): number => {
    const sorted = steps.map((step) => step[axis]).sort((a, b) => a - b);
    return templateMiddle[axis] + (sorted[2] - sorted[1] <= tolerance ? (sorted[1] + sorted[2]) / 2 : 0);
  };
  return { x: along('x'), y: along('y') };
}

function solvedFrom(puzzle: Puzzle, laid: readonly Laid[]): Solved {
  const middle = middleOf(laid);
  const sketch = laid.flatMap((piece) => piece.sketch);
  const view = viewOf(squareAround(middle, 720), sketch);
  return { laid, middle, figure: (caption, notes) => puzzle.picture(caption, sketch, view, notes) };
}

function lay(puzzle: Puzzle, letter: PieceLetter, square: Square, sketch: Sketch): Laid[] {
  const piece = puzzle.measureAs(letter, sketch);
  return piece ? [{ ...piece, letter, square, sketch }] : [];
}

/** The puzzle put together from each piece drawn alone, so that a fault in following a list does not spoil it. */
function solveByPieces(puzzle: Puzzle, lettering: Lettering): Solved | Fault[] {
  if (puzzle.pieces.length < 4) return undrawnPieces(puzzle);
  const drawn = pieceLetters.map((piece) => puzzle.single({ piece, place: lettering[piece] }));
  const laid = pieceLetters.map((letter, index) => lay(puzzle, letter, lettering[letter], drawn[index].sketch));
  const absent = drawn.filter((_, index) => laid[index].length === 0);
  return absent.length > 0
    ? absent.map((single) => faultIn(single, { text: `Nothing is drawn for ${single.name}.` }))
    : solvedFrom(puzzle, laid.flat());
}

/** The puzzle as the program draws its solution, where that is not just its pieces. Some cut the tabs anew for each list. */
function solveAsDrawn(puzzle: Puzzle, lettering: Lettering): Solved | undefined {
  const { plain } = puzzle.drawings;
  const drawn = typeof plain === 'string' ? undefined : plain.find(({ name }) => name === 'solution');
  if (!drawn) return undefined;
  const expected = drawn.placements.map((placement) => ({
    square: squareAround(centreAt(placement.place)),
    alone: puzzle.single(placement).sketch,
  }));
  if (
    shiftBetween(
      expected.flatMap(({ alone }) => alone),
      drawn.sketch,
    )
  )
    return undefined;
  const laid = splitIntoPieces(drawn.sketch, expected).flatMap((sketch, index) => {
    const { piece } = drawn.placements[index];
    return lay(puzzle, piece, lettering[piece], sketch);
  });
  return laid.length === 4 ? solvedFrom(puzzle, laid) : undefined;
}

/** Whether a part of a piece that is outside its own square lies past the seam, in the direction `sign`. */
function hasTabAcross({ shape, body }: Laid, axis: 'x' | 'y', sign: 1 | -1, seam: number, least: number): boolean {
  const [across, size] = axis === 'x' ? (['y', 'width'] as const) : (['x', 'height'] as const);
  const edge = sign > 0 ? Math.max(seam, body[axis] + body[size]) : Math.min(seam, body[axis]);
  const at = Math.floor(edge + sign * (least + 0.5));
  const length = axis === 'x' ? body.height : body.width;
  for (let along = Math.round(body[across]); along < body[across] + length; along++)
    if (axis === 'x' ? has(shape, at, along) : has(shape, along, at)) return true;
  return false;
}

function checkInterlock({ laid, middle, figure }: Solved): Finding {
  const faults = innerEdges.flatMap(([near, far, axis]): Fault[] => {
    const [first, second] = [near, far].map((square) => laid.filter((piece) => piece.square === square)[0]);
    if (
      hasTabAcross(first, axis, 1, middle[axis], tolerance) ||
      hasTabAcross(second, axis, -1, middle[axis], tolerance)
    )
      return [];
    const { x, y } = between(templateMiddle, centreAt(near));
    const edge =
      axis === 'x' ? { x: -5, y: y - 150, width: 10, height: 300 } : { x: x - 150, y: -5, width: 300, height: 10 };
    const box = { ...edge, x: Math.round(edge.x + middle.x), y: Math.round(edge.y + middle.y) };
    const pieces = piecesNamed([first.letter, second.letter]);
    const figures = (): Picture[] => [figure(`The edge between ${pieces}`, { fault: maskOf(box, () => true) })];
    return [{ text: `No tab crosses the edge between ${pieces}.`, figures }];
  });
  return resultOf(faults, 'A tab crosses each of the four inner edges.');
}

function checkFit({ laid, middle, figure }: Solved, puzzle: Puzzle): Finding {
  const { outline } = puzzle.leeway;
  const square = squareAround(middle, 2 * pieceSide);
  const around = grow({ ...square, x: Math.round(square.x), y: Math.round(square.y) }, 8);
  const box = laid.reduce((all, { shape }) => unite(all, shape.box) ?? all, around);
  const cover = new Uint8Array(box.width * box.height);
  for (const { shape } of laid) {
    const { x, y, width, height } = shape.box;
    for (let row = 0; row < height; row++) {
      const start = (y + row - box.y) * box.width + x - box.x;
      for (let column = 0; column < width; column++) cover[start + column] += shape.bits[row * width + column];
    }
  }
  const outer = grow(square, outline / 2);
  const kinds: [caption: string, mask: Mask, allowed: number, say: (pixels: number, pieces: string) => string][] = [
    [
      'The gap',
      maskOf(box, (x, y, index) => cover[index] === 0 && inside(square, x, y)),
      0,
      (pixels) => `There is a gap ${pixels} px wide.`,
    ],
    [
      'The overlap',
      maskOf(box, (_x, _y, index) => cover[index] > 1),
      outline,
      (pixels, pieces) => `${pieces} overlap by ${pixels} px.`,
    ],
    [
      'What sticks out',
      maskOf(box, (x, y, index) => cover[index] > 0 && !inside(outer, x, y)),
      0,
      (pixels, pieces) => `A part of ${pieces}, ${pixels} px thick, is outside the 600-px square.`,
    ],
  ];
  const faults = kinds.flatMap(([caption, mask, allowed, say]): Fault[] => {
    if (!isThickerThan(mask, tolerance + allowed)) return [];
    const fault = thickerThan(cropped(mask, 2), tolerance + allowed);
    const { x, y, thickness } = thickestOf(fault);
    const there = laid.filter(({ shape }) => has(shape, x, y));
    const last = there.at(-1);
    const raster = last && puzzle.measure(last.sketch)?.raster;
    const text = say(Math.max(thickness, tolerance + 1), piecesNamed(there.map(({ letter }) => letter)));
    return [
      {
        text,
        line: raster?.paints[raster.at(x, y)]?.ink.line,
        figures: () => [figure(caption, { fault, guides: [square] })],
      },
    ];
  });
  return resultOf(faults, 'There is no gap or overlap, and nothing sticks out.');
}

/** Each student letters their pieces their own way, so only their own solution can say where each belongs. */
export function checkSolved(puzzle: Puzzle): Record<'interlock' | 'fit', Finding> {
  const both = (result: Finding): Record<'interlock' | 'fit', Finding> => ({ interlock: result, fit: result });
  if (!puzzle.lettering)
    return both(leftOpen('program', 'Without a valid "solution", it is not known where each piece belongs.'));
  const solved = solveByPieces(puzzle, puzzle.lettering);
  if (Array.isArray(solved)) return both(resultOf(solved, ''));
  const [interlock, fit] = [checkInterlock(solved), checkFit(solved, puzzle)];
  const asDrawn = interlock.passed && fit.passed ? undefined : solveAsDrawn(puzzle, puzzle.lettering);
  if (!asDrawn) return { interlock, fit };
  return {
    interlock: interlock.passed ? interlock : checkInterlock(asDrawn),
    fit: fit.passed ? fit : checkFit(asDrawn, puzzle),
  };
}
