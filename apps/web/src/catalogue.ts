import type { Scene } from '@tortile/core';
import type { Theme } from '@tortile/engine';

/** What each activities/ID/card.ts exports as `card`. It is part of the home page, so it imports only its cover. */
export interface Card {
  readonly title: string;
  /** The goal, in one line of at most about 60 characters. */
  readonly goal: string;
  /** It is asked for as it nears the screen, so one on a low shelf can load its code only then. */
  cover(theme: Theme): Scene | Promise<Scene>;
}

/** The home page's shelves. An id names a folder of activities/, a route, and the owner of a save. */
export const shelves: Readonly<Record<string, readonly string[]>> = {
  Pastimes: ['jigsaw', 'tetris', 'timeline', 'adventure'],
  Deduction: ['minesweeper', 'mastermind', 'bagels', 'battleship'],
  'Words and strategy': ['boggle', 'scrabble', 'tic-tac-toe', 'qubic', 'dots-and-boxes'],
  'For students': ['python', 'tortoise', 'grapher', 'jigsaw-attempts', 'lists', 'tortoise-classic'],
  'For teachers': ['set-an-assignment', 'mark-a-class', 'timeline-deck'],
};

const cards = import.meta.glob<Card>('./activities/*/card.ts', { eager: true, import: 'card' });

export function cardOf(id: string): Card | undefined {
  return cards[`./activities/${id}/card.ts`];
}
