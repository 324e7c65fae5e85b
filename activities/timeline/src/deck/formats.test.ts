import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { deckOf, describeColumns, draftOf, loadDeckTable, readDeck } from '../index.ts';

const lines = (text: string) => text.replaceAll(' / ', '\n');
const read = (text: string, choices?) => readDeck(lines(text), choices);
const pairs = ({ cards }) => cards.map(({ event, year }) => `${event} ${year}`).join(', ');
const said = ({ warnings }) => warnings.map(({ message }) => message).join('\n');

describe('eras', () => {
  it.each([
    'Event,Year,Era / Caesar dies,44,BC / Rome falls,476,AD',
    'Caesar dies,44,B.C.E. / Rome falls,476,CE',
    '44,BC,Caesar dies / 476,AD,Rome falls',
    'Event,Year / Caesar dies,44,BC / Rome falls,476',
    'Event,Year,Era / Caesar dies,-44,BC / Rome falls,AD 476,',
    'Event,Year,BC? / Caesar dies,44,yes / Rome falls,476,no',
    'Event,Year (BC) / Caesar dies,44 / Rome falls,AD 476',
    'Event,Year (negative for BC) / Caesar dies,-44 / Rome falls,476',
    'Event,Year (BC/AD) / Caesar dies,44 BC / Rome falls,476',
    'Ereignis;Jahr (v. Chr.) / Caesar dies;44 / Rome falls;476 n. Chr.',
    'Event,Year,Era / Caesar dies,44 BC,Republic / Rome falls,476,Empire',
    '[{"event":"Caesar dies","year":44,"isBC":true},{"event":"Rome falls","year":476,"isBC":false}]',
  ])('%s', (text) => expect([pairs(read(text)), said(read(text))]).toEqual(['Caesar dies -44, Rome falls 476', '']));

  it.each([
    ['Event,Year,Era / A,44 BC,AD / B,476,AD', /line 2: cannot tell the year/],
    ['Event,Years ago / Farming,12000 / Writing,2900', /"Years ago" are not calendar years/],
    ['Event,Century / Printing,15 / Steam,18', /"Century" are not calendar years/],
  ])('refuses %s', (text, message) => expect(() => read(text)).toThrow(message));

  it.each([
    ["Moon landing,'69 / Hastings,1066", /"Moon landing" was read as AD 69.*1969/],
    ['Moon landing,69 / A,1966 / B,1989 / C,2001 / D,1945', /"Moon landing" was read as AD 69/],
    ['Item,Year / http://example.org/1,1969 / http://example.org/2,1066', /"Item", which holds no words/],
    ['Caesar dies,-0043-03-15 / Hastings,1066', /write 44 BC/],
    ['Rome (all BC) / Event,Year / Caesar dies,44 / Cannae,216', /the title says BC/],
    ['Event,Year (BC) / Caesar dies,-44 / Cannae,216', /"Year \(BC\)" says BC/],
  ])('warns of %s', (text, message) => expect(said(read(text))).toMatch(message));
});

it('finds BC among the names of periods', () => {
  expect(pairs(read('Event,Year,Era / A,44,BC / B,1066,Medieval / C,1969,Modern'))).toBe('A -44, B 1066, C 1969');
});

describe('columns and formats', () => {
  const both = 'Moon landing 1969, Hastings 1066';
  const timelineJs =
    'Year,Month,Day,Time,End Year,End Month,End Day,End Time,Display Date,Headline,Text,Media,Media Credit,Media Caption,Media Thumbnail,Type,Group,Background';

  it.each([
    'Name of Incident,Year,Type of Event / Moon landing,1969,Mission / Hastings,1066,Battle',
    'Year,Headline,Text / 1969,Moon landing,<p>A small step.</p> / 1066,Hastings,<p>A long day.</p>',
    'Event date,Event description,Event name / 1969,A small step,Moon landing / 1066,A long day,Hastings',
    'Event,Year,Month,Date / Moon landing,1969,July,20 / Hastings,1066,October,14',
    'Day,Month,Year,Event / 20,7,1969,Moon landing / 14,10,1066,Hastings',
    'Event,Year,Date / Moon landing,1969,20 July 1969 / Hastings,1066,14 October 1066',
    'Link,Thing,Year / http://example.org/a,Moon landing,1969 / http://example.org/b,Hastings,1066',
    '[{"item":"http://example.org/1","itemLabel":"Moon landing","year":1969},{"item":"http://example.org/2","itemLabel":"Hastings","year":1066}]',
    '{"event":"Moon landing","year":1969} / {"event":"Hastings","year":1066} / ',
    '[1969,"Moon landing"] / [1066,"Hastings"]',
    '{"Moon landing":{"year":1969},"Hastings":{"year":1066}}',
    '1969 - Moon landing / 1066 - Hastings',
    '# Dates /  / - **1969**: Moon landing / - **1066**: Hastings',
    '1. July 20, 1969 – Moon landing / 2. 14 October 1066—Hastings',
    'Moon landing - 1969 / Hastings: 1066',
    'Moon landing (1969) / Hastings (1066)',
    '1969 Moon landing / AD 1066 Hastings',
    '| Event | Year | / |---|--:| / | [Moon landing](http://example.org/a_(b)) | 1969 | / | **Hastings** | 1066 |',
    '# Dates / Two, of many. /  / ```md / Year | What / :-- | -- / 1969 | Moon landing / 1066 | Hastings / ```',
    '#separator:tab / #html:true / #tags column:3 / <b>Moon</b>&nbsp;landing\t1969\tspace / Hastings<br>\t<i>1066</i>\twar',
    '#separator:Semicolon / #guid column:1 / #notetype column:2 / #deck column:3 / xK3ab;Basic;Dates;1969;Moon landing / pQ9zz;Basic;Dates;1066;Hastings',
    `${timelineJs} / ,,,,,,,,,Dates,Two of them,,,,,title,, / 1969,7,20,,,,,,,<b>Moon landing</b>,A step,http://example.org,NASA,,,,Space, / 1066,10,14,,,,,,,Hastings,A day,,,,,,War,`,
    JSON.stringify({
      title: { text: { headline: 'Dates' } },
      events: [
        {
          media: { caption: 'A boot' },
          start_date: { month: '7', year: '1969' },
          text: { text: 'A step', headline: 'Moon landing' },
        },
        {
          media: { caption: 'An arrow' },
          start_date: { month: '10', year: '1066' },
          text: { text: 'A day', headline: 'Hastings' },
        },
      ],
    }),
  ])('reads %s', (text) => expect([pairs(read(text)), said(read(text))]).toEqual([both, '']));

  it.each([
    ['Year group,Event,Date / 7,Moon landing,1969 / 8,Hastings,1066', /from "Date", but could be in "Year group"/],
    ['Year,Event,Date / 7,Moon landing,1969 / 8,Hastings,1066', /from "Date", but could be in "Year"/],
    ['name,start date,end date / Moon landing,1969,1972 / Hastings,1066,1067', /from "start date", but .* "end date"/],
    ['name,end year,start / Moon landing,1972,1969 / Hastings,1067,1066', /from "start", but .* "end year"/],
    ['Name,Event,Year / Armstrong,Moon landing,1969 / Harold,Hastings,1066', /from "Event", but could be in "Name"/],
    ['Moon landing,Armstrong,1969 / Hastings,Harold,1066', /from column 1, but could be in column 2/],
  ])('names the other likely column of %s', (text, warning) => {
    expect([pairs(read(text)), said(read(text))]).toEqual([both, expect.stringMatching(warning)]);
  });

  it('takes the columns that are chosen, by heading, number or letter', () => {
    const text = 'Who,Born,Died,Work / Ada,1815,1852,Notes / Alan,1912,1954,Machines';
    expect(() => read(text)).toThrow('columns 2 and 3 ("Born" and "Died") could both be the years');
    for (const year of ['died', '3', 'C', 3]) {
      const deck = read(text, { event: 'Work', year });
      expect([pairs(deck), said(deck)]).toEqual(['Notes 1852, Machines 1954', '']);
    }
    expect(describeColumns(read(text, { event: 1, year: 2 }).columns)).toBe(
      'Events are from "Who" and years from "Born". Ignored: "Died" and "Work".',
    );
    expect(() => read(text, { year: 'Bron' })).toThrow('no column "Bron". Did you mean "Born"?');
    expect(() => read(text, { event: 2, year: 'Born' })).toThrow('cannot be both');
  });

  it('keeps a comma or a dash that belongs to the year or the event', () => {
    expect(pairs(read('4,500 BC - Cats - at last / 3,200 BC - Writing'))).toBe('Cats - at last -4500, Writing -3200');
    expect(pairs(read('1984 - a novel,1949 / 2001 - a film,1968'))).toBe('1984 - a novel 1949, 2001 - a film 1968');
    expect(() => read('1066 - Hastings / 1914 - 1918 - The war / 1969 - Moon')).toThrow(/line 2.*"1914 - 1918"/);
  });

  it.each([
    'Moon landing,nineteen sixty-nine',
    'New Year riots,soon',
    'Great Fire,last year',
    'Beatles,the sixties',
    'Magna Carta,MCCXV',
  ])('does not take the card %s for headings', (first) =>
    expect(() => read(`${first} / A,1900 / B,1901`)).toThrow(/^line 1: cannot tell the year/),
  );

  it('gives an editor the row that may be headings or a card', async () => {
    const { doubtful } = draftOf(await loadDeckTable(lines('Moon landing,Summer / A,1900 / B,1901')));
    expect(doubtful).toEqual([{ event: 'Moon landing', year: 'Summer', line: 1 }]);
  });

  it('reads a workbook, with its dates, and names the sheet that it leaves out', async () => {
    const bytes = readFileSync(new URL('../../fixtures/deck.xlsx', import.meta.url));
    const deck = deckOf(await loadDeckTable(bytes));
    expect([deck.title, pairs(deck)]).toEqual(['Class 7B', 'Moon landing 1969, Caesar dies -44, Café opens 1686']);
    expect(said(deck)).toMatch(/from the sheet "Cards", and "Spare" was left out/);
    await expect(loadDeckTable(bytes.subarray(0, -30))).rejects.toThrow('damaged or cut off');
  });
});
