import { jigsawAttemptsCover } from '@tortile/jigsaw/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Jigsaw attempts',
  goal: 'Move the pieces, or drop your program to check it.',
  cover: jigsawAttemptsCover,
};
