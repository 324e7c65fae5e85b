import { type Arena, createRandom, type Random } from '@tortile/engine/rules';
import type { TicTacToeActivity } from '../types.ts';
import { type Board, emptyCells, openLines } from '../rules/board.ts';
import { cube } from '../rules/cube.ts';
import { qubic } from '../activity.ts';
import type { TicTacToeAction, TicTacToeSeen } from '../rules/play.ts';
import { ticTacToe } from '../activity.ts';
import { square } from './solve.ts';
import { bestOf, block, winNow } from './tactics.ts';

/** Wins if it can, blocks if it must, and otherwise takes the cell on the most open lines. */
export function baseline(board: Board, game: TicTacToeSeen, random: Random): TicTacToeAction {
  const { marks, turn } = game;
  const urgent = winNow(board, game, random) ?? block(board, game, random);
  return (
    urgent?.action ?? {
      cell: random.pick(bestOf(emptyCells(marks), (cell) => openLines(board, marks, cell, turn).length)),
    }
  );
}

function makeArena(name: string, activity: TicTacToeActivity, board: Board, games: number): Arena {
  return {
    description: `${name} at full strength, against a baseline that wins if it can, blocks if it must, and otherwise takes the cell on the most open lines. They take turns to start.`,
    games,
    playGame(index, seed) {
      const random = createRandom(seed);
      let game = activity.start({ opponent: 'hard', first: index % 2 === 0 ? 'computer' : 'player' });
      for (;;) {
        const { ending, computerToMove, turn } = activity.status(game);
        // The status speaks for the person, whose seat the baseline has.
        if (ending) return { ending: ending === 'drawn' ? ending : ending === 'lost' ? 'won' : 'lost' };
        const seen = activity.observe(game, turn);
        const result = activity.apply(
          game,
          computerToMove ? activity.computer(seen, random).action : baseline(board, seen, random),
        );
        if (!result.ok) throw new Error(`A player made an illegal move: ${result.reason}`);
        game = result.state;
      }
    },
  };
}

/** Measures the 3×3 player against a baseline that wins, blocks, or takes the square on the most open lines. */
export const ticTacToeArena: Arena = makeArena('Tic-tac-toe', ticTacToe, square, 1000);

/** Measures the 4×4×4 player against the same baseline. */
export const qubicArena: Arena = makeArena('4×4×4 tic-tac-toe', qubic, cube, 100);
