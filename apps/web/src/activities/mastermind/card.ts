import { mastermindCover } from '@tortile/codebreaker/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Mastermind',
  goal: 'Crack the code of coloured pegs, or set one.',
  cover: mastermindCover,
};
