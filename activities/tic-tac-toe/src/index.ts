export type { TicTacToeActivity, TicTacToeParts } from './types.ts';
export type { TicTacToeAction, TicTacToeOptions, TicTacToeSeen } from './rules/play.ts';
export { qubic, ticTacToe } from './activity.ts';
export { qubicArena, ticTacToeArena } from './player/arena.ts';
export { qubicContest, ticTacToeContest } from './player/contest.ts';
