import { pythonCover } from '@tortile/python-studio/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = {
  title: 'Python studio',
  goal: 'Write turtle and tkinter, and step them backwards.',
  cover: pythonCover,
};
