import { dotsAndBoxesCover } from '@tortile/dots-and-boxes/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Dots and boxes',
  goal: 'Join the dots, and close the most boxes.',
  cover: dotsAndBoxesCover,
};
