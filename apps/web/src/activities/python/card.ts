import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Python studio',
  goal: 'Write turtle and tkinter, and step them backwards.',
  cover: lateCover('pythonCover'),
};
