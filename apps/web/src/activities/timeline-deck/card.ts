import { timelineDeckCover } from '@tortile/timeline/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Timeline Decks',
  goal: 'Make your own cards to play, share and print.',
  cover: timelineDeckCover,
};
