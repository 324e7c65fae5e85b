import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Classic Tortoise',
  goal: 'Run a program line by line, and click to add to it.',
  cover: lateCover('tortoiseClassicCover'),
};
