import { expect, test } from 'vitest';
import { changeBetween } from './snapshot.ts';

const after = (before, ...actions) =>
  actions.reduce((last, action) => ({ action, number: (last?.number ?? 0) + 1, before: last }), before);
const snapshot = (base, last) => ({ base, last, head: () => ({ base }) });
const opening = after(undefined, 'a', 'b');

test('a move only appends', () => {
  expect(changeBetween(snapshot(1, opening), snapshot(1, after(opening, 'c')))).toEqual({ kept: 2, actions: ['c'] });
});

test('after an undo, the moves from the fork on are replaced', () => {
  const stored = snapshot(1, after(opening, 'c', 'd', 'e'));
  expect(changeBetween(stored, snapshot(1, after(opening, 'x')))).toEqual({ kept: 2, actions: ['x'] });
  expect(changeBetween(stored, snapshot(1, undefined))).toEqual({ kept: 0, actions: [] });
});

test('a new deal is written whole', () => {
  expect(changeBetween(snapshot(1, opening), snapshot(2, opening))).toEqual({
    head: { base: 2 },
    kept: 0,
    actions: ['a', 'b'],
  });
});

test('an edit writes only the fields that changed or went', () => {
  const document = (base) => ({ base, summary: { stage: 'document' } });
  const files = ['a class of thirty'];
  expect(changeBetween(document({ files, marks: 1, note: 'x' }), document({ files, marks: 2 })).fields).toEqual([
    { name: 'marks', value: 2 },
    { name: 'note', value: undefined },
  ]);
});
