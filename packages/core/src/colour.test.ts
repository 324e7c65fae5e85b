import cssNames from 'color-name';
import parseCss from 'color-parse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channels, colourNames, fade, hexColour, hsl, mix, parseColour, rgb } from './colour.ts';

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

test.each([
  '',
  'gren',
  '#12',
  '#12345',
  'rgb(1,2)',
  'rgb(1 2 3 4 5)',
  'hsl(a b c)',
  'constructor',
  'url(#a)',
  'red" onload="x',
])('%j is no colour', (name) => {
  expect(parseColour(name)).toBeUndefined();
  expect(() => hexColour(name)).toThrow(/unknown colour/);
});

test('every name has a value', () => {
  expect(colourNames().filter((name) => !/^#[0-9a-f]{6}(00)?$/.test(hexColour(name)))).toEqual([]);
});

test('every name of CSS has its value there', () => {
  for (const [name, value] of Object.entries(cssNames)) expect(channels(name), name).toEqual([...value, 1]);
});

test('short hex, rgb() and hsl() are read as color-parse reads them', () => {
  const amount = (most, ...units) =>
    fc.tuple(fc.integer({ min: -20, max: 10 * most }), fc.constantFrom(...units)).map(([n, unit]) => n / 10 + unit);
  const [level, share] = [fc.oneof(amount(260, '', '%'), fc.constant('none')), amount(100, '', '%')];
  const hue = amount(400, '', 'deg', 'turn', 'rad', 'grad');
  const alpha = fc.oneof(amount(1, ''), amount(100, '%'));
  const call = (name, ...parts) =>
    fc.oneof(
      fc.tuple(...parts).map((values) => `${name}(${values.join(' ')})`),
      fc.tuple(...parts, alpha).map((values) => `${name}a(${values.join(', ')})`),
      fc.tuple(alpha, ...parts).map(([last, ...values]) => `${name}(${values.join(' ')} / ${last})`),
    );
  const written = fc.oneof(
    fc.stringMatching(/^#[0-9a-fA-F]{3,4}$/),
    call('rgb', level, level, level),
    call('hsl', hue, share, share),
  );
  fc.assert(
    fc.property(written, (colour) => {
      const { space, values, alpha } = parseCss(colour);
      const expected =
        space === 'rgb' ? rgb(...values, alpha) : fade(hsl(values[0], values[1] / 100, values[2] / 100), alpha);
      expect(parseColour(colour)).toBe(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('channels undoes rgb', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  fc.assert(fc.property(byte, byte, byte, (r, g, b) => void expect(channels(rgb(r, g, b))).toEqual([r, g, b, 1])));
});

test('mixing and fading', () => {
  expect(mix('black', '#6432c8', 0.5)).toBe('#321964');
  expect(fade('red', 0.2)).toBe('#ff000033');
});
