import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channels, colourNames, fade, hexColour, mix, parseColour, rgb } from './colour.ts';

test.each([
  ['sea green', '#2e8b57'],
  ['SeaGreen3', '#43cd80'],
  [' DARK slate GREY ', '#2f4f4f'],
  ['green', '#008000'],
  ['green1', '#00ff00'],
  ['gray50', '#7f7f7f'],
  ['grey51', '#828282'],
  ['navy blue', '#000080'],
  ['rebeccapurple', '#663399'],
  ['#F80', '#ff8800'],
  ['rgb(255 0 0 / 50%)', '#ff000080'],
  ['rgba(0, 128, 255, 1)', '#0080ff'],
  ['hsl(120deg, 100%, 25%)', '#008000'],
  ['hsl(120, 100, 25)', '#008000'],
  ['hsl(0.5turn 100% 50%)', '#00ffff'],
  ['hotpink3', '#cd6090'],
  ['transparent', '#00000000'],
])('%s is %s', (name, hex) => expect(parseColour(name)).toBe(hex));

test.each(['', 'gren', '#12', '#12345', 'rgb(1,2)', 'constructor', 'url(#a)', 'red" onload="x'])(
  '%j is no colour',
  (name) => {
    expect(parseColour(name)).toBeUndefined();
    expect(() => hexColour(name)).toThrow(/unknown colour/);
  },
);

test('every name has a value', () => {
  expect(colourNames().filter((name) => !/^#[0-9a-f]{6}(00)?$/.test(hexColour(name)))).toEqual([]);
});

test('channels undoes rgb', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  fc.assert(fc.property(byte, byte, byte, (r, g, b) => void expect(channels(rgb(r, g, b))).toEqual([r, g, b, 1])));
});

test('mixing and fading', () => {
  expect(mix('black', '#6432c8', 0.5)).toBe('#321964');
  expect(fade('red', 0.2)).toBe('#ff000033');
});
