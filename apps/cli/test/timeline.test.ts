import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderWith } from './run.ts';

it('checks a deck from stdin, with its warnings', () => {
  const run = folderWith().tortile(
    ['timeline', 'check', '-', '--json'],
    'Year;Event\n548 B.C.E.;Triangles\n1812;War of 1812',
  );
  expect([run.code, run.json()]).toEqual([
    0,
    {
      cards: [
        { event: 'Triangles', year: -548 },
        { event: 'War of 1812', year: 1812 },
      ],
      warnings: ['line 3: "War of 1812" gives its year away. Reword it.'],
    },
  ]);
});

it('names a row with no usable year, with exit 2', () => {
  const run = folderWith({ 'deck.csv': 'A,1900\nB,the sixties\nC,1902' }).tortile([
    'timeline',
    'check',
    'deck.csv',
    '--json',
  ]);
  expect([run.code, run.stdout]).toEqual([2, '']);
  expect(run.stderr).toMatch(/^deck\.csv:2: cannot tell the year of "B"/);
});

it('says which columns it took, and takes those that are chosen', () => {
  const folder = folderWith({ 'a.csv': 'name,start date,end date,notes\nWar one,1914,1918,x\nWar two,1939,1945,y' });
  const guessed = folder.tortile(['timeline', 'check', 'a.csv']);
  expect(guessed.stdout).toContain(
    'Events are from "name" and years from "start date". Ignored: "end date" and "notes".',
  );
  expect(guessed.stderr).toMatch(/^a\.csv: warning: .* could be in "end date"\. Choose with --year\.\n$/);
  const chosen = folder.tortile(['timeline', 'check', 'a.csv', '--event', '1', '--year', 'End Date', '--json']).json();
  expect(chosen).toMatchObject({ cards: [{ year: 1918 }, { year: 1945 }], warnings: [] });
  expect(chosen.columns.map(({ use }) => use)).toEqual(['event', 'ignored', 'year', 'ignored']);
});

it('reads a workbook', () => {
  const workbook = readFileSync('activities/timeline/fixtures/deck.xlsx');
  const { cards } = folderWith().tortile(['timeline', 'check', '-', '--json'], workbook).json();
  expect(cards.map(({ year }) => year)).toEqual([1969, -44, 1686]);
});

it('draws the example deck on two sheets', () => {
  const folder = folderWith({
    'deck.csv': readFileSync(new URL('../../../examples/ancient-world.csv', import.meta.url)),
  });
  expect(folder.tortile(['timeline', 'sheets', 'deck.csv', '-o', 'cards', '--format', 'svg']).stderr).toBe('');
  expect(folder.list('cards')).toEqual(['sheet-1.svg', 'sheet-2.svg']);
  expect(folder.read('cards/sheet-2.svg').toString()).toContain('AD 476');
});

it('says which encoding it guessed, and takes another', () => {
  const folder = folderWith({ 'deck.csv': Buffer.from('\xcf\xf0\xe8\xe2\xe5\xf2;1961 \nB;1962', 'latin1') });
  const guessed = folder.tortile(['timeline', 'check', 'deck.csv']);
  expect(guessed.stdout).toContain('Привет');
  expect(guessed.stderr).toMatch(/^deck\.csv: warning: .*windows-1251.*--encoding/);
  const chosen = folder.tortile(['timeline', 'check', 'deck.csv', '--encoding', 'cp1252']);
  expect([chosen.stdout, chosen.stderr]).toEqual([expect.stringContaining('Ïðèâåò'), '']);
});
