import { compare, type Difference, type Ink, type Leeway, type Sketch } from '@tortile/marking/measure';
import { isStroke } from '../measure/piece.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Drawn } from '../runs.ts';

/** Whether a piece would still be there without its lines. */
function isFilled({ pieces }: Puzzle): boolean {
  return pieces.every(({ sketch }) => sketch.some(({ shape }) => shape.type === 'polygon' && shape.fill));
}

/**
 * How a drawing is wrong, if it is. A forgotten `penup` only gets a warning, however wide the pen: its line starts
 * wherever the turtle was, so it has another shape each time, which artwork in the wrong place does not.
 */
export function faultBetween(
  puzzle: Puzzle,
  expected: Sketch,
  drawn: Drawn,
  within?: Leeway['within'],
): Difference | undefined {
  const leeway = { ...puzzle.leeway, within };
  const difference = compare(expected, drawn.sketch, leeway);
  if (!difference) return undefined;
  const [wanted, there] = [expected, drawn.sketch].map((sketch) => new Set(sketch.map(({ shape }) => shape)));
  const isSteady = (ink: Ink): boolean => !isStroke(ink) || (wanted.has(ink.shape) && there.has(ink.shape));
  if (difference.isFault) {
    const [first, second] = [expected.filter(isSteady), drawn.sketch.filter(isSteady)];
    const hasStrays = first.length < expected.length || second.length < drawn.sketch.length;
    if (!hasStrays || !isFilled(puzzle) || compare(first, second, leeway)?.isFault) return difference;
  }
  puzzle.warnOfStrayLine(drawn.name, () => drawn.sketch.find((ink) => !isSteady(ink))?.line ?? difference.trace().line);
  return undefined;
}
