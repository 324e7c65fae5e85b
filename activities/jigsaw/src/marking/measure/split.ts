import { type Box, centreOf, contains } from '@tortile/core';
import { boxOfInk, isSameInk, type Sketch } from '@tortile/marking/measure';

/** A piece of a list: its square, and what is drawn for it alone. */
export interface Expected {
  readonly square: Box;
  readonly alone: Sketch;
}

/**
 * Cuts the drawing of a list into its pieces, which are runs of items in the list's order. The cuts leave as many items
 * as they can in their own piece's square, and favour a piece that begins as it does alone.
 */
export function splitIntoPieces(sketch: Sketch, pieces: readonly Expected[]): Sketch[] {
  /** For each piece, the best way to reach it so far. */
  let ways = pieces.map((_, index) => ({ score: index === 0 ? 0 : -Infinity, starts: [0] }));
  for (const [at, ink] of sketch.entries()) {
    const box = boxOfInk(ink);
    ways = pieces.map(({ square, alone }, index) => {
      const bonus = isSameInk(ink, alone[0]) ? 1000 : ink.line === alone[0].line ? 5 : 0;
      const before = ways[index - 1];
      const beginsHere = index > 0 && at > 0 && before.score + bonus > ways[index].score;
      const way = beginsHere ? { score: before.score + bonus, starts: [...before.starts, at] } : ways[index];
      return { ...way, score: way.score + Number(box !== undefined && contains(square, centreOf(box))) };
    });
  }
  const { starts } = ways[ways.length - 1];
  return starts.map((start, index) => sketch.slice(start, starts[index + 1]));
}
