import { expect, test } from 'vitest';
import { numberNamesakes } from './namesakes.ts';

test('copies and namesakes are numbered by age, and games that only share a level are not', () => {
  const entries = [
    { key: 'a', activity: 'tortoise', title: 'Star' },
    { key: 'a~1', activity: 'tortoise', title: 'Star', original: 'a' },
    { key: 'b', activity: 'tortoise', title: 'Star' },
    { key: 'c', activity: 'python', title: 'Star' },
    { key: 'd', activity: 'minesweeper', level: 'Expert' },
    { key: 'e', activity: 'minesweeper', level: 'Expert' },
    { key: 'f', activity: 'minesweeper', level: 'Expert', original: 'd' },
  ].map((entry, created) => ({ ...entry, created }));
  expect(Object.fromEntries(numberNamesakes(entries.toReversed()))).toEqual({ 'a~1': 2, b: 3, f: 2 });
});
