import { controlsOf, nodesOfType } from '@tortile/core';
import { openDocument, themes, toSavedDocument } from '@tortile/engine';
import { expect, test } from 'vitest';
import { pressKey, runClassic } from '../editor.ts';
import { classicErrors, insertCommand, tortoiseClassic } from '../index.ts';

const start = { source: '# two moves\nmove 10\n\nmove 20\n', line: 0 };
const after = (keys) => keys.reduce(pressKey, start);

test('Enter adds 1, up to the last line', () => {
  expect([1, 2, 4, 9].map((count) => after(Array(count).fill('Enter')).line)).toEqual([1, 2, 4, 4]);
  expect(pressKey(start, 'x')).toBeUndefined();
});

test('arrows and boxes insert after the lines already run, and run what they insert', () => {
  const document = insertCommand(after(['Enter', 'Enter', 'ArrowLeft', 'ArrowRight', 'ArrowLeft']), 'move 50');
  expect(document).toEqual({
    source: '# two moves\nmove 10\nleft 30\nright 30\nleft 30\nmove 50\n\nmove 20\n',
    line: 6,
  });
  expect(runClassic(document).recording.stateAt(Infinity)).toMatchObject({ y: expect.closeTo(25), heading: 30 });
  expect(insertCommand({ source: '', line: 0 }, 'move 5')).toEqual({ source: 'move 5\n', line: 1 });
});

test('only the course’s language is accepted, and the drawing stops at a mistake', () => {
  const source = 'MOVE 5 # fine\nmove -5\nleft 1.5\nfd 5\ncolor hsl 1 2 3\ncolor gren\ncolor #3a7\nmove 5';
  expect(classicErrors(source).map(({ line }) => line)).toEqual([2, 3, 4, 5, 6]);
  expect(runClassic({ source, line: 1 }).error).toBeUndefined();
  const { recording, error } = runClassic({ source, line: 8 });
  expect([recording.steps, error.line]).toEqual([1, 2]);
  expect(classicErrors(tortoiseClassic.initial.source)).toEqual([]);
});

test.each([360, 1280])('at %d px, the page has the ten boxes and the lines so far', (width) => {
  const scene = tortoiseClassic.view({ ...start, line: 2 }, { width, height: 480, theme: themes.dark });
  expect(
    controlsOf(scene)
      .map(({ id }) => id.split(' ')[1])
      .join(' '),
  ).toBe('red orange yellow green blue purple none 5 25 50');
  const grey = [...nodesOfType(scene, 'text')].filter(({ fill }) => fill === '#808080');
  expect(grey.map(({ text }) => text)).toEqual(['# two moves', 'move 10']);
});

test('a document whose counter is past its end is refused', () => {
  expect(() => openDocument(tortoiseClassic, toSavedDocument(tortoiseClassic, { ...start, line: 5 }))).toThrow(
    'damaged',
  );
});

test('the listing ends before a mistake', () => {
  const view = tortoiseClassic.view(
    { source: 'move 11\nmvoe 22\nmove 33\n', line: 3 },
    { width: 600, height: 500, theme: themes.light },
  );
  expect(JSON.stringify(view).match(/m..e (11|22|33)/g)).toEqual(['move 11']);
});
