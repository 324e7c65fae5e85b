import { type Finding } from '@tortile/marking';
import { has, type Mask, shrunk, tolerance } from '@tortile/marking/measure';
import { between, type Puzzle, type Reference } from '../puzzle.ts';
import { type Fault, piecesNamed, resultOf, undrawnPieces } from './result.ts';
import { figureOfPiece, pairsOf } from './shapes.ts';

/** What is inside a piece's outline. */
interface Face {
  readonly piece: Reference;
  readonly inside: Mask;
  /** Its commonest colour. */
  readonly ground: number;
  readonly isFlat: boolean;
}

/** Pixels: a line a third of the way across a piece. */
const leastArt = 150;
/** Text is the picture only where it is large. Otherwise it is a label. */
const leastLettering = 10_000;

const rowStep = 3;
/** Pixels by which two copies of one artwork may differ. */
const mostUnlike = 1000;

function faceOf(piece: Reference): Face {
  const { top, paints, colours } = piece.raster;
  const inside = shrunk(piece.shape, piece.outline + tolerance);
  const shown = new Int32Array(paints.length);
  for (let index = 0; index < top.length; index++) shown[top[index]] += inside.bits[index];
  const areas = new Map<number, number>();
  let lettering = 0;
  for (const [paint, area] of shown.entries()) {
    if (paints[paint]?.ink.shape.type === 'text') lettering += area;
    else areas.set(colours[paint], (areas.get(colours[paint]) ?? 0) + area);
  }
  const [[ground], ...others] = [...areas].sort((a, b) => b[1] - a[1]);
  const art = others.reduce((sum, [, area]) => sum + area, 0);
  const hasImage = paints.some((paint) => paint?.ink.shape.type === 'image');
  return { piece, inside, ground, isFlat: art < leastArt && lettering < leastLettering && !hasImage };
}

/** Whether two pieces have the same artwork, whatever its ground. */
function showOnePart(first: Face, second: Face): boolean {
  const shift = between(first.piece.centre, second.piece.centre);
  const [dx, dy] = [Math.round(shift.x), Math.round(shift.y)];
  const { box, bits } = first.inside;
  let [art, unlike] = [0, 0];
  // Every third row is enough to tell two pictures apart.
  for (let y = box.y; y < box.y + box.height; y += rowStep) {
    for (let x = box.x, index = (y - box.y) * box.width; x < box.x + box.width; x++, index++) {
      if (bits[index] === 0 || !has(second.inside, x + dx, y + dy)) continue;
      const one = first.piece.raster.colourAt(x, y);
      const other = second.piece.raster.colourAt(x + dx, y + dy);
      if (one === first.ground && other === second.ground) continue;
      art += rowStep;
      if (one !== other) unlike += rowStep;
    }
    if (unlike >= mostUnlike) return false;
  }
  return art >= leastArt && unlike < Math.min(0.1 * art, mostUnlike);
}

export function checkSpans(puzzle: Puzzle): Finding {
  const faces = puzzle.pieces.map(faceOf);
  const faultOf = (some: readonly Face[], words: string): Fault => ({
    text: `${piecesNamed(some.map(({ piece }) => piece.letter))} ${words}.`,
    line: some[0].piece.sketch[0].line,
    figures: () => some.map(({ piece }) => figureOfPiece(puzzle, piece)),
  });
  const flat = faces.filter(({ isFlat }) => isFlat);
  const twins = pairsOf(faces.filter(({ isFlat }) => !isFlat)).filter((pair) => showOnePart(...pair));
  const faults = [
    ...undrawnPieces(puzzle),
    ...(flat.length > 0 ? [faultOf(flat, `${flat.length === 1 ? 'is' : 'are each'} one flat colour`)] : []),
    ...(twins.length === 6 ? [faces] : twins).map((some) => faultOf(some, 'show the same artwork')),
  ];
  return resultOf(faults, 'Each piece has artwork of its own. Whether it makes one picture is for the marker to say.');
}
