import { expect, test } from 'vitest';
import { decodeText, didYouMean, readJson, refuseOver } from './index.ts';

const clean = 'Café “Zoë” – €5\nline two\n';
const windows = clean.replaceAll('\n', '\r\n');

test.each(
  Object.entries({
    'UTF-8 with a BOM': Buffer.from(`\ufeff${windows}`),
    'a coloured terminal’s text': Buffer.from(`\x1b[1;32m${clean}\x1b[0m`),
    'UTF-16 LE': Buffer.from(`\ufeff${windows}`, 'utf16le'),
    'UTF-16 BE': Buffer.from(`\ufeff${windows}`, 'utf16le').swap16(),
    'Windows-1252': Buffer.from('Caf\xe9 \x93Zo\xeb\x94 \x96 \x805\r\nline two\r\n\x1a', 'latin1'),
    'an old Mac, with accents apart': Buffer.from(clean.normalize('NFD').replaceAll('\n', '\r')),
  }),
)('%s reads like clean text', (_, bytes) => expect(decodeText(bytes)).toBe(clean));

test('what is not text is named', () => {
  expect(() => decodeText(Buffer.from('PK\x03\x04…'))).toThrow(/Office document/);
  expect(() => decodeText(Buffer.from('%PDF-1.7'))).toThrow(/PDF/);
});

test('a limit is named, and holds exactly', () => {
  expect(() => refuseOver(10_000_000, 10_000_000, 'a deck')).not.toThrow();
  expect(() => refuseOver(10_000_001, 10_000_000, 'a deck')).toThrow(/a deck may be at most 10 MB/);
});

test('JSON may have comments and trailing commas, and a fault has its place', () => {
  expect(readJson('// mine\n{"a": [1, 2,],}')).toEqual({ a: [1, 2] });
  expect(() => readJson('{\n  "a": 1\n  "b": 2\n}')).toThrow(/line 3, column 3: .*a comma is missing/);
  expect(readJson('```json\n[1]\n```\n')).toEqual([1]);
  expect(() => readJson('{"a":')).toThrow(/cut off/);
  expect(() => readJson('['.repeat(100_000))).toThrow(/not valid JSON/);
});

test('a near word is suggested, and a far one is not', () => {
  expect(didYouMean('gerne', ['grey', 'green', 'gene'])).toBe(' Did you mean "gene"?');
  expect(didYouMean('Top-Lfet', ['top right', 'top left'])).toBe(' Did you mean "top left"?');
  expect(didYouMean('banana', ['top right', 'top left'])).toBe('');
});
