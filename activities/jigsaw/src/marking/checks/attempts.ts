// The check of lists with no X.
import { listOf } from '@tortile/engine/rules';
import { type Finding, leftOpen, pause, type Picture } from '@tortile/marking';
import { compare, finderOf, type Sketch } from '@tortile/marking/measure';
import { attemptPlaces, type PieceLetter, type Placement } from '../../attempts/attempt.ts';
import { isStroke } from '../measure/piece.ts';
import { centreAt, isNear, type Puzzle, squareAround, windowView } from '../puzzle.ts';
import { type Drawn, stopsUndrawn } from '../runs.ts';
import { faultBetween } from './difference.ts';
import { staysPut } from './relocates.ts';
import { caseOf, type Fault, faultIn, quoteList, resultOf, undrawnPieces } from './result.ts';
import { figureOfPiece } from './shapes.ts';

/** The side of the middle of a piece, which no tab or blank can reach. */
const middleSide = 40;

/** What is wrong with a list that does not look as it should, as far as its items tell. */
function causeOf(singles: readonly Drawn[], { sketch }: Drawn): string {
  const [isDrawn, isWanted] = [finderOf(sketch), finderOf(singles.flatMap((single) => single.sketch))];
  const lacking = singles.filter((single) => !single.sketch.every(isDrawn)).map(({ name }) => name);
  const hasExtra = !sketch.every(isWanted);
  if (lacking.length === 0) return hasExtra ? 'draws more than its pieces' : 'draws its pieces out of order';
  if (!hasExtra) return `does not draw ${listOf(lacking, 'or')}`;
  return lacking.length === 1
    ? `draws ${lacking[0]} differently than alone`
    : 'draws its pieces differently than each alone';
}

const withoutText = (sketch: Sketch): Sketch => sketch.filter(({ shape }) => shape.type !== 'text');

/** Once every piece is there, what belongs to no piece is an extra, such as a banner for the solved puzzle. */
function withoutExtras(puzzle: Puzzle, expected: Sketch, drawn: Drawn): Sketch {
  const sketch = withoutText(drawn.sketch);
  if (sketch.length <= expected.length || !expected.every(finderOf(sketch))) return sketch;
  const shapes = new Set(puzzle.drawings.singles.flatMap((single) => single.sketch.map(({ shape }) => shape)));
  return sketch.filter((ink) => shapes.has(ink.shape) || isStroke(ink));
}

/** A list should draw each of its pieces as that piece is drawn alone at that place, so a fault of placing is not counted twice. */
function faultOfList(puzzle: Puzzle, drawn: Drawn, changing: ReadonlySet<PieceLetter>): Fault | undefined {
  const listed = drawn.placements.map((placement) => puzzle.single(placement));
  // An error that stops a piece alone stops the list there too.
  const stop = listed.findIndex(stopsUndrawn);
  const singles = drawn.error && stop >= 0 ? listed.slice(0, stop) : listed;
  const expected = withoutText(singles.flatMap(({ sketch }) => sketch));
  // Pieces that change from place to place have no one look to compare with, so then only their middles are.
  const isChanging = drawn.placements.some(({ piece }) => changing.has(piece));
  const middles = isChanging ? attemptPlaces.map((place) => squareAround(centreAt(place), middleSide)) : undefined;
  const difference = faultBetween(
    puzzle,
    expected,
    { ...drawn, sketch: withoutExtras(puzzle, expected, drawn) },
    middles,
  );
  if (!difference) return undefined;
  const own = new Set(drawn.sketch);
  return faultIn(drawn, {
    text: `${quoteList(drawn)} ${causeOf(singles, drawn)}.`,
    line: () => difference.trace().line,
    figures: () => [
      puzzle.picture(
        `${drawn.name}, as it should be`,
        [...drawn.window.filter((ink) => !own.has(ink)), ...expected],
        windowView,
      ),
      puzzle.picture(`${drawn.name}, as it is drawn`, drawn.window, windowView, { fault: difference.trace().fault }),
    ],
  });
}

/** A program that draws the whole picture for any piece would otherwise match itself. */
function faultOfOnePicture(puzzle: Puzzle): Fault | undefined {
  const [first, ...others] = puzzle.pieces;
  const sketchOf = (piece: PieceLetter): Sketch => puzzle.single({ piece, place: first.place }).sketch;
  const isWhole = others.length === 3 && Math.max(first.body.width, first.body.height) > 500;
  if (!isWhole || others.some(({ letter }) => compare(first.sketch, sketchOf(letter), puzzle.leeway))) return undefined;
  return {
    text: 'The same picture is drawn whichever piece is listed.',
    figures: () => [figureOfPiece(puzzle, first)],
  };
}

/**
 * Tells the placements that no list gets right. One piece or one place that is not drawn is one fault, which the check
 * of places has counted. A program with more, or whose pieces stay put, cannot be said to follow a list.
 */
function finderOfLost(puzzle: Puzzle): (placement: Placement) => boolean {
  const isAbsent = (placement: Placement): boolean => !puzzle.centreOf(placement);
  const absent = puzzle.drawings.singles.filter(({ placements }) => isAbsent(placements[0]));
  const fixed = puzzle.pieces.filter(({ letter }) => staysPut(puzzle, letter)).map(({ letter }) => letter);
  return (placement) => {
    const centre = puzzle.centreOf(placement);
    if (!centre) return absent.length > attemptPlaces.length;
    return fixed.length > 1 && fixed.includes(placement.piece) && !isNear(centre, centreAt(placement.place));
  };
}

/** Each list of several pieces is a case, and so is the empty one. A list of one is for the check of places. */
export async function checkAttempts(puzzle: Puzzle, changing: ReadonlySet<PieceLetter>): Promise<Finding> {
  const { plain, empty, singles } = puzzle.drawings;
  if (typeof plain === 'string') return leftOpen('program', plain);
  const whole = puzzle.pieces.length === 0 ? undrawnPieces(puzzle)[0] : faultOfOnePicture(puzzle);
  if (whole) return resultOf([whole], '');
  const isLost = finderOfLost(puzzle);
  const faultOf = (drawn: Drawn): Fault | undefined => {
    const lost = drawn.placements.find(isLost);
    if (!lost) return faultOfList(puzzle, drawn, changing);
    const figures = (): Picture[] => [
      puzzle.picture(drawn.name, drawn.window, windowView, { guides: [squareAround(centreAt(lost.place))] }),
    ];
    return faultIn(drawn, { text: `${quoteList(drawn)} does not draw ${puzzle.single(lost).name}.`, figures });
  };
  const lists: { drawn: Drawn; fault: Fault | undefined }[] = [];
  for (const drawn of plain.filter(({ placements }) => placements.length > 1)) {
    await pause();
    lists.push({ drawn, fault: faultOf(drawn) });
  }
  for (const { drawn, fault } of lists) if (fault) puzzle.faultySets.add(drawn.name);
  const isEmptyWrong = empty.error ? !singles.every(({ error }) => error) : empty.sketch.length > 0;
  const ofEmpty = isEmptyWrong
    ? faultIn(empty, { text: 'An empty list is valid, and has no pieces to draw.' })
    : undefined;
  const faults = [...lists.flatMap(({ fault }) => fault ?? []), ...(ofEmpty ? [ofEmpty] : [])];
  const cases = [
    ...lists.map(({ drawn, fault }) => caseOf(drawn, fault, 'It draws just its pieces, in order.')),
    { ...caseOf(empty, ofEmpty, 'It draws no piece.'), isFree: true },
  ];
  const result = resultOf(faults.slice(0, 2), `All ${cases.length} lists are drawn rightly, some of them unseen.`);
  const inAll = faults.length > 2 ? ` In all, ${faults.length} of ${cases.length} lists are wrong.` : '';
  return { ...result, detail: result.detail + inAll, cases };
}
