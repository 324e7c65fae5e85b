import { nodesOfType } from '@tortile/core';
import { themes } from '@tortile/engine';
import { expect, test } from 'vitest';
import { chooseExercise, lists, longestList, stepBy, stepsOf } from './index.ts';

const typed = (text, exercise = 'nondestructiveRemoveRepeats') => ({ exercise, text, steps: longestList });
const captions = (document, width) =>
  nodesOfType(lists.view(document, { width, height: 270, theme: themes.light }), 'text').map(({ text }) => text);

test('Next on a new list goes to its first step, and Back to its last but one', () => {
  const steps = [typed('4 5 6')];
  for (let press = 0; press < 4; press++) steps.push(stepBy(steps.at(-1), 1));
  expect(steps.map((document) => stepsOf(document).shown)).toEqual([3, 1, 2, 3, 1]);
  expect(stepBy(typed('4 5 6'), -1).steps).toBe(2);
  expect([stepBy(typed(''), 1).steps, stepBy(typed('[1'), -1).steps]).toEqual([0, 0]);
});

test.each([320, 390, 900])('at %i px, no tile splits a word or a number', (width) => {
  for (const item of ['"hippopotamus"', '123456789012', '-1000.25', '"New South Wales"']) {
    expect(captions(typed(`1 2 3 4 5 6 7 8 ${item}`), width).filter((text) => text === item)).toHaveLength(2);
    expect(captions(typed(`1 2 ${item} ${item}`, 'lookAndSay'), width)).toContain(`2 × ${item}`);
  }
});

test('a caption wider than the picture is cut short with an ellipsis', () => {
  expect(captions(typed('x'.repeat(5000)), 390).filter((text) => /^"x+…$/.test(text))).toHaveLength(2);
});

test('a number and the same digits in quotes read differently', () => {
  expect(captions(typed('1 "1"'), 900).slice(2)).toEqual(['1', '"1"', '1', '"1"']);
});

test('a list of one’s own becomes pairs and comes back', () => {
  const pairs = chooseExercise(typed('a a 7'), 'inverseLookAndSay');
  expect(pairs.text).toBe('[[2, "a"], [1, 7]]');
  expect(chooseExercise(pairs, 'lookAndSay').text).toBe('["a", "a", 7]');
});
