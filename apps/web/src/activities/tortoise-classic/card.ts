import { tortoiseClassicCover } from '@tortile/tortoise/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Classic Tortoise',
  goal: 'Run a program line by line, and click to add to it.',
  cover: tortoiseClassicCover,
};
