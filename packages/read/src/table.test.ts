import { InputError } from '@tortile/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from './table.ts';

const textsOf = (table: string) => readTable(table).map((row) => row.map(({ text }) => text));

test.each([
  '"Rome, founded",753\nMoon,1969',
  'Rome, founded;753;;\r\n;;\r\nMoon;1969\r\n',
  'Rome, founded\t753\n\nMoon\t1969',
  'sep=|\nRome, founded|753\nMoon|1969',
  '  "Rome, founded" , 753\n Moon , "1969"',
])('%j', (table) =>
  expect(textsOf(table)).toEqual([
    ['Rome, founded', '753'],
    ['Moon', '1969'],
  ]),
);

test('a title does not hide the delimiter', () => {
  expect(textsOf('Title\nA;1\nB;2')).toEqual([['Title'], ['A', '1'], ['B', '2']]);
});

test('a cell knows its line and column', () => {
  expect(readTable('a,"b\nb"\n\nc,  d')[1][1]).toEqual({ text: 'd', line: 4, column: 5 });
});

test('a quotation that starts a cell is text, and an open quote is an error', () => {
  expect(textsOf('"Jaws" opens,1975')).toEqual([['"Jaws" opens', '1975']]);
  expect(() => readTable('a,1\n"b,2\nc,3')).toThrow(/line 2.*never closed/);
});

test('any cells, quoted as RFC 4180 says, come back', () => {
  const cell = fc.stringMatching(/^[a-c][a-c ,;"\n]{0,6}[a-c"]$/);
  fc.assert(
    fc.property(
      fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (rows, delimiter) => {
        const table = rows
          .map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter))
          .join('\r\n');
        expect(textsOf(table)).toEqual(rows);
      },
    ),
  );
});

test('any text gives rows or an InputError', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a ,;"\t\n|\\]{0,30}$/), (table) => {
      try {
        expect(readTable(table).every((row) => row.length > 0)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});

test('millions of quotes do not overflow the stack', () => {
  expect(readTable('"'.repeat(9e6))).toHaveLength(1);
});
