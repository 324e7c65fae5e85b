export type { TicTacToeActivity, TicTacToeParts } from './activity.ts';
export type { TicTacToeAction, TicTacToeOptions, TicTacToeSeen } from './rules/play.ts';
export { ticTacToe } from './tic-tac-toe.ts';
export { qubic } from './qubic.ts';
export { qubicArena, ticTacToeArena } from './player/arena.ts';
