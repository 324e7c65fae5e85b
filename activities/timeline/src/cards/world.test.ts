import { readFileSync } from 'node:fs';
import { missingCharacters, scene, text } from '@tortile/core';
import { expect, it } from 'vitest';
import { backgroundOf, checkCards, topics, withCardsMet, worldDeck } from '../index.ts';

const [, ...sources] = readFileSync(new URL('../../sources.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

it('records a source for exactly the events of the deck', () => {
  expect(sources.map(([year, event]) => [Number(year), event])).toEqual(
    worldDeck.map(({ year, event }) => [year, event]),
  );
  expect(sources.filter(([, , source]) => !/^(Wikidata|Wikipedia, |https?:\/\/)/.test(source))).toEqual([]);
});

it('has 1,500 events or more, 100 in each topic, from every era', () => {
  expect(worldDeck.length).toBeGreaterThanOrEqual(1500);
  for (const id of Object.keys(topics))
    expect(worldDeck.filter(({ topic }) => topic === id).length, id).toBeGreaterThanOrEqual(100);
  for (let century = -600; century <= 2000; century += 100) {
    expect(
      worldDeck.some(({ year }) => year >= century && year < century + 100),
      `${century}`,
    ).toBe(true);
  }
});

it('keeps the ids of the first nine topics', () => {
  const released = ['rulers', 'wars', 'society', 'science', 'inventions', 'journeys', 'arts', 'buildings', 'sport'];
  expect(Object.keys(topics)).toEqual(expect.arrayContaining(released));
});

it('has no repeat, no number in an event, and no letter that the font lacks', () => {
  const { problems, warnings } = checkCards(worldDeck.map(({ event, year }) => ({ event, year: `${year}` })));
  expect([...problems, ...warnings, ...worldDeck.filter(({ event }) => /\d/.test(event))]).toEqual([]);
  const words = worldDeck.map(({ event }) => text(event, { x: 0, y: 0 }));
  expect(missingCharacters(scene({ width: 1, height: 1 }, words))).toEqual([]);
});

it('gives each card a sentence that names no year, and a link', () => {
  const lacking = worldDeck.filter((card) => {
    const { note, link } = backgroundOf(card)!;
    return (
      !/^[^|]{10,100}[.]$/.test(note) || /\d\d/.test(note) || !/^https:\/\/en\.wikipedia\.org\/wiki\/\S+$/.test(link)
    );
  });
  expect(lacking).toEqual([]);
});

it('numbers the years BC as a calendar does, and links to the right article', () => {
  const caesar = worldDeck.find(({ event }) => event.includes('stab Julius Caesar'))!;
  expect([caesar.year, backgroundOf(caesar)!.link]).toEqual([-44, 'https://en.wikipedia.org/wiki/Julius_Caesar']);
  expect(backgroundOf({ event: caesar.event })).toBeUndefined();
});

it('knows a reworded card by the words that a save holds', () => {
  const saved = { event: 'The Grand Budapest Hotel opens', topic: 'film' };
  expect(backgroundOf(saved)!.link).toContain('The_Grand_Budapest_Hotel');
  expect(withCardsMet([saved.event], [saved])).toEqual(['The film The Grand Budapest Hotel opens']);
});

it('says of each film that opens that it is one', () => {
  const openings = worldDeck.filter(({ topic, event }) => topic === 'film' && / opens?\b/.test(event));
  expect(openings.filter(({ event }) => !/film|cartoon/.test(event))).toEqual([]);
});

it('dates Einstein’s prize by when it was given, a year late', () => {
  expect(worldDeck.find(({ event }) => /Einstein.*Nobel/.test(event))!.year).toBe(1922);
});
