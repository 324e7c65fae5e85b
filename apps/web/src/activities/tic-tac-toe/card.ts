import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Tic-tac-toe',
  goal: 'Be the first to get three in a row.',
  cover: lateCover('ticTacToeCover'),
};
