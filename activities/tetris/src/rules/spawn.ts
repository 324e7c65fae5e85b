import { createRandom } from '@tortile/engine/rules';
import { type FallingPiece, fallingPieceIsLegal, moveFallingPiece, newFallingPiece } from './board.ts';
import { fallTime, type Game, isClassic, modern, shapeOfKind, type TetrisSeen } from './state.ts';
import type { TetrisOptions } from './setup.ts';

const bag = [0, 1, 2, 3, 4, 5, 6];

/** Seven more pieces: each uniformly random in the classic game, else one of every kind. Saves rely on this order. */
export function batchOf({ mode, pieces }: TetrisOptions, seed: string, batch: number): number[] {
  const random = createRandom(`${seed}/${batch}`);
  return mode === 'classic' ? bag.map(() => random.int(pieces.length)) : random.shuffle(bag);
}

/** A piece where it appears. A modern one starts in the two rows above the top, and drops one at once if it can. */
export function entering(seen: Pick<TetrisSeen, 'options' | 'board'>, kind: number): FallingPiece {
  const { board, options } = seen;
  const piece = newFallingPiece(board, shapeOfKind(options, kind), kind);
  if (isClassic(seen)) return piece;
  const above = { ...piece, row: modern.hiddenRows - 2, col: Math.floor((modern.cols - piece.shape.length) / 2) };
  return fallingPieceIsLegal(board, above) ? moveFallingPiece(board, above, 1, 0) : above;
}

function spawn(game: Game, kind: number): Game {
  const falling = entering(game, kind);
  return {
    ...game,
    stage: fallingPieceIsLegal(game.board, falling) ? game.stage : 'toppedOut',
    falling,
    fallIn: fallTime(game),
    lockIn: modern.lockDelay,
    resets: 0,
    lowest: falling.row,
    kick: undefined,
  };
}

/** Brings on the next piece. The game is over if it does not fit. */
export function spawnNext(game: Game): Game {
  const { options, seed, batches } = game;
  const short = game.queue.length <= modern.previews;
  const [kind, ...queue] = short ? [...game.queue, ...batchOf(options, seed, batches)] : game.queue;
  return spawn({ ...game, queue, batches: batches + Number(short) }, kind);
}

/** Swaps the falling piece for the held one, or for the next if none is held. */
export function holdPiece(game: Game): Game {
  const swapped = { ...game, held: game.falling.kind, mayHold: false };
  return game.held === undefined ? spawnNext(swapped) : spawn(swapped, game.held);
}
