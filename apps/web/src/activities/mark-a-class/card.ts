import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Mark a class',
  goal: 'Drop the class’s zip, and see every program marked.',
  cover: lateCover('markAClassCover'),
};
