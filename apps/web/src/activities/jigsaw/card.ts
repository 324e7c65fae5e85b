import { jigsawCover } from '@tortile/jigsaw/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Jigsaw',
  goal: 'Piece a picture together, or a photo of your own.',
  cover: jigsawCover,
};
