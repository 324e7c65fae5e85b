import { readFileSync } from 'node:fs';
import { missingCharacters, scene, text } from '@tortile/core';
import { expect, it } from 'vitest';
import { checkCards, topics, worldDeck } from '../index.ts';

const [, ...sources] = readFileSync(new URL('../../sources.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

it('records a source for exactly the events of the deck', () => {
  expect(sources.map(([year, event, topic]) => ({ event, year: Number(year), topic }))).toEqual(worldDeck);
  expect(sources.filter((row) => !/^https?:\/\//.test(row[4]))).toEqual([]);
});

it('has 300 events or more, from every topic, continent and era', () => {
  expect(worldDeck.length).toBeGreaterThanOrEqual(300);
  for (const id of Object.keys(topics))
    expect(worldDeck.filter(({ topic }) => topic === id).length).toBeGreaterThan(20);
  const continents = ['Africa', 'Antarctica', 'Asia', 'Europe', 'North America', 'Oceania', 'South America'];
  expect(sources.map((row) => row[3])).toEqual(expect.arrayContaining(continents));
  for (let century = -600; century <= 2000; century += 100) {
    expect(
      worldDeck.some(({ year }) => year >= century && year < century + 100),
      `${century}`,
    ).toBe(true);
  }
});

it('has no repeat, no number in an event, and no letter that the font lacks', () => {
  const { problems, warnings } = checkCards(worldDeck.map(({ event, year }) => ({ event, year: `${year}` })));
  expect([...problems, ...warnings, ...worldDeck.filter(({ event }) => /\d/.test(event))]).toEqual([]);
  const words = worldDeck.map(({ event }) => text(event, { x: 0, y: 0 }));
  expect(missingCharacters(scene({ width: 1, height: 1 }, words))).toEqual([]);
});
