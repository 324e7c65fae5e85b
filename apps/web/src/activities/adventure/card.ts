import { adventureCover } from '@tortile/adventure/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Slack Water',
  goal: 'A text adventure: get the sea back.',
  cover: adventureCover,
};
