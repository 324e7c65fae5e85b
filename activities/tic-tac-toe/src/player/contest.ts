import { chosenLevel, type Contest, type ContestOptions } from '@tortile/engine/rules';
import { opponentLevels, opponentName, type Strategy } from '@tortile/engine/rules';
import { qubic, ticTacToe } from '../activity.ts';
import { type Board, emptyCells, letters } from '../rules/board.ts';
import { cube } from '../rules/cube.ts';
import { isOver } from '../rules/play.ts';
import type { TicTacToeActivity, TicTacToeParts } from '../types.ts';
import { baseline } from './arena.ts';
import { square } from './solve.ts';

type LinesContest = Contest<TicTacToeParts>;

const atRandom: Strategy<TicTacToeParts> = ({ marks }, random) => ({ cell: random.pick(emptyCells(marks)) });

function contestOf(
  activity: TicTacToeActivity,
  board: Board,
  options: ContestOptions,
  { name, ...own }: Pick<LinesContest, 'games' | 'starter' | 'moveIs'> & { readonly name: string },
): LinesContest {
  const level = chosenLevel(options, opponentLevels);
  const opponent = level === 'baseline' ? 'medium' : level === 'random' ? 'easy' : level;
  return {
    ...own,
    activity,
    levels: opponentLevels,
    level,
    description: `${name} against ${opponentName(level)}. They take turns to start.`,
    deal: (index) => ({ setup: { opponent, first: index % 2 === 0 ? 'player' : 'computer' }, seat: index % 2 }),
    versus: (index) => ({ opponent, first: index % 2 === 0 ? 'player' : 'computer' }),
    view: ({ marks, turn }) => ({
      board: marks.map((mark) => (mark === null ? '' : letters[mark])),
      me: letters[turn],
      moves: emptyCells(marks),
      lines: board.lines,
    }),
    actionOf: (cell) => (typeof cell === 'number' && Number.isSafeInteger(cell) ? { cell } : undefined),
    ours: () => (game, random) =>
      activity.computer({ ...game, options: { ...game.options, opponent: 'hard' } }, random).action,
    atRandom: () => atRandom,
    opponent(game, _, random) {
      if (level === 'random') return atRandom(game, random);
      return level === 'baseline' ? baseline(board, game, random) : activity.computer(game, random).action;
    },
    outcome(game, seat) {
      if (!isOver(game)) return undefined;
      return { ending: !game.line ? 'drawn' : game.turn === seat ? 'lost' : 'won' };
    },
  };
}

/** Tic-tac-toe for a player of your own. */
export function ticTacToeContest(options: ContestOptions = {}): LinesContest {
  return contestOf(ticTacToe, square, options, {
    name: 'Tic-tac-toe',
    games: 200,
    moveIs: 'a square from 0 to 8',
    starter: `import random

def move(view):
    # view["board"] is nine of "X", "O" and "", row by row.
    # view["me"] is "X" or "O".
    # view["lines"] lists the squares of each line.
    # Return one of view["moves"], the empty squares.
    return random.choice(view["moves"])
`,
  });
}

/** 4×4×4 tic-tac-toe for a player of your own. */
export function qubicContest(options: ContestOptions = {}): LinesContest {
  return contestOf(qubic, cube, options, {
    name: '4×4×4 tic-tac-toe',
    games: 50,
    moveIs: 'a cell from 0 to 63',
    starter: `import random

def move(view):
    # view["board"] is 64 of "X", "O" and "".
    # A cell is 16 * layer + 4 * row + col.
    # view["me"] is "X" or "O".
    # view["lines"] lists the cells of each of the 76 lines.
    # Return one of view["moves"], the empty cells.
    return random.choice(view["moves"])
`,
  });
}
