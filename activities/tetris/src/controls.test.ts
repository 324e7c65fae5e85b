import { contains, contentBounds, grow } from '@tortile/core';
import { newSession, play, seenBy, stillFrame, viewSession } from '@tortile/engine';
import { expect, test } from 'vitest';
import { tetris } from './activity.ts';
import { defaultHandling, readHandling, rebind } from './handling.ts';

const started = (options) => play(newSession(tetris, options, 'keys'), { time: 0, type: 'start' }).state;

/** The actions that inputs lead to. Each input is `[time, input]`. */
function actionsFrom(inputs, options = {}) {
  let session = started(options);
  let frame = stillFrame(session, { width: 390, height: 600 });
  return inputs.flatMap(([time, input]) => {
    const { action, ui = frame.ui } = tetris.control(seenBy(session), input, { ...frame, time }) ?? {};
    frame = { ...frame, ui };
    if (action) session = play(session, action).state;
    return action ? [action] : [];
  });
}
const key = (name, more = {}) => [0, { type: 'key', key: name, code: name, repeat: false, ...more }];
const names = (actions) => actions.map((action) => action.type);
const stroke = (...points) =>
  points.map(([time, x, y], index) => [
    time,
    { type: index === 0 ? 'down' : index === points.length - 1 ? 'up' : 'move', x, y },
  ]);

test('Up turns left in the classic game and right in the modern one', () => {
  expect(names(actionsFrom([key('ArrowUp'), key('z')], { mode: 'classic' }))).toEqual(['turnLeft', 'turnRight']);
  expect(names(actionsFrom([key('ArrowUp'), key('z')]))).toEqual(['turnRight', 'turnLeft']);
});

test("the system's repeat is ignored, and a key comes up even if Shift has renamed it", () => {
  const handling = { ...rebind(defaultHandling, 'left', ','), delay: 90 };
  const inputs = [
    [0, { type: 'command', name: 'handling', value: handling }],
    key(','),
    key(',', { repeat: true }),
    key(',', { type: 'release', key: '<' }),
  ];
  expect(actionsFrom(inputs)).toEqual([
    { time: 0, type: 'left', repeat: { delay: 90, interval: 35 } },
    { time: 0, type: 'release', slide: 'left' },
  ]);
});

test('rebinding leaves no role without a key, and damaged settings give the defaults', () => {
  expect(rebind(defaultHandling, 'drop', 'z').keys).toMatchObject({ drop: ['z'], turnBack: [' '] });
  expect(rebind(defaultHandling, 'drop', 'x').keys).toMatchObject({ drop: ['x'], turn: ['ArrowUp'] });
  expect(readHandling({ ...defaultHandling, interval: 0 })).toBe(defaultHandling);
});

test('a drag shifts by cells, a flick drops or holds, and a slow drag only lowers', () => {
  expect(actionsFrom(stroke([0, 200, 200], [100, 140, 205], [300, 140, 205]))).toEqual([
    { time: 100, type: 'left', times: 2 },
  ]);
  expect(names(actionsFrom(stroke([0, 200, 200], [30, 215, 260], [60, 230, 320], [70, 230, 320])))).toEqual([
    'down',
    'down',
    'drop',
  ]);
  expect(names(actionsFrom(stroke([0, 200, 200], [200, 200, 260], [500, 200, 260])))).toEqual(['down']);
  expect(names(actionsFrom(stroke([0, 200, 300], [40, 200, 220], [50, 200, 220])))).toEqual(['hold']);
});

test.each([
  {},
  { mode: 'classic', preview: true },
  { mode: 'classic', rows: 100, cols: 4 },
  { mode: 'classic', rows: 4, cols: 100 },
])('the view of %j stays in its frame', (options) => {
  for (const [width, height] of [
    [360, 480],
    [390, 600],
    [844, 260],
    [900, 660],
    [1280, 720],
  ]) {
    const box = contentBounds(viewSession(newSession(tetris, options, 'view'), { width, height }).root);
    const frame = grow({ x: 0, y: 0, width, height }, 1);
    expect(contains(frame, box) && contains(frame, { x: box.x + box.width, y: box.y + box.height })).toBe(true);
  }
});

test('a resting thumb turns nothing, and can still drag and flick', () => {
  const thumb = { x: 200, y: 200, by: 'touch' };
  const longPress = { ...thumb, type: 'press', secondary: true };
  const game = started({});
  expect(tetris.control(seenBy(game), longPress, stillFrame(game))).toBeUndefined();
  const touch = (length, x) => [...stroke([0, x, 200], [length, x, 200]), [length, { ...thumb, x, type: 'press' }]];
  expect([touch(600, 200), touch(80, 200), touch(80, 40)].map((inputs) => names(actionsFrom(inputs)))).toEqual([
    [],
    ['turnRight'],
    ['turnLeft'],
  ]);
  const [down, ...flick] = stroke([0, 200, 200], [900, 200, 300], [910, 200, 300]);
  expect(names(actionsFrom([down, key(' '), ...flick]))).toEqual(['drop', 'down', 'drop']);
});
