import { type Advice, countOf, listOf } from '@tortile/engine/rules';
import type { TetrisAction } from '../rules/actions.ts';
import { type FallingPiece, fallingPieceIsLegal, placeFallingPiece, removeFullRows } from '../rules/board.ts';
import type { TetrisSeen } from '../rules/state.ts';
import { landingsOf } from '../rules/landings.ts';
import { blocksOf } from '../rules/pieces.ts';
import { entering } from '../rules/spawn.ts';
import { bitsOf, type Features, FeatureMeter, worth } from './features.ts';

interface Choice {
  readonly piece: FallingPiece;
  readonly hold: boolean;
  readonly measure: Features;
}

/** The piece that a hold would bring on. */
export function kindAfterHold({ held, queue }: TetrisSeen): number {
  return held ?? queue[0];
}

/** Every different landing, the best first. */
function choicesOf(seen: TetrisSeen, meter: FeatureMeter): Choice[] {
  const starts = [seen.falling, ...(seen.mayHold ? [entering(seen, kindAfterHold(seen))] : [])];
  const choices = new Map<string, Choice>();
  for (const start of starts) {
    for (const piece of landingsOf(seen, start)) {
      const { shape, row, col } = piece;
      const cells = blocksOf(shape)
        .map(([r, c]) => `${row + r} ${col + c}`)
        .join();
      if (choices.has(cells)) continue;
      choices.set(cells, {
        piece,
        hold: start !== seen.falling,
        measure: { ...meter.measure(bitsOf(shape), row, col) },
      });
    }
  }
  return [...choices.values()].sort((a, b) => worth(b.measure) - worth(a.measure));
}

/** Whether any piece could still come on afterwards. */
function leavesRoom({ options, board: before }: TetrisSeen, { piece }: Choice): boolean {
  const { board } = removeFullRows(placeFallingPiece(before, piece));
  return options.pieces.every((_, kind) => fallingPieceIsLegal(board, entering({ options, board }, kind)));
}

function explain({ measure, hold }: Choice, before: Features, count: number): string {
  const holes = measure.holes - before.holes;
  const merits = [
    measure.lines > 0 && `clears ${countOf(measure.lines, 'line')}`,
    holes < 0 && `opens ${countOf(-holes, 'hole')}`,
    holes === 0 && 'covers no gap',
    measure.wells < before.wells - 1 ? 'fills a narrow well' : 'keeps the stack low and even',
  ].filter((merit) => merit !== false);
  const cost = holes > 0 ? `, though it covers ${countOf(holes, 'gap')}` : '';
  return `${hold ? 'Hold first. ' : ''}Of ${countOf(count, 'place')} to land, this one ${listOf(merits)}${cost}.`;
}

/** Tries every landing of the piece, and of the one that a hold would bring, and picks the best board. */
export function chooseMove(seen: TetrisSeen): Advice<TetrisAction> {
  const { board, time } = seen;
  const meter = new FeatureMeter(board.length, board[0].length).load(board);
  const before = { ...meter.measure([], board.length, 0) };
  const choices = choicesOf(seen, meter);
  const best = choices.find((choice) => leavesRoom(seen, choice)) ?? choices[0];
  const { turns, row, col } = best.piece;
  return {
    action: { time, type: 'place', hold: best.hold, turns, row, col },
    why: explain(best, before, choices.length),
  };
}
