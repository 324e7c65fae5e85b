import { areWholes, chosenLevel, type Contest, type ContestOptions, newSession } from '@tortile/engine/rules';
import { tetris } from '../activity.ts';
import type { TetrisAction } from '../rules/actions.ts';
import type { FallingPiece } from '../rules/board.ts';
import { landingsOf } from '../rules/landings.ts';
import { blocksOf } from '../rules/pieces.ts';
import { checkBoardSize } from '../rules/setup.ts';
import type { TetrisSeen } from '../rules/state.ts';
import type { TetrisParts } from '../types.ts';
import { chooseMove } from './search.ts';

/** A good player would go on for hours. */
const mostPieces = 500;

/** What each move takes in a replay. It is less than a piece takes to fall one row. */
const moveMs = 350;

const starter = `def move(view):
    # view["board"][row][col] is 1 or 0, and row 0 is the top.
    # view["piece"] is one of "I", "J", "L", "O", "S", "T" and "Z".
    # Each of view["moves"] is a place where it can land: four of [row, col].
    # Return one of them. This takes the lowest.
    return max(view["moves"], key=lambda cells: sum(row for row, col in cells))
`;

const cellsOf = ({ shape, row, col }: FallingPiece): number[][] =>
  blocksOf(shape).map(([down, across]) => [row + down, col + across]);

const keyOf = (cells: readonly (readonly number[])[]): string => cells.map(String).sort().join(' ');

/** The landings that differ, by their cells. */
function landingsIn(seen: TetrisSeen): Map<string, FallingPiece> {
  return new Map(landingsOf(seen, seen.falling).map((piece) => [keyOf(cellsOf(piece)), piece]));
}

function place({ time }: TetrisSeen, { turns, row, col }: FallingPiece): TetrisAction {
  return { time: time + moveMs, type: 'place', hold: false, turns, row, col };
}

/** Falling Blocks for a player of your own, under the classic rules with no hurry. */
export function tetrisContest(options: ContestOptions = {}): Contest<TetrisParts> {
  chosenLevel(options, [], true);
  const { rows = 10, cols = 10 } = options;
  checkBoardSize(rows, cols);
  return {
    activity: tetris,
    levels: [],
    description: `Falling Blocks on ${rows} rows by ${cols} columns, under the classic rules with no preview. Placing ${mostPieces} pieces wins.`,
    measure: { unit: 'lines', better: 'higher' },
    games: 20,
    starter,
    moveIs: 'one of view["moves"]: the four [row, col] where the piece lands',
    deal: (_, seed) => ({
      setup: newSession(tetris, { mode: 'classic', rows, cols }, seed).setup,
      seat: 0,
      opening: [{ time: 0, type: 'start' }],
    }),
    view: (seen) => ({
      board: seen.board.map((line) => [...line].map((cell) => Number(cell !== '.'))),
      piece: 'IJLOSTZ'[seen.falling.kind],
      lines: seen.lines,
      moves: [...landingsIn(seen).values()].map(cellsOf),
    }),
    actionOf(move, seen) {
      const isCells = Array.isArray(move) && move.every((cell) => areWholes(cell, 2));
      const piece = isCells ? landingsIn(seen).get(keyOf(move)) : undefined;
      return piece && place(seen, piece);
    },
    ours: () => (seen) => ({ ...chooseMove(seen).action, time: seen.time + moveMs }),
    atRandom: () => (seen, random) => place(seen, random.pick([...landingsIn(seen).values()])),
    outcome({ stage, placed, lines }) {
      if (placed >= mostPieces) return { value: lines, ending: 'won' };
      return stage === 'playing' ? undefined : { value: lines, ending: 'lost' };
    },
    forfeit: ({ lines }) => lines,
  };
}
