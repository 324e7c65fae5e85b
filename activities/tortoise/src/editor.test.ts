import { nodesOfType } from '@tortile/core';
import { themes } from '@tortile/engine';
import { expect, test } from 'vitest';
import {
  canPaintOn,
  completionsAt,
  drawSlice,
  highlightLine,
  indentChange,
  isHeavy,
  leavesOutFills,
  markAt,
  momentAt,
} from './editor.ts';
import { parseProgram, Recording, tortoise } from './index.ts';

function recorded(text) {
  const recording = new Recording(parseProgram(text.replaceAll('; ', '\n')));
  recording.record();
  return recording;
}

test('pointing finds the line that drew what is on top', () => {
  const recording = recorded('fill red; move 100; arc 50 180; end; penup; goto -50 0; label "hi"; goto -99 0; dot 20');
  const lineAt = (x, y, count = recording.trail.count) => markAt(recording, count, { x, y }, 3)?.line;
  expect([lineAt(50, 4), lineAt(150, -50), lineAt(110, -50), lineAt(-50, 0), lineAt(-105, 0)]).toEqual([2, 3, 1, 7, 9]);
  expect([lineAt(50, 9), lineAt(50, -90), lineAt(25, -50), lineAt(150, -50, 2)]).toEqual(Array(4).fill(undefined));
});

test('between steps the tortoise is part of the way along', () => {
  const recording = recorded('move 100; right 360; arc 50 180');
  expect(momentAt(recording, 0.25)).toMatchObject({ x: 25, marks: 0, share: 0.25 });
  expect(momentAt(recording, 1.25)).toMatchObject({ x: 100, heading: -90, share: 0 });
  expect(momentAt(recording, 2.5)).toMatchObject({ x: 150, y: expect.closeTo(50), heading: 90 });
});

test('a heavy drawing comes in slices that cover it once', () => {
  const recording = recorded('repeat 20000; move 1; end');
  expect([isHeavy(recording, 1), isHeavy(recorded('move 1'), 1)]).toEqual([true, false]);
  const lengths = [];
  for (let from = 0; from < 20_000;) {
    const { scene, end } = drawSlice(recording, from, 20_000, { x: 0, y: 0, zoom: 1 }, { width: 9, height: 9 });
    lengths.push([...nodesOfType(scene, 'polyline')].reduce((sum, { coords }) => sum + coords.at(-2) - coords[0], 0));
    from = end;
  }
  expect([lengths.length > 2, lengths.reduce((a, b) => a + b)]).toEqual([true, 20_000]);
});

test('painting starts again on going back, or when a fill closes', () => {
  const recording = recorded('fill red; move 9; arc 9 90; end; move 9');
  expect(
    [
      [2, 3],
      [2, 1],
      [2, 5],
      [4, 5],
    ].map(([done, count]) => canPaintOn(recording, done, done, count)),
  ).toEqual([true, false, false, true]);
});

test('a line is highlighted by role, with its colour’s value', () => {
  expect(
    highlightLine('repeat sin n as i # x')
      .map(({ role }) => role)
      .join(' '),
  ).toBe('keyword function name keyword name comment');
  expect(highlightLine(' color sea green #3a7')[1]).toEqual({ from: 7, to: 16, role: 'text', colour: '#2e8b57' });
});

test('blocks indent their lines', () => {
  const pairs = [
    ['repeat 4', ''],
    ['else', 'move 1'],
    ['move 1', 'END'],
    ['if 1', 'else'],
    ['total 3', 'ending'],
  ];
  expect(pairs.map(([above, line]) => indentChange(above, line))).toEqual([1, 1, -1, 0, 0]);
});

test('completion offers what fits the place', () => {
  const program = parseProgram('set size 1\nto petal width\n\nend\n\n');
  const offered = (line, before) => completionsAt(program, line, before)?.suggestions.map(({ word }) => word);
  expect(offered(5, '  pe')).toEqual(expect.arrayContaining(['petal', 'penup', 'if']));
  expect(offered(5, 'color se')).toContain('seagreen');
  expect(offered(3, 'move 2 * ').slice(0, 3)).toEqual(['width', 'size', 'random']);
  expect(offered(5, 'move w')).not.toContain('width');
  expect([offered(5, 'move 1 # mo'), offered(5, 'to sq'), offered(5, 'move 10')]).toEqual(Array(3).fill(undefined));
  expect(completionsAt(program, 5, 'move 2*si').from).toBe(7);
});

test('the studio’s picture is the drawing, or else the mistakes', () => {
  const view = (source) =>
    tortoise.view({ ...tortoise.initial, source }, { width: 600, height: 480, theme: themes.light });
  expect([...nodesOfType(view(tortoise.initial.source), 'polyline')]).toHaveLength(24);
  expect([...nodesOfType(view('mov 1'), 'text')][0].text).toContain('line 1, column 1');
});

test.each([
  ['repeat 5000; move 300; right 171; end', false],
  ['repeat 100001; move 0.01; right 0.0036; end', false],
  ['repeat 5000; move 0.2; right 0.072; end', true],
])('whether a page fills "%s" is %s', (shape, isFilled) => {
  const recording = recorded(`fill red; ${shape}; end`);
  const { scene } = drawSlice(recording, 0, recording.trail.count, { x: 0, y: 0, zoom: 1 }, { width: 9, height: 9 });
  expect([leavesOutFills(recording), [...nodesOfType(scene, 'path')].length > 0]).toEqual([!isFilled, isFilled]);
});
