// The checks of the pieces as they lie when the puzzle is solved.
import { grow, unite } from '@tortile/core';
import { type Finding, leftOpen, type Picture, type PictureNotes } from '@tortile/marking';
import {
  cropped,
  has,
  isThickerThan,
  type Mask,
  shifted,
  thickerThan,
  thickestOf,
  tolerance,
} from '@tortile/marking/measure';
import { coverOf, pixelsIn } from '../measure/cover.ts';
import { isStroke } from '../measure/piece.ts';
import { between, centreAt, plus, type Puzzle, squareAround, templateMiddle, viewOf } from '../puzzle.ts';
import { type Laid, type Layout, layoutsOf } from './layouts.ts';
import { type Fault, piecesNamed, resultOf, undrawnPieces } from './result.ts';

/** A layout, with the pixels that each piece is taken to cover. */
interface Solved extends Layout {
  readonly laid: readonly (Laid & { readonly shape: Mask })[];
  figure(caption: string, notes?: PictureNotes): Picture;
}

const innerEdges = [
  ['top-left', 'top-right', 'x'],
  ['bottom-left', 'bottom-right', 'x'],
  ['top-left', 'bottom-left', 'y'],
  ['top-right', 'bottom-right', 'y'],
] as const;

function solvedFrom(puzzle: Puzzle, layout: Layout, isSolid: boolean): Solved {
  const sketch = layout.laid.flatMap((each) => each.sketch);
  const view = viewOf(squareAround(layout.middle, 720), sketch);
  const laid = layout.laid.map((each) => ({
    ...each,
    shape: shifted((isSolid ? each.piece.solid : undefined) ?? each.piece.shape, each.shift),
  }));
  return { ...layout, laid, figure: (caption, notes) => puzzle.picture(caption, sketch, view, notes) };
}

/** Whether a part of a piece that is outside its own square lies past the seam, in the direction `sign`. */
function hasTabAcross(
  { shape, piece, shift }: Solved['laid'][number],
  axis: 'x' | 'y',
  sign: 1 | -1,
  seam: number,
): boolean {
  const body = plus(piece.body, shift);
  const [across, size] = axis === 'x' ? (['y', 'width'] as const) : (['x', 'height'] as const);
  const edge = sign > 0 ? Math.max(seam, body[axis] + body[size]) : Math.min(seam, body[axis]);
  const at = Math.floor(edge + sign * (tolerance + 0.5));
  const length = axis === 'x' ? body.height : body.width;
  for (let along = Math.round(body[across]); along < body[across] + length; along++)
    if (axis === 'x' ? has(shape, at, along) : has(shape, along, at)) return true;
  return false;
}

/** Each edge earns a quarter. */
function checkInterlock({ laid, middle, figure }: Solved, puzzle: Puzzle): Finding {
  const edges = innerEdges.flatMap(([near, far, axis]) => {
    const [first, second] = [near, far].map((square) => laid.find((piece) => piece.square === square));
    return first && second ? { first, second, axis } : [];
  });
  const faults = edges.flatMap(({ first, second, axis }): Fault[] => {
    if (hasTabAcross(first, axis, 1, middle[axis]) || hasTabAcross(second, axis, -1, middle[axis])) return [];
    const { x, y } = between(templateMiddle, centreAt(first.square));
    const edge =
      axis === 'x' ? { x: -5, y: y - 150, width: 10, height: 300 } : { x: x - 150, y: -5, width: 300, height: 10 };
    const box = { ...edge, x: Math.round(edge.x + middle.x), y: Math.round(edge.y + middle.y) };
    const pieces = piecesNamed([first.letter, second.letter]);
    const figures = (): Picture[] => [figure(`The edge between ${pieces}`, { fault: [box] })];
    return [{ text: `No tab crosses the edge between ${pieces}.`, line: first.sketch[0].line, figures }];
  });
  const share = (edges.length - faults.length) / innerEdges.length;
  return resultOf([...undrawnPieces(puzzle), ...faults], 'A tab crosses each of the four inner edges.', share);
}

function faultsOfFit({ laid, area, figure }: Solved, outline: number): Fault[] {
  const around = grow(
    area.reduce((all, part) => unite(all, part) ?? all),
    8,
  );
  const frame = {
    x: Math.floor(around.x),
    y: Math.floor(around.y),
    width: Math.ceil(around.width),
    height: Math.ceil(around.height),
  };
  const box = laid.reduce((all, { shape }) => unite(all, shape.box) ?? all, frame);
  const cover = coverOf(
    box,
    laid.map(({ shape }) => shape),
  );
  const [gap, overlap] = [pixelsIn(box, area), new Uint8Array(cover.length)];
  const beyond = pixelsIn(
    box,
    area.map((part) => grow(part, outline / 2)),
  );
  for (let index = 0; index < cover.length; index++) {
    const count = cover[index];
    if (count > 0) gap[index] = 0;
    if (count > 1) overlap[index] = 1;
    beyond[index] = count > 0 ? 1 - beyond[index] : 0;
  }
  const kinds: [caption: string, bits: Uint8Array, allowed: number, say: (pixels: number, pieces: string) => string][] =
    [
      ['The gap', gap, 0, (pixels) => `There is a gap ${pixels} px wide.`],
      ['The overlap', overlap, outline, (pixels, pieces) => `${pieces} overlap by ${pixels} px.`],
      [
        'What sticks out',
        beyond,
        0,
        (pixels, pieces) => `A part of ${pieces}, ${pixels} px thick, is outside the 600-px square.`,
      ],
    ];
  return kinds.flatMap(([caption, bits, allowed, say]): Fault[] => {
    if (!isThickerThan({ box, bits }, tolerance + allowed)) return [];
    const fault = thickerThan(cropped({ box, bits }, 2), tolerance + allowed);
    const { x, y, thickness } = thickestOf(fault);
    const there = laid.filter(({ shape }) => has(shape, x, y));
    const lines = there.map(
      ({ piece: { raster }, shift }) =>
        raster.paints[raster.at(x - Math.round(shift.x), y - Math.round(shift.y))]?.ink.line,
    );
    const text = say(Math.max(thickness, tolerance + 1), piecesNamed(there.map(({ letter }) => letter)));
    return [{ text, line: lines.findLast(Boolean), figures: () => [figure(caption, { fault, guides: area })] }];
  });
}

/** The background shows through a part that may be a gap, or may be a part of the picture. */
function doubtOfFit({ laid, figure }: Solved, isSolid: boolean): Finding | undefined {
  for (const { letter, piece, shift, sketch } of laid) {
    const mask = piece.emptyBlank ?? (isSolid ? undefined : piece.seeThrough);
    if (!mask) continue;
    const what = piece.emptyBlank
      ? `Piece ${letter} has what looks like a painted blank, with no tab in it`
      : `A part at the edge of Piece ${letter} is outlined but not filled, like a see-through tab`;
    const { x, y } = thickestOf(mask);
    return {
      ...leftOpen('doubt', `${what}. See whether it is a gap.`),
      line: (piece.raster.paints[piece.raster.at(x, y)]?.ink ?? sketch[0]).line,
      figures: [figure('What may be a gap', { fault: cropped(shifted(mask, shift), 2) })],
    };
  }
  return undefined;
}

/** The line of code that draws most of what lies beyond a piece's fills. */
function strayLineOf({ piece: { raster, shape, solid } }: Laid): number | undefined {
  const counts = new Int32Array(raster.paints.length);
  for (let index = 0; index < raster.top.length; index++)
    counts[raster.top[index]] += shape.bits[index] - (solid ?? shape).bits[index];
  const strokes = raster.paints.flatMap((paint, index) =>
    paint && isStroke(paint.ink) ? { ink: paint.ink, count: counts[index] } : [],
  );
  return strokes.sort((a, b) => b.count - a.count).at(0)?.ink.line;
}

function checkLayout(puzzle: Puzzle, layout: Layout): Record<'interlock' | 'fit', Finding> {
  const fitOf = (solved: Solved): Fault[] =>
    layout.laid.length < 4 ? undrawnPieces(puzzle) : faultsOfFit(solved, puzzle.leeway.outline);
  let solved = solvedFrom(puzzle, layout, false);
  let faults = fitOf(solved);
  // A stray line makes a piece of whatever it encloses, so pieces that do not fit are tried by their fills alone.
  const stray = faults.length > 0 ? layout.laid.find(({ piece }) => piece.solid) : undefined;
  if (stray) {
    solved = solvedFrom(puzzle, layout, true);
    faults = fitOf(solved);
    if (faults.length === 0) puzzle.warnOfStrayLine(`Piece ${stray.letter}`, () => strayLineOf(stray));
  }
  const fit = resultOf(faults, 'There is no gap or overlap, and nothing sticks out.');
  return {
    interlock: checkInterlock(solved, puzzle),
    fit: fit.passed ? (doubtOfFit(solved, stray !== undefined) ?? fit) : fit,
  };
}

/** Each check gets the best that any layout gives it. */
export function checkSolved(puzzle: Puzzle): Record<'interlock' | 'fit', Finding> {
  const both = (result: Finding): Record<'interlock' | 'fit', Finding> => ({ interlock: result, fit: result });
  if (puzzle.pieces.length < 2) return both(resultOf(undrawnPieces(puzzle), ''));
  if (!puzzle.lettering)
    return both(leftOpen('program', 'Neither a valid "solution" nor the outlines tell where each piece belongs.'));
  const worth = ({ passed, share = 0 }: Finding): number => (passed ? 2 : passed === null ? 1 : share);
  const results: Record<'interlock' | 'fit', Finding>[] = [];
  const best = (id: 'interlock' | 'fit'): Finding =>
    results.map((each) => each[id]).sort((a, b) => worth(b) - worth(a))[0];
  for (const layout of layoutsOf(puzzle, puzzle.lettering)) {
    results.push(checkLayout(puzzle, layout));
    if (best('interlock').passed && best('fit').passed) break;
  }
  return { interlock: best('interlock'), fit: best('fit') };
}
