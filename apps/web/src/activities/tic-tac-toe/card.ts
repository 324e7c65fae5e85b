import { ticTacToeCover } from '@tortile/tic-tac-toe/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = { title: 'Tic-tac-toe', goal: 'Be the first to get three in a row.', cover: ticTacToeCover };
