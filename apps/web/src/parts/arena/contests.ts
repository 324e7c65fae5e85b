import type { MakeContest } from '@tortile/engine';

/** The games that a student can write a player for. Each loads when it is wanted. */
export const contests: Readonly<Record<string, () => Promise<MakeContest>>> = {
  'tic-tac-toe': async () => (await import('@tortile/tic-tac-toe')).ticTacToeContest,
  qubic: async () => (await import('@tortile/tic-tac-toe')).qubicContest,
  'dots-and-boxes': async () => (await import('@tortile/dots-and-boxes')).dotsAndBoxesContest,
  mastermind: async () => (await import('@tortile/codebreaker')).mastermindContest,
  bagels: async () => (await import('@tortile/codebreaker')).bagelsContest,
  minesweeper: async () => (await import('@tortile/minesweeper')).minesweeperContest,
  battleship: async () => (await import('@tortile/battleship')).battleshipContest,
  tetris: async () => (await import('@tortile/tetris')).tetrisContest,
};
