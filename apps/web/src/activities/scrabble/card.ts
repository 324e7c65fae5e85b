import { scrabbleCover } from '@tortile/words/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Best Scrabble word',
  goal: 'Find the word that scores most in each rack.',
  cover: scrabbleCover,
};
