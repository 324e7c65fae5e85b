import { listsCover } from '@tortile/list-steps/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Lists',
  goal: 'Watch four list functions work, one item at a time.',
  cover: listsCover,
};
