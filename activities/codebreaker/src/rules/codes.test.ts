import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, clueFor, clueKey, countCodes } from './codes.ts';
import { contradiction, possibleCodes } from './evidence.ts';

const classic = { pegs: 4, colours: 6, repeats: true };
const digits = (text) => [...text].map(Number);

test.each([
  ['0011', '0123', 1, 1],
  ['0000', '0120', 2, 0],
  ['0123', '3210', 0, 4],
  ['1100', '0001', 1, 2],
  ['4455', '0123', 0, 0],
])('%s against %s has %i in place and %i out of place', (guess, code, exact, near) => {
  expect(clueFor(digits(guess), digits(code))).toEqual({ exact, near });
});

test("Knuth's opening splits the codes as in his table", () => {
  const book = bookOf(classic);
  const sizes = [...book.split(book.indexOf(digits('0011')), book.all)].filter(Boolean);
  expect(sizes).toEqual([256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]);
});

test.each([
  [5, 10, true, 100_000],
  [8, 4, true, 65_536],
  [8, 8, false, 40_320],
  [3, 10, false, 720],
])('packed clues agree with plain ones for %i pegs of %i colours', (pegs, colours, repeats, count) => {
  const book = bookOf({ pegs, colours, repeats });
  expect(countCodes(book.kind)).toBe(count);
  fc.assert(
    fc.property(fc.nat(count - 1), fc.nat(count - 1), (a, b) => {
      expect(book.indexOf(book.codeAt(a))).toBe(a);
      expect(book.keyBetween(a, b)).toBe(clueKey(clueFor(book.codeAt(a), book.codeAt(b))));
      expect(book.keyBetween(a, a)).toBe(clueKey({ exact: pegs, near: 0 }));
    }),
  );
});

test('a contradiction names clues that no code fits, and needs every one of them', () => {
  const peg = fc.nat(5);
  const row = fc.record({
    guess: fc.tuple(peg, peg, peg, peg),
    clue: fc.record({ exact: fc.nat(1), near: fc.nat(2) }),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), (rows) => {
      const fits = (chosen) => possibleCodes({ kind: classic, rows: chosen.map((index) => rows[index]) }).length > 0;
      const named = contradiction({ kind: classic, rows });
      expect(named.length === 0).toBe(fits([...rows.keys()]));
      if (named.length > 0) expect(fits(named)).toBe(false);
      for (const spared of named) expect(fits(named.filter((index) => index !== spared))).toBe(true);
    }),
    { numRuns: 50 },
  );
});
