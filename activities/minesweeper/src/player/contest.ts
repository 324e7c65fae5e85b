import { areWholes, chosenLevel, type Contest, type ContestOptions, rowsOf } from '@tortile/engine/rules';
import { minesweeper } from '../activity.ts';
import { cellsWhere, covered } from '../rules/position.ts';
import { isLost, type MinesweeperAction, minesweeperLevels, type MinesweeperParts, positionOf } from '../types.ts';
import { chooseCells } from './choose.ts';

const levels = ['expert', 'intermediate', 'beginner'] as const;

const starter = `import random

def move(view):
    # view["board"][row][col] is an open cell's number, or -1 if it is covered.
    # view["mines"] is how many mines there are. The first cell is safe.
    # Return the [row, col] to open: one of view["moves"].
    return random.choice(view["moves"])
`;

const open = (cell: number): MinesweeperAction => ({ type: 'open', cell, time: 0 });
const coveredCells = (cells: readonly number[]): number[] => cellsWhere(cells, (number) => number === covered);

/** Minesweeper for a player of your own, on expert boards unless another `level` is given. */
export function minesweeperContest(options: ContestOptions = {}): Contest<MinesweeperParts> {
  const level = chosenLevel(options, levels);
  const { rows, cols, mines } = minesweeperLevels[level];
  return {
    activity: minesweeper,
    levels,
    level,
    description: `Minesweeper on ${level} boards: ${cols}×${rows} with ${mines} mines, and a safe first click.`,
    games: 100,
    starter,
    moveIs: `[row, col], from [0, 0] to [${rows - 1}, ${cols - 1}]`,
    deal: (_, seed) => ({ setup: minesweeper.deal({ rows, cols, mines, level, mode: 'classic' }, seed), seat: 0 }),
    view: ({ cells }) => ({
      rows,
      cols,
      mines,
      board: rowsOf(cells, cols),
      moves: coveredCells(cells).map((cell) => [Math.floor(cell / cols), cell % cols]),
    }),
    actionOf(move) {
      if (!areWholes(move, 2)) return undefined;
      const [row, col] = move;
      return row >= 0 && row < rows && col >= 0 && col < cols ? open(row * cols + col) : undefined;
    },
    ours() {
      let planned: number[] = [];
      return (field) => {
        planned = planned.filter((cell) => field.cells[cell] === covered);
        if (planned.length === 0) planned = chooseCells(positionOf(field));
        return open(planned[0]);
      };
    },
    atRandom: () => (field, random) => open(random.pick(coveredCells(field.cells))),
    outcome: ({ field }) => field.end && { ending: isLost(field) ? 'lost' : 'won' },
  };
}
