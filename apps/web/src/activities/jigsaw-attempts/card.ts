import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Jigsaw attempts',
  goal: 'Move the pieces, or drop your program to check it.',
  cover: lateCover('jigsawAttemptsCover'),
};
