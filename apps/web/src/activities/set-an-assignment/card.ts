import type { Card } from '../../kit/index.ts';
import { lateCover } from '../../parts/covers/late-cover.ts';

export const card: Card = {
  title: 'Set an assignment',
  goal: 'Turn your own answer into checks, and give students a link.',
  cover: lateCover('setAnAssignmentCover'),
};
