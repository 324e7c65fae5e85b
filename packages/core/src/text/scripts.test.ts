import fc from 'fast-check';
import { LineBreaker } from 'linebreak';
import { expect, test } from 'vitest';
import {
  layOutText,
  measureText,
  missingCharacters,
  paragraph,
  scene,
  text,
  truncateText,
  wrapText,
} from '../index.ts';
import { orderRuns } from '../outlines.ts';
import { unbreakablePieces } from './breaks.ts';

const family = '👨‍👩‍👧';
const line = (content) => text(content, { x: 0, y: 0 });
const runsOf = (node) => orderRuns(layOutText(node)).runs.map((run) => run.text);
const backwards = (word) => [...word].reverse().join('');

test.each([
  ['שלום 2 עולם', `${backwards('עולם')} 2 ${backwards('שלום')}`],
  ['אב 12.5% גד!', '!דג 12.5% בא'],
  ['He said אב גד, twice', 'He said דג בא, twice'],
  ['אב (and) [גד]', '[דג] (and) בא'],
  ['אב 🐢 1', '1 🐢 בא'],
  ['a\u202ebc\u202cd', 'acbd'],
])('%s is drawn from the left as %s', (content, seen) => expect(runsOf(line(content)).join('')).toBe(seen));

test('Arabic goes to the system’s font a phrase at a time, the first phrase on the right', () => {
  const runs = runsOf(line('مرحبا بك 2 عالم')).map((run) => run.replace(/[\u2067\u2069]/g, '').trim());
  expect(runs).toEqual(['عالم', '2', 'مرحبا بك']);
});

test('every line of a paragraph keeps its direction', () => {
  const { children } = paragraph('אבגדהוזח abcde אב', { x: 0, y: 0, width: 75, height: 99 });
  expect(children.map((node) => runsOf(node).join(''))).toEqual(['חזוהדגבא', 'בא abcde']);
});

test('Greek, Cyrillic and Hebrew are bundled, and an emoji is missing as a whole', () => {
  const words = ['Η Ακρόπολη, ἀρχὴ ᾠδῆς', 'Бородино, Қазақстан, Їжак', 'ירושלים', `a${family}`].map(line);
  expect(missingCharacters(scene({ width: 1, height: 1 }, words))).toEqual([family]);
});

test.each([family, '🇦🇺', '👍🏽', '1️⃣', '❤️'])('%s is one emoji wide, and is never split', (emoji) => {
  expect(measureText(emoji)).toBe(measureText('🐢'));
  expect(wrapText(emoji.repeat(3), 5)).toEqual([emoji, emoji, emoji]);
  expect(truncateText(emoji.repeat(9), 2.9 * measureText(emoji))).toBe(`${emoji}${emoji}…`);
});

test('no line starts with a full stop or ends with an opening bracket', () => {
  expect(wrapText('これは本。次「亀」', 4 * 16)).toEqual(['これは', '本。次', '「亀」']);
  expect(wrapText('Quoi ? Oui !', measureText('Quoi ?'))).toEqual(['Quoi ?', 'Oui !']);
  expect(wrapText('A well-known tale', measureText('known tale'))).toEqual(['A well-', 'known tale']);
});

test('Thai breaks between its words', () => {
  expect(unbreakablePieces('ภาษาไทย')).toEqual(['ภาษา', 'ไทย']);
});

test('prose breaks where the linebreak library says that UAX 14 allows', () => {
  const word = fc.constantFrom(
    'cat',
    'é',
    'Ελλάς',
    'мир',
    '1066',
    '3.14',
    '50%',
    '$5',
    "it's",
    '漢字',
    'ちょっと',
    'コーヒー',
    '한국어',
    family,
    '🐢',
  );
  const around = fc.constantFrom(
    '__',
    '__',
    '(_)',
    '[_]',
    '「_」',
    '（_）',
    '"_"',
    '¿_?',
    '_!',
    '_,',
    '_.',
    '_。',
    '_、',
    '_…',
    '_:',
  );
  const between = fc.constantFrom(' ', ' ', ' - ', '-', '—', '/', '\xa0');
  const phrase = fc.tuple(word, around, between).map(([a, b, c]) => b.replace(/_+/, () => a) + c);
  fc.assert(
    fc.property(fc.array(phrase, { minLength: 1, maxLength: 4 }), (phrases) => {
      const content = `${phrases.join('')}end`;
      const breaker = new LineBreaker(content);
      const wanted = [];
      for (let from = 0, found; (found = breaker.nextBreak()); from = found.position)
        wanted.push(content.slice(from, found.position));
      expect(unbreakablePieces(content)).toEqual(wanted);
    }),
    { numRuns: 2000 },
  );
});

test('a very long line is laid out in short runs, and only where it shows', () => {
  const long = line('漢'.repeat(70_000));
  expect(Math.max(...layOutText(long).runs.map((run) => run.text.length))).toBe(1000);
  const { runs } = layOutText(long, { x: 16_000, y: 0, width: 160, height: 1 });
  expect(runs.map(({ text, x }) => [text.length, x])).toEqual([[14, 15_968]]);
  expect(() => layOutText(line('a'.repeat(2_000_001)))).toThrow('limit of 2 million');
});
