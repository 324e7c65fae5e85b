import { tortoiseCover } from '@tortile/tortoise/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Tortoise studio',
  goal: 'Draw with code, then run it forwards and backwards.',
  cover: tortoiseCover,
};
