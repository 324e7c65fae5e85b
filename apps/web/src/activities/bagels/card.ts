import { bagelsCover } from '@tortile/codebreaker/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Bagels',
  goal: 'Find the secret number from Fermi, Pico and Bagels.',
  cover: bagelsCover,
};
