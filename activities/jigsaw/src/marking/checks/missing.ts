import { centreOf, contains, intersect } from '@tortile/core';
import { type Finding, leftOpen, type Picture } from '@tortile/marking';
import {
  areaOf,
  boxOfInk,
  finderOf,
  frameAround,
  type Ink,
  maskOf,
  Raster,
  type Sketch,
} from '@tortile/marking/measure';
import { type Placement, whereIs } from '../../attempts/attempt.ts';
import { centreAt, type Puzzle, squareAround, windowView } from '../puzzle.ts';
import type { Drawn } from '../runs.ts';
import { quoteList } from './placing.ts';
import { type Fault, faultIn, resultOf } from './result.ts';

/** Pixels. Less is a speck, and not a symbol. */
const leastSymbol = 30;

/** How much of a piece, from 0 to 1, a drawing shows. `isOfOthers` tells the items of the list's other pieces. */
function shareShown(piece: Sketch, drawn: Sketch, isOfOthers: (ink: Ink) => boolean, background: string): number {
  const isDrawn = finderOf(drawn);
  const found = piece.filter(isDrawn).length;
  if (found === piece.length) return Number(found > 0);
  if (found === 0 && drawn.filter((ink) => !isOfOthers(ink)).length <= piece.length / 2) return 0;
  // Items can differ and look alike, as when a pen's width is left over from the piece before.
  const box = frameAround(piece);
  const [alone, there] = [piece, drawn].map((sketch) => new Raster(sketch, background, box));
  const isKept = alone.paints.map((paint) => paint !== undefined && isDrawn(paint.ink));
  const colours = new Map<number, { all: number; shown: number }>();
  const counts = alone.colours.map(
    (colour) => colours.get(colour) ?? colours.set(colour, { all: 0, shown: 0 }).get(colour),
  );
  for (let index = 0; index < alone.top.length; index++) {
    const paint = alone.top[index];
    const count = counts[paint];
    if (alone.colours[paint] === 0 || !count) continue;
    count.all++;
    if (isKept[paint] || alone.colours[paint] === there.colours[there.top[index]]) count.shown++;
  }
  const shareOf = (some: readonly { all: number; shown: number }[]): number =>
    some.reduce((sum, { shown }) => sum + shown, 0) /
    Math.max(
      1,
      some.reduce((sum, { all }) => sum + all, 0),
    );
  const byArea = [...colours.values()].filter(({ all }) => all > 0).sort((a, b) => b.all - a.all);
  // A white symbol matches most of a white piece, so the rest of the piece must show too.
  return byArea.length > 1 ? Math.min(shareOf(byArea), 0.5 + shareOf(byArea.slice(1)) / 2) : shareOf(byArea);
}

function hasSymbol(puzzle: Puzzle, drawn: Drawn, { place }: Placement): boolean {
  const isOfPiece = finderOf(drawn.placements.flatMap((placement) => puzzle.single(placement).sketch));
  const space = squareAround(centreAt(place));
  const isThere = (ink: Ink): boolean => {
    const box = boxOfInk(ink);
    return box !== undefined && contains(space, centreOf(box));
  };
  const symbol = drawn.sketch.filter((ink) => !isOfPiece(ink) && isThere(ink));
  const box = intersect(frameAround(symbol), space);
  if (!box) return false;
  const { top, colours } = new Raster(symbol, puzzle.background, box);
  return areaOf(maskOf(box, (_x, _y, index) => colours[top[index]] > 0)) >= leastSymbol;
}

/** What is wrong with leaving the pieces out of one list, and with their symbols. */
function faultsOf(puzzle: Puzzle, drawn: Drawn): [leaving: Fault | undefined, symbol: Fault | undefined] {
  const shareOf = (placement: Placement): number => {
    const others = drawn.placements
      .filter((other) => other !== placement)
      .flatMap((other) => puzzle.single(other).sketch);
    return shareShown(puzzle.single(placement).sketch, drawn.sketch, finderOf(others), puzzle.background);
  };
  const crossed = drawn.placements.filter(({ missing }) => missing);
  const faultAt = (placement: Placement | undefined, words: string): Fault | undefined => {
    if (!placement) return undefined;
    const guides = [squareAround(centreAt(placement.place))];
    const figures = (): Picture[] => [puzzle.picture(drawn.name, drawn.window, windowView, { guides })];
    return faultIn(drawn, {
      text: `For ${quoteList(drawn)}, Piece ${placement.piece} ${words} ${whereIs(placement.place)}.`,
      figures,
    });
  };
  const stillDrawn = crossed.find((placement) => shareOf(placement) > 0.9);
  const lost = drawn.placements.find((placement) => !placement.missing && shareOf(placement) < 0.5);
  const unmarked = crossed.find((placement) => !hasSymbol(puzzle, drawn, placement));
  return [
    faultAt(stillDrawn, 'is marked X but is still drawn') ?? faultAt(lost, 'has no X but is not drawn'),
    faultAt(unmarked, 'has no symbol'),
  ];
}

/** Half of the share is for leaving the piece out of a picture that has the others, and half is for the symbol. */
export function checkMissing(puzzle: Puzzle): Finding {
  const { crossed } = puzzle.drawings;
  if (typeof crossed === 'string') return leftOpen('program', crossed);
  const found = crossed.map((drawn) => faultsOf(puzzle, drawn));
  for (const [index, faults] of found.entries()) if (faults.some(Boolean)) puzzle.faultySets.add(crossed[index].name);
  const faults = [0, 1].flatMap((part) => {
    const [first, ...others] = found.flatMap((both) => both[part] ?? []);
    const also = others.length > 0 ? ` (${others.length + 1} of ${crossed.length} lists have such a fault.)` : '';
    return first ? { ...first, text: first.text + also } : [];
  });
  return {
    ...resultOf(faults, 'At each place, a missing piece is left out and a symbol is drawn.'),
    share: 1 - faults.length / 2,
  };
}
