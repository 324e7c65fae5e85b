import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Dots and boxes',
  goal: 'Join the dots, and close the most boxes.',
  cover: lateCover('dotsAndBoxesCover'),
};
