import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Lists',
  goal: 'Watch four list functions work, one item at a time.',
  cover: lateCover('listsCover'),
};
