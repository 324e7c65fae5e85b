import { jigsawAttemptsCover } from '@tortile/jigsaw/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Jigsaw attempts',
  goal: 'Type a list of pieces and places, or move the pieces.',
  cover: jigsawAttemptsCover,
};
