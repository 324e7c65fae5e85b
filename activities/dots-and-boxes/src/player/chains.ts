import { type Board, type Drawn, openLines, openSides, outside } from '../rules/board.ts';

/** Stands for both ends of a loop. */
export const looped: number = outside + 1;

/** A run of boxes with two open sides each. Drawing any one of its lines offers them all. */
export interface Chain {
  /** In order. A safe line is a chain of no boxes. */
  readonly boxes: readonly number[];
  /** The open lines before, between and after the boxes, in order. */
  readonly lines: readonly number[];
  /** What it runs into at each end: a box with more or fewer open sides, `outside`, or `looped`. */
  readonly ends: readonly [number, number];
}

/** Walks from a box through one of its open sides, for as long as there is only one way on. */
function follow(board: Board, drawn: Drawn, from: number, first: number): Chain {
  const boxes: number[] = [];
  const lines = [first];
  for (let box = from, line = first; ;) {
    const [one, other] = board.beside[line];
    box = one === box ? other : one;
    const open = box === outside ? [] : openSides(board, drawn, box);
    if (open.length !== 2) return { boxes, lines, ends: [from, box] };
    boxes.push(box);
    line = open[0] === line ? open[1] : open[0];
    if (line === first) return { boxes, lines, ends: [looped, looped] };
    lines.push(line);
  }
}

/** Splits the open lines into chains and loops. */
export function chainsOf(board: Board, drawn: Drawn): Chain[] {
  const seen = new Set<number>();
  return openLines(drawn).flatMap((line) => {
    if (seen.has(line)) return [];
    const half = follow(board, drawn, board.beside[line][0], line);
    const chain = isLoop(half) ? half : follow(board, drawn, half.ends[1], half.lines[half.lines.length - 1]);
    for (const part of chain.lines) seen.add(part);
    return [chain];
  });
}

export function isLoop({ ends }: Chain): boolean {
  return ends[0] === looped;
}

/** The line to offer a chain with. In a chain of two it is the middle one, so that the boxes cannot be declined. */
export function openingOf({ lines }: Chain): number {
  return lines.length === 3 ? lines[1] : lines[0];
}

/** A box that can be taken now. */
export interface Offer {
  readonly take: number;
  /** Set where there is a real choice: the line that hands back the last two boxes of a chain, or four of a loop. */
  readonly decline?: { readonly line: number; readonly boxes: number; readonly rest: Drawn };
}

/** What is on offer. Boxes that cost nothing to take come first, so that the choice to decline comes last. */
export function offerIn(board: Board, drawn: Drawn): Offer | undefined {
  const offers = board.sides.flatMap((_, box) => {
    const open = openSides(board, drawn, box);
    if (open.length !== 1) return [];
    const { boxes, lines, ends } = follow(board, drawn, box, open[0]);
    const closed = ends[1] !== outside && openSides(board, drawn, ends[1]).length === 1;
    const size = boxes.length + (closed ? 2 : 1);
    return [{ lines, toDecline: size === (closed ? 4 : 2) ? size : Infinity }];
  });
  if (offers.length === 0) return undefined;
  const { lines, toDecline } = offers.reduce((dearest, offer) =>
    offer.toDecline > dearest.toDecline ? offer : dearest,
  );
  // An opened loop is found from both of its ends.
  if (toDecline === Infinity || offers.some((offer) => !lines.includes(offer.lines[0]))) return { take: lines[0] };
  const rest = drawn.map((isDrawn, line) => isDrawn || lines.includes(line));
  return { take: lines[0], decline: { line: lines[1], boxes: toDecline, rest } };
}
