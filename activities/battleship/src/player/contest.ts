import { areWholes, chosenLevel, type Contest, type ContestOptions, opponentName, rowsOf } from '@tortile/engine/rules';
import { battleship } from '../activity.ts';
import { cellsOf, classicSea as sea, squareOf } from '../rules/fleet.ts';
import type { BattleshipSeen } from '../rules/play.ts';
import type { BattleshipAction } from '../rules/setup.ts';
import { type Chart, shipsAfloat } from '../rules/waters.ts';
import type { BattleshipParts } from '../types.ts';
import { chooseCell } from './targeting.ts';

const levels = ['alone', 'easy', 'medium', 'hard'] as const;

const starter = `import random

def move(view):
    # view["board"][row][col] is "hit", "miss" or "".
    # view["afloat"] lists the lengths of the ships that have not sunk.
    # view["shots"] is like [{"at": [2, 5], "hit": True, "sunk": 0}].
    # Return the [row, col] to fire at: one of view["moves"].
    return random.choice(view["moves"])
`;

const allCells = Array.from({ length: sea.rows * sea.cols }, (_, cell) => cell);
const fire = (cell: number): BattleshipAction => ({ type: 'fire', ...squareOf(sea, cell) });
const pairOf = (cell: number): number[] => [Math.floor(cell / sea.cols), cell % sea.cols];
const targetOf = ({ charts, seat }: BattleshipSeen): Chart => charts[1 - seat];

function untried({ shots }: Chart): number[] {
  const tried = new Set(shots.map(({ cell }) => cell));
  return allCells.filter((cell) => !tried.has(cell));
}

/** Battleship for a player of your own, whose fleet is placed for it. Unless a `level` is given, its shots are counted. */
export function battleshipContest(options: ContestOptions = {}): Contest<BattleshipParts> {
  const level = chosenLevel(options, levels);
  const isAlone = level === 'alone';
  return {
    activity: battleship,
    levels,
    level,
    description: isAlone
      ? 'Battleship: sinking fleets of 5, 4, 3, 3 and 2, placed uniformly at random in a 10×10 sea.'
      : `Battleship against ${opponentName(level)}, which fires second.`,
    ...(isAlone && { measure: { unit: 'shots', better: 'lower' }, forfeit: () => allCells.length }),
    games: 100,
    starter,
    moveIs: '[row, col], from [0, 0] to [9, 9]',
    deal: (_, seed) => ({
      setup: battleship.deal({ ...sea, opponent: isAlone ? 'easy' : level }, seed),
      seat: 0,
      opening: [{ type: 'ready' }],
    }),
    versus: (_, seed) => battleship.deal({ ...sea, opponent: 'easy' }, seed),
    view(seen) {
      const chart = targetOf(seen);
      const board = allCells.map(() => '');
      for (const { cell, hit } of chart.shots) board[cell] = hit ? 'hit' : 'miss';
      return {
        board: rowsOf(board, sea.cols),
        afloat: shipsAfloat(chart).map((ship) => sea.fleet[ship]),
        shots: chart.shots.map(({ cell, hit, sunk }) => ({
          at: pairOf(cell),
          hit,
          sunk: sunk === undefined ? 0 : sea.fleet[sunk],
        })),
        moves: untried(chart).map(pairOf),
      };
    },
    actionOf: (move) => (areWholes(move, 2) ? { type: 'fire', row: move[0], col: move[1] } : undefined),
    ours: () => (seen, random) => fire(chooseCell(targetOf(seen), 'hard', random)),
    atRandom: () => (seen, random) => fire(random.pick(untried(targetOf(seen)))),
    opponent({ waters }, seat, random) {
      const { chart, ships } = waters[1 - seat];
      if (!isAlone) return fire(chooseCell(chart, level, random));
      // The rules have no passing. Firing at all the water first, it would need one shot more than it ever gets.
      const taken = ships.flatMap((berth, ship) => cellsOf(sea, berth, sea.fleet[ship]));
      const left = untried(chart);
      return fire(left.find((cell) => !taken.includes(cell)) ?? left[0]);
    },
    outcome({ stage, turn, waters }, seat) {
      if (stage !== 'over') return undefined;
      return { ending: turn === seat ? 'won' : 'lost', ...(isAlone && { value: waters[1 - seat].chart.shots.length }) };
    },
  };
}
