import { expect, test } from 'vitest';
import { decodeText, encodingNamed, encodingOf, encodings, toUnicode } from './index.ts';

// The bytes are CPython's, from `text.encode(…).hex()`.
test.each([
  ['write("Привет")', 'windows-1251', '77726974652822cff0e8e2e5f22229'],
  ['write("你好，世界")', 'gbk', '77726974652822c4e3bac3a3accac0bde72229'],
  ['write("안녕하세요")', 'euc-kr', '77726974652822bec8b3e7c7cfbcbcbfe42229'],
  ['write("こんにちは")', 'shift_jis', '7772697465282282b182f182c982bf82cd2229'],
  ['Иванов Пётр.py', 'ibm866', '88a2a0adaea2208ff1e2e02e7079'],
  ['Příliš žluťoučký kůň', 'windows-1250', '50f8ed6c699a209e6c759d6f75e86bfd206bf9f2'],
  ['£5', 'windows-1252', 'a335'],
  ['© 2016', 'windows-1252', 'a92032303136'],
  ['Anaïs', 'windows-1252', '416e61ef73'],
  ['¡Hola!', 'windows-1252', 'a1486f6c6121'],
])('%s is read in %s, as a guess', (text, name, hex) => {
  const bytes = Buffer.from(hex, 'hex');
  expect(decodeText(bytes)).toBe(text);
  expect(toUnicode(bytes)).toEqual({ bytes: new TextEncoder().encode(text), guess: name });
});

const hello = Buffer.from('cff0e8e2e5f2', 'hex');

test('a chosen encoding replaces the guess, and is not reported as one', () => {
  const { bytes, guess } = toUnicode(hello, 'windows-1252');
  expect([decodeText(bytes), guess]).toEqual(['Ïðèâåò', undefined]);
});

test('UTF-16 with no byte order mark is named, and can be chosen', () => {
  const bytes = Buffer.from('forward 10', 'utf16le');
  expect(() => decodeText(bytes)).toThrow(/UTF-16 with no byte order mark/);
  expect(decodeText(toUnicode(bytes, 'utf-16le').bytes)).toBe('forward 10');
});

test('a mark, valid UTF-8 and a coding line each overrule a choice', () => {
  const declared = Buffer.concat([Buffer.from('#!python\n# -*- coding: latin_1 -*-\n'), hello]);
  expect(encodingOf(Buffer.from('\ufeffé', 'utf16le'), 'gbk')).toEqual({ name: 'utf-16le', isGuess: false });
  expect(encodingOf(Buffer.from('é'), 'gbk')).toEqual({ name: 'utf-8', isGuess: false });
  expect(encodingOf(declared, 'gbk')).toEqual({ name: 'windows-1252', isGuess: false });
  expect(toUnicode(declared, 'gbk').bytes).toBe(declared);
});

test.each(['PK\x03\x04\xe9', 'GIF89a\x01\0\xe9', '\x89PNG\xe9'])('%j is no text, and is not recoded', (start) => {
  const bytes = Buffer.from(start, 'latin1');
  expect(toUnicode(bytes, 'gbk').bytes).toBe(bytes);
});

test('an encoding is known by its usual names', () => {
  const labels = ['CP1251', 'cp949', 'Shift-JIS', 'euc_kr', 'gb2312', 'klingon', 'constructor', 'iso-2022-kr'];
  const names = ['windows-1251', 'euc-kr', 'shift_jis', 'euc-kr', 'gbk', undefined, undefined, undefined];
  expect(labels.map(encodingNamed)).toEqual(names);
  expect(Object.keys(encodings).map(encodingNamed)).toEqual(Object.keys(encodings));
});
