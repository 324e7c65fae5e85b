// The checks of the `tetris` assignment. They play a student's game, read its canvas, and judge by the classic rules.
import type { CheckSet } from '@tortile/marking';
import { board, design } from './checks/board.ts';
import { clears, score } from './checks/clears.ts';
import { gameOver, restart } from './checks/ending.ts';
import { falls } from './checks/falls.ts';
import { moves } from './checks/moves.ts';
import { pieces } from './checks/pieces.ts';
import { rotates } from './checks/rotates.ts';

/** The checks that an assignment names as `tetris/rotates` and the like. */
export const tetrisChecks: CheckSet = {
  checks: { board, pieces, moves, rotates, falls, gameOver, restart, clears, score, design },
  failsTemplate: true,
};
