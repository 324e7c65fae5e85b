import { boggleCover } from '@tortile/words/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Boggle',
  goal: 'Find words in neighbouring dice before the time runs out.',
  cover: boggleCover,
};
