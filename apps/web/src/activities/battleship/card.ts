import { battleshipCover } from '@tortile/battleship/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Battleship',
  goal: 'Find and sink the hidden fleet before yours goes down.',
  cover: battleshipCover,
};
