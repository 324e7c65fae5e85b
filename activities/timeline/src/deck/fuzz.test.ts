// FUZZ_RUNS and SEED make a longer or another run.
import { readFileSync } from 'node:fs';
import { InputError } from '@tortile/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckOf, describeColumns, draftOf, loadDeckTable, readDeck, yearText } from '../index.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
const limit = Math.max(120_000, numRuns * 50);

const formats = {
  csv: (rows) => ['Event,Year', ...rows.map(([event, year]) => `"${event}","${year}"`)].join('\r\n'),
  tsv: (rows) => rows.map(([event, year]) => `${year}\t${event}`).join('\n'),
  extra: (rows) =>
    ['Deck;;', 'No;Year;Type;Title', ...rows.map(([event, year], i) => `${i + 1};${year};War;${event}`)].join('\n'),
  era: (rows) =>
    ['Event|Year|Era', ...rows.map(([event, , year]) => `${event}|${Math.abs(year)}|${year < 0 ? 'BC' : 'AD'}`)].join(
      '\n',
    ),
  lines: (rows) => rows.map(([event, year]) => `${year} - ${event}`).join('\n'),
  brackets: (rows) => rows.map(([event, year]) => `* ${event} (${year})`).join('\n'),
  markdown: (rows) =>
    ['| Year | Event |', '|--|--|', ...rows.map(([event, year]) => `| ${year} | ${event} |`)].join('\n'),
  anki: (rows) =>
    ['#separator:tab', '#html:true', ...rows.map(([event, year]) => `<b>${event}</b>\t${year}`)].join('\n'),
  json: (rows) =>
    JSON.stringify({ events: rows.map(([headline, year]) => ({ start_date: { year }, text: { headline } })) }, null, 1),
  jsonLines: (rows) => rows.map(([event, year]) => JSON.stringify({ event, year })).join('\n'),
};

const word = fc.constantFrom(
  'Rome',
  'falls,',
  'Café',
  'the',
  'year',
  'Event',
  "Zoë's",
  'date',
  '&',
  'Apollo 11',
  'war:',
  '亀',
);
const card = fc.record({
  event: fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => `The ${words.join(' ')} ends`),
  year: fc.integer({ min: -20_000, max: 2100 }).filter(Boolean),
});
const written = fc
  .tuple(fc.array(card, { minLength: 2, maxLength: 6 }), fc.constantFrom(...Object.values(formats)))
  .map(([cards, format]) => ({ cards, text: format(cards.map(({ event, year }) => [event, yearText(year), year])) }));

test('any deck comes back from any format', { timeout: limit }, () => {
  const sameCards = ({ cards, text }) => void expect(readDeck(text).cards).toEqual(cards);
  fc.assert(fc.property(written, sameCards), { numRuns });
});

async function readOrRefuse(input, choices) {
  try {
    const table = await loadDeckTable(input);
    expect(describeColumns(draftOf(table, choices).columns)).not.toContain('undefined');
    for (const { event, year } of deckOf(table, choices).cards)
      expect([event !== '', Number.isInteger(year)]).toEqual([true, true]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('a damaged deck gives cards or an InputError', { timeout: limit }, async () => {
  const piece = fc.constantFrom(
    ...'",;\t\n|-:#[]{}()<>*\\\'0 ',
    '',
    '',
    'BC',
    '```',
    ' - ',
    '\n\n',
    '#tags column:9\n',
    'sep=',
    '[]',
    'null',
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { minLength: 1, maxLength: 6 });
  const column = fc.constantFrom(undefined, undefined, undefined, 1, 2, 'c', 'Year', '0', '1.5');
  const check = ({ text }, changes, event, year) => {
    for (const [place, length, added] of changes) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + added + text.slice(at + length);
    }
    return readOrRefuse(text, { event, year });
  };
  await fc.assert(fc.asyncProperty(written, edits, column, column, check), { numRuns: 2 * numRuns });
});

test('a damaged workbook gives cards or an InputError', { timeout: limit }, async () => {
  const workbook = readFileSync(new URL('../../fixtures/deck.xlsx', import.meta.url));
  const check = (at, byte) => readOrRefuse(Uint8Array.from(workbook).with(at, byte), {});
  await fc.assert(fc.asyncProperty(fc.nat(workbook.length - 1), fc.nat(255), check), {
    numRuns: Math.ceil(numRuns / 10),
  });
});
