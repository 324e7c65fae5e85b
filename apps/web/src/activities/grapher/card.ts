import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Monte Carlo grapher',
  goal: 'Find the area under a graph by throwing points at it.',
  cover: lateCover('grapherCover'),
};
