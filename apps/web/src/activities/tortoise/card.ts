import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Tortoise studio',
  goal: 'Draw with code, then run it forwards and backwards.',
  cover: lateCover('tortoiseCover'),
};
