import { grapherCover } from '@tortile/grapher/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Monte Carlo grapher',
  goal: 'Find the area under a graph by throwing points at it.',
  cover: grapherCover,
};
