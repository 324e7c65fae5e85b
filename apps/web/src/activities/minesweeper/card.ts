import { minesweeperCover } from '@tortile/minesweeper/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = { title: 'Minesweeper', goal: 'Open every cell that has no mine.', cover: minesweeperCover };
