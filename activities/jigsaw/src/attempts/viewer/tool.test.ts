import { centreOf, controlsOf } from '@tortile/core';
import { openDocument, themes, toSavedDocument } from '@tortile/engine';
import { expect, test } from 'vitest';
import { builtInLettering } from '../attempt.ts';
import { readAttempts } from '../read/file.ts';
import { jigsawAttempts as tool } from './tool.ts';

const surface = { width: 900, height: 660, theme: themes.light };
const controls = controlsOf(tool.view(tool.initial, surface));
const at = (id) => centreOf(controls.find((control) => control.id === id)?.box ?? { x: 1, y: 1, width: 0, height: 0 });
const press = (id, secondary = false) => ({ type: 'press', ...at(id), id, secondary, by: 'mouse' });
const drag = (from, to, end = 'up') => ['move', end].map((type) => ({ type, ...at(to), start: at(from) }));
const key = (key) => ({ type: 'key', key });

function after(lines, inputs) {
  let [placements, held] = [readAttempts(lines).sets[0].placements, undefined];
  for (const input of inputs) {
    const edit = tool.edit({ ...tool.initial, placements }, input, { ...surface, ui: held });
    if (edit) [placements, held] = [edit.document?.placements ?? placements, edit.ui];
  }
  expect(held).toBeUndefined();
  return placements.map(({ piece, place, missing }) => `${piece} ${place}${missing ? ' X' : ''}`).join(', ');
}

test.each([
  ['a drag moves the top piece', drag('box', 'top-left'), 'A box, B top-left'],
  ['the tray adds a piece', [press('C'), press('D'), press('top-right')], 'A box, B box, D top-right'],
  ['the tray reaches a covered piece', [press('A'), press('box')], 'B box, A box'],
  ['the tray takes a piece out', drag('box', 'D'), 'A box'],
  ['so does Delete', [press('box'), key('Delete')], 'A box'],
  ['a mark moves with its piece', [press('box', true), ...drag('box', 'top-left')], 'A box, B top-left X'],
  ['X marks and unmarks', [press('A'), key('x'), press('B', true), press('B', true)], 'A box X, B box'],
  ['a drop on nothing changes nothing', drag('box', 'nowhere'), 'A box, B box'],
  ['nor does a cancelled drag', drag('box', 'top-left', 'cancel'), 'A box, B box'],
  ['nor Escape', [press('box'), key('Escape'), press('top-left')], 'A box, B box'],
])('%s', (_, inputs, expected) => expect(after('A box\nB box', inputs)).toBe(expected));

test('the text reads back as the attempt and its letters', () => {
  for (const lettering of [builtInLettering, { ...builtInLettering, A: 'top-left', B: 'bottom-left' }]) {
    for (const placements of [[], tool.initial.placements]) {
      const file = readAttempts(tool.fieldsFor(placements, lettering).text);
      expect([file.sets[0].placements, file.lettering]).toEqual([placements, lettering]);
    }
  }
});

test.each([
  [360, 300],
  [360, 480],
  [1280, 720],
])('all nine controls fit in %i×%i', (width, height) => {
  const boxes = controlsOf(tool.view(tool.initial, { ...surface, width, height })).map(({ box }) => box);
  expect(
    boxes.filter(
      (box) =>
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height && box.width >= 44,
    ),
  ).toHaveLength(9);
});

test('a document with two letters in one square is refused', () => {
  const saved = toSavedDocument(tool, { ...tool.initial, lettering: { ...builtInLettering, A: 'top-left' } });
  expect(() => openDocument(tool, saved)).toThrow('damaged');
});
