import { defaultWindow, type Item } from '@tortile/python';
import { describe, expect, test } from 'vitest';
import { hasWords, judgePicture, judgePrints } from './expectations.ts';
import type { Performance } from './perform.ts';
import { areEqual, reprOf } from './values.ts';

const int = (value: number) => ({ int: `${value}` });
const float = (value: number | string) => ({ float: `${value}` });
const performance = (more: Partial<Performance>, items: Item[] = [], background = '#ffffff'): Performance => ({
  ...{ output: '', drawing: { ...defaultWindow, background, items }, setsBackground: false },
  ...{ dialogs: [], film: [], isOvertime: false, ...more },
});

test.each([
  [int(1), float('1.0'), false],
  [int(1), true, false],
  [int(1), '1', false],
  [{ list: [int(1)] }, { tuple: [int(1)] }, false],
  [{ list: [int(1), int(2)] }, { list: [int(2), int(1)] }, false],
  [{ set: [int(1), int(2)] }, { set: [int(2), int(1)] }, true],
  [
    {
      dict: [
        ['a', float(0.1 + 0.2)],
        ['b', null],
      ],
    },
    {
      dict: [
        ['b', null],
        ['a', float(0.3)],
      ],
    },
    true,
  ],
  [{ dict: [['a', int(1)]] }, { dict: [['a', int(2)]] }, false],
  [float(1), float(1.000_000_01), false],
  [float('inf'), float('inf'), true],
  [float('inf'), float('-inf'), false],
  [{ int: '9007199254740993' }, { int: '9007199254740992' }, false],
  [{ object: 'Anything' }, { object: 'Anything' }, false],
  [{ set: [{ object: 'Anything' }] }, { set: [{ object: 'Anything' }] }, false],
])('%j and %j', (a, b, expected) => {
  expect([areEqual(a, b), areEqual(b, a)]).toEqual([expected, expected]);
});

test('a value is written as Python writes it', () => {
  const value = { list: [{ tuple: [int(1)] }, { set: [] }, { dict: [['a"\n', null]] }, "it's", true] };
  expect(reprOf(value as never)).toBe(String.raw`[(1,), set(), {'a"\n': None}, "it's", True]`);
});

test.each([
  ['Score: 1', true],
  ['Lives: 3   Score:  1.', true],
  ['Score: 10', false],
  ['Score: 1.5', false],
  ['Score: 1,000', false],
  ['HighScore: 1', false],
  ['score: 1', false],
])('"Score: 1" in %j', (text, expected) => expect(hasWords(text, 'Score: 1')).toBe(expected));

test('a number is not in its negative, and signs stay text', () => {
  expect([hasWords('-1', '1'), hasWords('2-1', '1'), hasWords('a+b', 'a+b'), hasWords('ab', 'a.')]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test.each([
  ['\na  \r\nb\n\n', 'what it should'],
  ['a\n b', 'Line 2'],
  ['a\n\nb', 'Line 2'],
  ['a', 'stops printing before "b"'],
  ['a\nb\nc', 'more than it should'],
  ['', 'nothing'],
])('printing %j', (output, words) => expect(judgePrints('a\nb', performance({ output })).detail).toContain(words));

describe('a picture', () => {
  const line = (coords: number[], colour = '#000000', width = 1): Item => ({
    type: 'line',
    coords,
    colour,
    width,
    line: 7,
  });
  const box = (x: number, y: number, side: number) => [x, y, x + side, y, x + side, y + side, x, y + side, x, y];
  const fill = (coords: number[], colour: string): Item => ({ type: 'polygon', coords, fill: colour, width: 1 });
  const text = (words: string, x = 0, y = 140): Item => ({
    type: 'text',
    text: words,
    x,
    y,
    colour: '#000000',
    size: 16,
    align: 'left',
    bold: false,
    italic: false,
    underline: false,
  });
  const model = [line(box(0, 0, 100)), line(box(100, 0, 100), '#ff0000'), line(box(-150, 0, 60)), text('Ann')];
  const [black, red, small, name] = model;
  const judge = (items: Item[], background?: string) =>
    judgePicture(performance({}, model), performance({}, items, background));

  test.each<[string, Item[], string?]>([
    ['in another order', model.toReversed()],
    ['by another route', [line([100, 100, 100, 0, 0, 0]), line([0, 0, 0, 100, 100, 100]), black, red, small, name]],
    [
      'as a rectangle, a pixel off',
      [{ type: 'rectangle', coords: [1, 1, 101, 101], outline: '#000000', width: 1 }, red, small, name],
    ],
    ['with something rubbed out', [line([0, -50, 90, -90]), line([0, -50, 90, -90], '#ffffff'), ...model]],
    ['with a caption', [...model, text('My squares', 0, 50)]],
    ['on another background', model, '#ffffcc'],
    [
      'on a backdrop',
      [
        fill(box(-400, -400, 800), '#87ceeb'),
        line(box(-400, -400, 800), '#87ceeb'),
        fill(box(-400, 50, 800), '#00ff00'),
        ...model,
      ],
    ],
    ['among little stars', [...[-200, -30, 50, 100, 260].map((x) => line([x, 40, x, 40], '#000000', 5)), ...model]],
    ['with a sun', [...model, line([300, -300, 300, -300], '#ffd700', 120)]],
  ])('is the model’s %s', (_, items, background) => expect(judge(items, background).passed).toBe(true));

  test.each<[string, Item[], RegExp]>([
    ['with nothing', [], /Nothing is drawn/],
    ['with a side missing', [line(box(0, 0, 100).slice(0, 8)), red, small, name], /missing/],
    ['in another colour', [black, line(box(100, 0, 100), '#0000ff'), small, name], /another colour/],
    ['too large', [black, line(box(100, 0, 110), '#ff0000'), small, name], /361×111 px, and should be 351×101/],
    [
      'when moved',
      [line(box(30, 0, 100)), line(box(130, 0, 100), '#ff0000'), line(box(-120, 0, 60)), name],
      /It is 30 px too far right/,
    ],
    [
      'when moved and changed',
      [line(box(30, 0, 100)), line(box(130, 0, 100), '#0000ff'), line(box(-120, 0, 60)), name],
      /differs in its shape or colour, and in its place/,
    ],
    ['filled', [fill(box(0, 0, 100), '#ffff00'), ...model], /should not be there/],
    ['with a stray line', [...model, line([-90, 60, 0, 0])], /should not be there/],
    ['with one square too many', [...model, line(box(-300, 0, 60))], /px/],
    ['with the wrong text', [black, red, small, text('Bo')], /"Ann" should be written/],
    ['painted over', [...model, fill(box(-200, -200, 450), '#87ceeb')], /not the model/],
    ['in a window full of its ink', [fill(box(-200, -200, 450), '#000000'), ...model], /not the model/],
  ])('is not the model’s %s', (_, items, words) => {
    const { passed, detail, figures } = judge(items);
    expect([passed, detail, figures?.some(({ fault }) => fault)]).toEqual([false, expect.stringMatching(words), true]);
  });
});
