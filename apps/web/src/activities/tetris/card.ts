import { tetrisCover } from '@tortile/tetris/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Falling Blocks',
  goal: 'Fit the pieces together, and fill rows to clear them.',
  cover: tetrisCover,
};
