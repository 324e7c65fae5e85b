import { markAClassCover } from '@tortile/marking/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Mark a class',
  goal: 'Drop the class’s zip, and see every program marked.',
  cover: markAClassCover,
};
