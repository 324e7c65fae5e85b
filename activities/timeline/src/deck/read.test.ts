import { InputError, nodesOfType } from '@tortile/core';
import { toSavedDocument } from '@tortile/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deckSheet, parseYear, readDeck, sheetCount, starterCards, timelineDeck, yearText } from '../index.ts';

describe('years', () => {
  it.each([
    [-548, ['548 BC', '548 B.C.E.', '548bce', '-548', '−548', 'BC 548', 'c. 548 B.C.', 'c.-548']],
    [570, ['AD 570', '570 A.D.', '570 CE', 'CE 570', 'A.D.570', '570.0', '+570', '0570-03-01']],
    [1450, ['c. 1450', 'c1450', 'ca. 1450', 'circa 1450', '~1450', '1,450', '1 450', '1,450.00']],
    [-4500, ['4,500 BC', '4.500 BC', '4\u00a0500 BC', '-4,500']],
    [
      1969,
      [
        '1969-07-20',
        '20 July 1969',
        'July 20, 1969',
        'Sunday, July 20th, 1969',
        '7/20/1969',
        '20.07.1969',
        '20-Jul-1969',
      ],
    ],
    [1969, ['July 1969', '1969-07', '1969-07-20T20:17:00Z', '7/20/1969 8:17 PM', '1969/7/20']],
    [1911, ['1911年', '１９１１年', '1911年10月10日', '公元1911年', '西暦1911年頃', '1911년', '서기 1911년 3월 1일']],
    [
      1961,
      ['1961 г.', '1961г', '1961 год', '12 апреля 1961 года', '12.04.1961 г.', '1961 р.', '1961 r.', '1961 г. н. э.'],
    ],
    [
      -753,
      ['753 до н. э.', 'ок. 753 г. до н.э.', '753 год до нашей эры', '753 р. до н. е.', '753 r. p.n.e.', '753 π.Χ.'],
    ],
    [-221, ['公元前221年', '约前221年', '紀元前221年', '西元前 221 年', '기원전 221년']],
    [-44, ['15 March 44 BC', 'March 15, 44 B.C.']],
  ])('reads %i', (year, forms) => expect(forms.map(parseYear)).toEqual(forms.map(() => year)));

  it('guesses at nothing', () => {
    const forms = [
      '',
      '0',
      '1914-1918',
      '1910-11',
      '1960s',
      '5th century',
      '7/20/69',
      'July 20',
      '20 July 69',
      '-44 BC',
      '19.5',
      'AD 5 BC',
      '1066?',
      '1e3',
      '99/99/1999',
      '12,34',
      ...['5000年前', '平成3年', '民国100年', '1960年代', '19世纪', '69年7月20日', '1941-1945 гг.', '5 в. до н. э.'],
    ];
    expect(forms.filter((form) => parseYear(form) !== undefined)).toEqual([]);
  });

  it('reads back whatever a card shows', () => {
    fc.assert(fc.property(fc.integer().filter(Boolean), (year) => parseYear(yearText(year)) === year));
  });
});

describe('decks', () => {
  const cards = [
    { event: 'Cats, at last, are tamed', year: -4500 },
    { event: 'Café opens', year: 1686 },
    { event: 'Moon landing', year: 1969 },
  ];
  const body = '"Cats, at last, are tamed","4,500 BC"\nCafé opens,1686\nMoon landing,1969\n';

  it.each([
    ['no header', body],
    ['a header', `Event,Year\n${body}`],
    ['a Russian header', `Событие,Год\n${body}`],
    ['a Korean header', `사건,연도\n${body}`],
    ['any header', `Thing that happened,Vuosi\n${body}`],
    ['a title', `My deck\n${body}`],
    ['a title and a header', `My deck,\nClass 7B,spring\n\nWhat,When\n${body}`],
    ['the year first', '-4500\tCats, at last, are tamed\n1686\tCafé opens\n20 July 1969\tMoon landing'],
    [
      'semicolons in Windows-1252',
      Buffer.from(
        'Jahr;Ereignis\r\n4.500 BC;Cats, at last, are tamed\r\n1686;Café opens\r\n1969;Moon landing',
        'latin1',
      ),
    ],
    ['UTF-16', Buffer.from(`\ufeff${body}`, 'utf16le')],
    ['row numbers', '1;Cats, at last, are tamed;-4500\n2;Café opens;1686\n3;Moon landing;1969'],
    [
      'more columns',
      'Id;Notes;Event;Year;Points\n7;a;Cats, at last, are tamed;-4500;5\n9;;Café opens;1686;5\n4;long note;Moon landing;1969;2',
    ],
    [
      'commas with no quotes',
      'Event,Year\nCats, at last, are tamed,4,500 BC\nCafé opens,1686\nMoon landing,July 20, 1969',
    ],
    ['JSON', JSON.stringify(cards)],
    [
      'JSON with other names',
      JSON.stringify({ cards: cards.map(({ event, year }) => ({ Date: yearText(year), Title: event })) }),
    ],
    ['JSON pairs', JSON.stringify(cards.map(({ event, year }) => [year, event]))],
    ['a JSON map', JSON.stringify(Object.fromEntries(cards.map(({ event, year }) => [event, year])))],
    [
      'a saved deck',
      JSON.stringify(
        toSavedDocument(timelineDeck, {
          title: '',
          rows: cards.map(({ event, year }) => ({ event, year: `${year}` })),
        }),
      ),
    ],
  ])('reads %s', (_, input) => expect(readDeck(input).cards).toEqual(cards));

  it.each([
    ['in the middle', 'Event,Year\nA,1\n\nB,soon\nC,3\nD,', [4, 6]],
    ['first, with no header', 'Moon landing,19x9\nA,1900\nB,1901', [1]],
    ['first, as unknown', 'The year of four emperors,unknown\nA,1900\nB,1901', [1]],
    ['in every row', 'Event,Year\nOne,?\nTwo,?', [2, 3]],
    ['in JSON', '[\n{"event":"A","year":1},\n{"event":"B"},\n{"event":"C","year":null}\n]', [3, 4]],
  ])('names the line of a bad year %s', (_, input, lines) => {
    expect(() => readDeck(input)).toThrow(
      expect.objectContaining({ problems: lines.map((line) => expect.objectContaining({ line })) }),
    );
  });

  it('says when it takes a row for headings that it does not know', () => {
    expect(readDeck(`Mitä,Vuosi\n${body}`).warnings).toMatchObject([{ line: 1 }]);
    expect(readDeck(`My deck\nEvent,Year\n${body}`)).toMatchObject({ title: 'My deck', warnings: [] });
  });

  it('asks which of two columns is the year', () => {
    expect(() => readDeck('War one,1914,1918\nWar two,1939,1945')).toThrow('columns 2 and 3');
  });

  it('warns of repeats, and of events that hold their year', () => {
    const { warnings } = readDeck('War of 1812,1812\nApollo 11,1969\napollo  11,1970\nRoom 18120,1812');
    expect(
      warnings.map(({ line, message }) => [line, message.match(/year away|repeats line 2, which gives 1969/)[0]]),
    ).toEqual([
      [1, 'year away'],
      [3, 'repeats line 2, which gives 1969'],
    ]);
  });

  it('keeps to its limits', () => {
    const deck = (count) => Array.from({ length: count }, (_, index) => `Event ${index}x,1900`).join('\n');
    for (const count of [0, 1, 10_001]) expect(() => readDeck(deck(count))).toThrow('from 2 to 10,000 cards');
    expect(readDeck(deck(10_000)).cards).toHaveLength(10_000);
  });

  it('gives cards or an InputError for any text', () => {
    const pieces = [
      'Event',
      'Year',
      ',',
      ';',
      '"',
      '\n',
      '\t',
      '1969',
      '44 BC',
      '[',
      ']',
      '{',
      '}',
      ':',
      '# ',
      'null',
      ' ',
    ];
    fc.assert(
      fc.property(
        fc
          .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
          .map((parts) => parts.join(''))
          .chain((text) => fc.oneof(fc.constant(text), fc.json())),
        (text) => {
          let read;
          try {
            read = readDeck(text);
          } catch (error) {
            return error instanceof InputError;
          }
          return read.cards.length >= 2 && read.cards.every(({ event, year }) => event && Number.isInteger(year));
        },
      ),
      { numRuns: 1500 },
    );
  });

  it('prints every year once, ten cards to a sheet', () => {
    const deck = { title: 'Deck', cards: [...starterCards(), { event: '<b>Bold</b>', year: 2001 }] };
    const words = (index) => nodesOfType(deckSheet(deck, index), 'text').map(({ text }) => text);
    expect(sheetCount(deck)).toBe(2);
    expect(words(0).filter((text) => parseYear(text))).toEqual(starterCards().map(({ year }) => yearText(year)));
    expect(words(1).slice(2)).toEqual(['<b>Bold</b>', '2001', '<b>Bold</b>']);
  });
});
