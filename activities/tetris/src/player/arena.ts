import { type Arena, createRandom } from '@tortile/engine/rules';
import { type Board, dropFallingPiece, emptyBoard, placeFallingPiece, removeFullRows } from '../rules/board.ts';
import { classicPieces, type Shape, shapeOf, turned } from '../rules/pieces.ts';
import { checkBoardSize } from '../rules/setup.ts';
import { bitsOf, FeatureMeter, worth } from './features.ts';

/** A piece turned one way. */
interface Pose {
  readonly shape: Shape;
  readonly bits: readonly number[];
  /** For each column, how many rows down the shape reaches. */
  readonly depths: readonly number[];
}

/** A move under the research rules. */
export interface Drop {
  readonly shape: Shape;
  readonly col: number;
}

/** Room above the board for a piece to start from. */
const skyRows = 4;

function posesOf(piece: string): Pose[] {
  const distinct = new Set([0, 1, 2, 3].map((turns) => turned(shapeOf(piece), turns).join('/')));
  return [...distinct].map(shapeOf).map((shape) => ({
    shape,
    bits: bitsOf(shape),
    depths: [...shape[0]].map((_, col) => shape.findLastIndex((line) => line[col] === '#') + 1),
  }));
}

/** The best straight drop that stays on the board, or any drop if none does. */
function chooseDrop(meter: FeatureMeter, board: Board, poses: readonly Pose[]): Drop {
  const { heights } = meter.load(board);
  let best = { shape: poses[0].shape, col: 0 };
  let bestWorth = -Infinity;
  for (const { shape, bits, depths } of poses) {
    for (let col = 0; col + depths.length <= heights.length; col++) {
      let top = 0;
      for (let c = 0; c < depths.length; c++) top = Math.max(top, heights[col + c] + depths[c]);
      if (top > board.length) continue;
      const value = worth(meter.measure(bits, board.length - top, col));
      if (value > bestWorth) {
        best = { shape, col };
        bestWorth = value;
      }
    }
  }
  return best;
}

/** The research rules' one move. A piece that sticks out of the top ends the game, even if it fills a row. */
export function playDrop(board: Board, { shape, col }: Drop): ReturnType<typeof removeFullRows> | undefined {
  const withSky = emptyBoard(skyRows, board[0].length).concat(board);
  const landed = dropFallingPiece(withSky, { kind: 0, shape, row: 0, col, turns: 0 });
  if (landed.row < skyRows) return undefined;
  return removeFullRows(placeFallingPiece(board, { ...landed, row: landed.row - skyRows }));
}

/** An arena that also counts the pieces placed in all its games so far. */
export interface TetrisArena extends Arena {
  piecesPlaced(): number;
}

/** On a tall board a game would last for hours, so it stops here. */
const mostLines = 100_000;

/**
 * The computer under the research rules: uniformly random pieces, no preview, one straight drop a move.
 *
 *     runArena(tetrisArena({ rows: 8 }), 20, 'any seed').mean;
 */
export function tetrisArena({ rows = 10, cols = 10 }: { rows?: number; cols?: number } = {}): TetrisArena {
  checkBoardSize(rows, cols);
  const meter = new FeatureMeter(rows, cols);
  const pieces = classicPieces.map(posesOf);
  let placed = 0;
  return {
    description:
      `Falling Blocks on ${rows} rows by ${cols} columns, under the research rules: uniformly random pieces, no preview, ` +
      'straight drops, and a piece must fit before rows clear. A game stops at 100,000 lines.',
    measure: { unit: 'lines', better: 'higher' },
    games: rows <= 10 && cols <= 10 ? 500 : 5,
    piecesPlaced: () => placed,
    playGame(_, seed) {
      const random = createRandom(seed);
      let board = emptyBoard(rows, cols);
      let lines = 0;
      while (lines < mostLines) {
        const result = playDrop(board, chooseDrop(meter, board, random.pick(pieces)));
        if (!result) break;
        ({ board } = result);
        lines += result.fullRows.length;
        placed++;
      }
      return { value: Math.min(lines, mostLines) };
    },
  };
}
