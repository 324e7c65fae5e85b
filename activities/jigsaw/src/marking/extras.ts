// Extras are free: a backdrop, a caption and random stars are no part of any piece.
import { centreOf, contains } from '@tortile/core';
import { boxOfInk, finderOf, type Ink, type Sketch } from '@tortile/marking/measure';
import { centreAt, squareAround } from './puzzle.ts';
import { type Drawings, type Drawn, hasCross } from './runs.ts';

/** Pixels. Anything larger that changes at random is a part of the piece. */
const largestStar = 80;

/** Gives each drawing the sketch that `change` makes of it. */
export function withSketches(drawings: Drawings, change: (drawn: Drawn) => Sketch): Drawings {
  const each = (drawn: Drawn): Drawn => ({ ...drawn, sketch: change(drawn) });
  const group = (all: Drawings['plain']): Drawings['plain'] => (typeof all === 'string' ? all : all.map(each));
  const { empty, singles, plain, crossed } = drawings;
  return { empty: each(empty), singles: singles.map(each), plain: group(plain), crossed: group(crossed) };
}

function isSmall(ink: Ink): boolean {
  const box = boxOfInk(ink);
  return !box || Math.max(box.width, box.height) <= largestStar;
}

/** Tells the small items of each line of code that mostly draws something else under another seed. */
function finderOfRandom(seeds: Drawings['seeds']): (ink: Ink) => boolean {
  if (!seeds) return () => false;
  const kindOf = ({ line, shape }: Ink): string => `${line} ${shape.type}`;
  const leads = new Map<string, number>();
  for (const [index, sketch] of seeds.entries()) {
    const isInOther = finderOf(seeds[1 - index]);
    for (const ink of sketch.filter(isSmall))
      leads.set(kindOf(ink), (leads.get(kindOf(ink)) ?? 0) + (isInOther(ink) ? -1 : 2));
  }
  return (ink) => (leads.get(kindOf(ink)) ?? 0) > 0 && isSmall(ink);
}

/** What is drawn for every piece at every place. */
export function backdropOf({ singles }: Drawings): Sketch {
  return singles.reduce(
    (common, { sketch }) => (common.length > 0 ? common.filter(finderOf(sketch)) : common),
    singles[0].sketch,
  );
}

function isCaption(ink: Ink, { placements }: Drawn): boolean {
  const box = ink.shape.type === 'text' && boxOfInk(ink);
  return Boolean(box && !placements.some(({ place }) => contains(squareAround(centreAt(place)), centreOf(box))));
}

/** The drawings with nothing that is random, or that is text away from the list's places. */
export function withoutDecoration(drawings: Drawings): Drawings {
  const isRandom = finderOfRandom(drawings.seeds);
  // A symbol may be text, and be where the student puts the piece.
  return withSketches(drawings, (drawn) =>
    drawn.sketch.filter((ink) => !isRandom(ink) && (hasCross(drawn) || !isCaption(ink, drawn))),
  );
}

/** The drawings without what is drawn for an empty list, or whichever piece is listed. */
export function withoutBackdrop(drawings: Drawings): Drawings {
  const backdrop = [...drawings.empty.sketch, ...backdropOf(drawings)];
  if (backdrop.length === 0) return drawings;
  const isBackdrop = finderOf(backdrop);
  return withSketches(drawings, ({ sketch }) => sketch.filter((ink) => !isBackdrop(ink)));
}
