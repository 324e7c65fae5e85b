import { centreOf, contains, intersect, type Point } from '@tortile/core';
import { type Finding, leftOpen, type Picture } from '@tortile/marking';
import {
  areaOf,
  boxOfInk,
  compare,
  finderOf,
  frameAround,
  type Ink,
  maskOf,
  Raster,
  type Sketch,
} from '@tortile/marking/measure';
import { type Placement, whereIs } from '../../attempts/attempt.ts';
import { centreAt, isNear, type Puzzle, squareAround, windowView } from '../puzzle.ts';
import { type Drawn, stopsUndrawn } from '../runs.ts';
import { caseOf, type Fault, faultIn, quoteList, resultOf } from './result.ts';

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

function hasSymbolAt(puzzle: Puzzle, drawn: Drawn, centre: Point): boolean {
  const space = squareAround(centre);
  const isThere = (ink: Ink): boolean => {
    const box = boxOfInk(ink);
    return box !== undefined && contains(space, centreOf(box));
  };
  const symbol = drawn.sketch.filter((ink) => !puzzle.isOfPiece(ink) && isThere(ink));
  const box = intersect(frameAround(symbol), space);
  if (!box || symbol.length === 0) return false;
  const { top, colours } = new Raster(symbol, puzzle.background, box);
  return areaOf(maskOf(box, (_x, _y, index) => colours[top[index]] > 0)) >= leastSymbol;
}

/** Where the piece is drawn in the wrong place, which another check finds, its symbol may be there too. */
function hasSymbol(puzzle: Puzzle, drawn: Drawn, placement: Placement): boolean {
  const [right, own] = [centreAt(placement.place), puzzle.centreOf(placement)];
  return [right, ...(own && !isNear(right, own) ? [own] : [])].some((centre) => hasSymbolAt(puzzle, drawn, centre));
}

/** What is wrong with leaving the pieces out of one list, and with their symbols. */
function faultsOf(puzzle: Puzzle, drawn: Drawn): { leaving: Fault | undefined; symbol: Fault | undefined } {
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
  // A piece that is not drawn even alone is another check's fault.
  const others = drawn.placements.filter((placement) => !placement.missing && puzzle.centreOf(placement));
  const lost = others.find((placement) => shareOf(placement) < 0.5);
  // Items can differ from a piece's and look the same, so a list that looks as it would with no X has no symbol.
  const whole = stillDrawn && drawn.placements.flatMap((placement) => puzzle.single(placement).sketch);
  const isIgnored = whole !== undefined && compare(whole, drawn.sketch, puzzle.leeway) === undefined;
  const unmarked = crossed.find((placement) => isIgnored || !hasSymbol(puzzle, drawn, placement));
  const isUntried = puzzle.pieces.length === 0 ? crossed[0] : undefined;
  return {
    leaving:
      faultAt(stillDrawn, 'is marked X but is still drawn') ??
      faultAt(lost, 'has no X but is not drawn') ??
      faultAt(isUntried, 'cannot be seen to be left out, as no piece is ever drawn'),
    symbol: faultAt(unmarked, 'has no symbol'),
  };
}

/** Each list is two cases: its missing pieces are left out of a picture that has the others, and they have symbols. */
export function checkMissing(puzzle: Puzzle): Finding {
  const { crossed } = puzzle.drawings;
  if (typeof crossed === 'string') return leftOpen('program', crossed);
  const stopIn = ({ placements, error }: Drawn): Drawn | undefined =>
    error ? placements.map((placement) => puzzle.single(placement)).find(stopsUndrawn) : undefined;
  const untried = crossed.flatMap((drawn) => {
    const stop = stopIn(drawn);
    const open =
      stop && leftOpen('needs', `Some lists with an X cannot be tried, as ${stop.name} ends in an error even alone.`);
    return open ? { ...caseOf(drawn, undefined, ''), ...open, weight: 2 } : [];
  });
  const judged = crossed.filter((drawn) => !stopIn(drawn)).map((drawn) => ({ drawn, ...faultsOf(puzzle, drawn) }));
  const hasOthers = ({ placements }: Drawn): boolean => placements.some(({ missing }) => !missing);
  const isEverLeftOut = judged.some(({ drawn, leaving }) => hasOthers(drawn) && !leaving && !drawn.error);
  // A program that fails at every X draws no piece for one either. That earns nothing by itself.
  const found = judged.map(({ drawn, leaving, symbol }) => {
    const isByLuck = symbol && !isEverLeftOut;
    return { drawn, symbol, leaving: leaving ?? (isByLuck ? symbol : undefined) };
  });
  for (const { drawn, leaving, symbol } of found) if (leaving ?? symbol) puzzle.faultySets.add(drawn.name);
  const faults = (['leaving', 'symbol'] as const).flatMap((part) => {
    const [first, ...others] = judged.flatMap((both) => both[part] ?? []);
    const also = others.length > 0 ? ` (${others.length + 1} of ${crossed.length} lists have such a fault.)` : '';
    return first ? { ...first, text: first.text + also } : [];
  });
  const cases = found.flatMap(({ drawn, leaving, symbol }) => [
    caseOf(drawn, leaving, 'Just the missing pieces are left out.'),
    caseOf(drawn, symbol, 'A symbol is drawn for each missing piece.'),
  ]);
  const result = resultOf(faults, 'At each place, a missing piece is left out and a symbol is drawn.');
  const open = result.passed && untried.length > 0 ? leftOpen('needs', untried[0].detail) : {};
  const [{ name, window }] = crossed;
  return {
    ...result,
    ...open,
    figures: result.figures ?? [puzzle.picture(name, window, windowView)],
    cases: [...cases, ...untried],
  };
}
