import { timelineCover } from '@tortile/timeline/cover';
import type { Card } from '../../kit/index.ts';

export const card: Card = { title: 'Timeline', goal: 'Put each event in its place in history.', cover: timelineCover };
