import type { Command } from 'commander';

/** What each file in commands/ exports. */
export interface CommandModule {
  /** Adds the command's arguments, flags, examples and action. */
  define(command: Command): void;
  /** Changes the words after the command's name before they are parsed. */
  rewriteArguments?(words: string[]): string[];
}

/** Every command and its summary. The code of each is commands/NAME.ts, which loads only when it is used. */
export const commands: Readonly<Record<string, string>> = {
  mark: "run a class's Python programs, and suggest their marks",
  assignment: 'start an assignment to mark, or find its mistakes',
  jigsaw: 'mark, draw and check jigsaw attempts, or cut a puzzle',
  run: 'run Python turtle and tkinter programs, and draw or film them',
  tortoise: 'run a Tortoise program',
  evaluate: 'give the value of a function of x',
  integrate: 'estimate an integral by Monte Carlo',
  timeline: 'check a deck of Timeline cards',
  boggle: 'list the words of a Boggle board',
  scrabble: 'find the best words in a hand of tiles',
  lists: 'look-and-say, and removing repeats',
  play: 'play the text adventure',
  arena: 'measure a computer player: ours, yours or those of a class',
  replay: 'draw any moment of a saved game',
  render: 'draw a scene file',
  serve: 'serve the web app on this machine',
};

/** Other names of commands. */
export const aliases: Readonly<Record<string, readonly string[]>> = { run: ['turtle'] };

/** The games of `tortile arena`. The code of each is arenas/NAME.ts. */
export const arenas: readonly string[] = [
  'mastermind',
  'bagels',
  'minesweeper',
  'battleship',
  'tetris',
  'tic-tac-toe',
  'qubic',
  'dots-and-boxes',
];
