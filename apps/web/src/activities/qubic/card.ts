import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: '3D tic-tac-toe',
  goal: 'Get four in a line through a 4×4×4 cube.',
  cover: lateCover('qubicCover'),
};
