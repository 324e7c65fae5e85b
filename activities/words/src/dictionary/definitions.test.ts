import { expect, test } from 'vitest';
import { definitionPages, definitionsLicence } from '../../scripts/definitions.mjs';
import { english } from '../english.ts';
import { define } from './definitions.ts';

const pages = definitionPages();
const lookUp = (word) => define(word, async (letter) => pages[letter]);
const stemsOf = async (word) => [...new Set((await lookUp(word)).map(({ stem }) => stem))];

test('a word has its commonest meaning first, without examples', async () => {
  const [first] = await lookUp('tortoise');
  expect(first).toMatchObject({ stem: 'tortoise', part: 'noun', meanings: [expect.stringContaining('land turtles')] });
  expect((await lookUp('eat'))[0].meanings[0]).toBe('take in solid food');
});

test.each(
  Object.entries({
    cats: 'cat',
    boxes: 'box',
    ponies: 'pony',
    geese: 'goose',
    went: 'go',
    hoped: 'hope',
    hopped: 'hop',
    tries: 'try',
    happiest: 'happy',
    firemen: 'fireman',
    singing: 'singing sing',
    seed: 'seed',
    boss: 'boss',
    corner: 'corner',
    constructor: 'constructor',
  }),
)('"%s" is found under "%s"', async (word, stems) => {
  expect(await stemsOf(word)).toEqual(stems.split(' '));
});

test('names, insults and what is not a word have no definition', async () => {
  expect(await Promise.all(['london', 'zzzz', '', '__proto__'].map(lookUp))).toEqual([[], [], [], []]);
  expect(JSON.stringify(pages)).not.toMatch(/ethnic slur|offensive term/);
});

test('an ordinary word loses its crude senses, and a crude word has none', async () => {
  const meaningsOf = async (word) => (await lookUp(word)).flatMap(({ meanings }) => meanings).join('; ');
  const senses = {
    scarf: ['garment', 'strangling'],
    sod: ['grass', 'anal'],
    tart: ['pie', 'woman'],
    jazz: ['music', 'intercourse'],
    cracker: ['wafer', 'White'],
    frog: ['amphibians', 'French'],
    cow: ['cattle', 'woman'],
    beak: ['horny', 'sexual'],
  };
  for (const [word, [kept, dropped]] of Object.entries(senses)) {
    expect(await meaningsOf(word)).toContain(kept);
    expect(await meaningsOf(word)).not.toContain(dropped);
  }
  expect(await Promise.all(['bonking', 'asses', 'idiots'].map(lookUp))).toEqual([[], [], []]);
  expect(JSON.stringify(pages)).not.toMatch(
    /intercourse|prostitut|masturbat|genital\b(?<!congenital)|erotic\b(?<!sclerotic)|promiscu/,
  );
});

test('nineteen in twenty of the common words have a definition', async () => {
  const sample = [...english().common].filter((_, index) => index % 10 === 0);
  const found = await Promise.all(sample.map(lookUp));
  expect(found.filter(({ length }) => length > 0).length / sample.length).toBeGreaterThan(0.95);
});

test('the licence is WordNet’s own', () => {
  expect(definitionsLicence()).toContain('WordNet 3.1 Copyright 2011 by Princeton University.');
});
