import type { Activity, Tool } from '@tortile/engine';

/** The game or tool that each id in a saved file belongs to. Each loads only when it is used. */
export const owners: Readonly<Record<string, () => Promise<Activity | Tool<unknown>>>> = {
  adventure: async () => (await import('@tortile/adventure')).adventure,
  bagels: async () => (await import('@tortile/codebreaker')).bagels,
  battleship: async () => (await import('@tortile/battleship')).battleship,
  boggle: async () => (await import('@tortile/words')).boggle,
  'dots-and-boxes': async () => (await import('@tortile/dots-and-boxes')).dotsAndBoxes,
  grapher: async () => (await import('@tortile/grapher')).grapher,
  jigsaw: async () => (await import('@tortile/jigsaw')).jigsaw,
  'jigsaw-attempts': async () => (await import('@tortile/jigsaw')).jigsawAttempts,
  lists: async () => (await import('@tortile/list-steps')).lists,
  'mark-a-class': async () => (await import('@tortile/marking')).markAClass,
  mastermind: async () => (await import('@tortile/codebreaker')).mastermind,
  minesweeper: async () => (await import('@tortile/minesweeper')).minesweeper,
  python: async () => (await import('@tortile/python-studio')).pythonStudio,
  qubic: async () => (await import('@tortile/tic-tac-toe')).qubic,
  scrabble: async () => (await import('@tortile/words')).scrabble,
  'set-an-assignment': async () => (await import('@tortile/marking')).setAnAssignment,
  tetris: async () => (await import('@tortile/tetris')).tetris,
  'tic-tac-toe': async () => (await import('@tortile/tic-tac-toe')).ticTacToe,
  timeline: async () => (await import('@tortile/timeline')).timeline,
  'timeline-deck': async () => (await import('@tortile/timeline')).timelineDeck,
  tortoise: async () => (await import('@tortile/tortoise')).tortoise,
  'tortoise-classic': async () => (await import('@tortile/tortoise')).tortoiseClassic,
};
