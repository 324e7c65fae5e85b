import { markAClassCover } from '@tortile/jigsaw/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Mark a class',
  goal: 'Drop the class’s zip, and see every jigsaw marked.',
  cover: markAClassCover,
};
