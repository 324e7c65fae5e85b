import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawRun, parseProgram, Recording, runProgram } from '../../index.ts';
import { commandNames, functionGuides } from './words.ts';

describe('a syntax error has its place, its cause and a suggestion', () => {
  test.each([
    ['color gren', 1, 7, 'unknown colour "gren". Did you mean "green"?'],
    ['color ff8000', 1, 7, 'Did you mean "#ff8000"?'],
    ['color #12345', 1, 7, '3 or 6 hex digits'],
    ['color "red"', 1, 7, 'no quotes'],
    ['color transparent', 1, 7, '"none"'],
    ['color # which?', 1, 1, 'needs its colour'],
    ['\n\tmvoe 10', 2, 2, 'Did you mean "move"?'],
    ['move10', 1, 1, 'Did you mean "move 10"?'],
    ['circle 10', 1, 1, 'arc 50 360'],
    ['size = 3', 1, 1, '"set size 10"'],
    ['move', 1, 1, 'needs its distance'],
    ['move 10px', 1, 6, 'no unit'],
    ['move 1,5', 1, 7, '2.5'],
    ['move 10 20', 1, 9, '"20" is left over'],
    ['move 10 left 90', 1, 9, 'one command'],
    ['move (1 + 2', 1, 6, 'never closed'],
    ['move 1 +', 1, 8, 'missing after "+"'],
    ['move 1e999', 1, 6, 'too large'],
    ['set size 1\nmove szie', 2, 6, 'Did you mean "size"?'],
    ['set size = 1', 1, 10, 'needs no "="'],
    ['goto 10 - 5', 1, 9, 'needs brackets'],
    ['goto 10-5 3', 1, 8, 'needs brackets'],
    ['goto 10', 1, 1, 'needs its y'],
    ['goto random 5 5', 1, 6, 'needs brackets'],
    ['if 1 = 1\nend', 1, 6, '"=="'],
    ['if 1 < 2 < 3\nend', 1, 10, '"and"'],
    ['move 1\n  repeat 4\nmove 1', 2, 3, 'never closed'],
    ['repeat 4 [fd 10 rt 90]', 1, 10, 'no brackets'],
    ['end', 1, 1, 'closes nothing'],
    ['else', 1, 1, 'has no "if"'],
    ['if 1\nelse\nelse\nend', 3, 1, 'on line 2'],
    ['to move\nend', 1, 4, 'a command already'],
    ['to a\nend\nto A\nend', 3, 4, 'defined on line 1'],
    ['to a b b\nend', 1, 8, 'two parameters'],
    ['repeat 2\nto a\nend\nend', 2, 1, 'inside the "repeat" of line 1'],
    ['to a n\nend\nmove n', 3, 6, 'unknown name "n"'],
    ['label "open', 1, 7, 'never closed'],
    [`move ${'('.repeat(5000)}`, 1, 1, 'limit of 500'],
  ])('%# %j', (source, line, column, message) => {
    expect(parseProgram(source).errors).toMatchObject([{ line, column, message: expect.stringContaining(message) }]);
  });
});

test('all syntax errors show at once, in order', () => {
  const source = 'repeat 3\ncolor gren\nmove\nelse\nmove';
  expect(parseProgram(source).errors.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5]);
  expect(() => runProgram(source)).toThrow(/line 2, column 7[^]*line 5, column 1/);
});

test('a report ends after 1,000 errors', () => {
  const { errors } = parseProgram('?\n'.repeat(50_000));
  expect(errors).toHaveLength(1001);
  expect(errors[1000].message).toContain('more errors');
});

test('a BOM, CRLF, tabs, letter case and close comments change nothing', () => {
  const picture = (source) => drawRun(runProgram(parseProgram(source)), { listing: false });
  const clean = picture('color #3a7\nmove 10\nleft 90\ncolor light sea green\nmove 5\n');
  const typed = '\ufeffCOLOUR\t#3A7#c\r\n\tFd 10#comment\r\nLT\u00a090 \r\nColor LightSeaGreen#3a7\r\nforward(5)';
  expect(picture(typed)).toEqual(clean);
  expect(picture(Buffer.from(typed, 'utf16le'))).toEqual(clean);
});

test('lines that read alike mean what their own procedure says', () => {
  expect(runProgram('to a p q\nmove q\nend\nto b q\nmove q\nend\nset q 100\na 0 1\nb 10\nmove q').x).toBe(111);
});

test('any soup of words is refused in place, or runs and draws', () => {
  const value = fc.constantFrom(
    ...functionGuides.keys(),
    ...'a a f 0 1 2 -1 .5 1e300 + - * / ^ ( ) , == not as "x" red hsl #3a7 constructor 🐢'.split(' '),
  );
  const head = fc.constantFrom(...commandNames.keys(), 'f', 'set a', 'to f a', 'end', '__proto__', '');
  const line = fc.tuple(head, fc.array(value, { maxLength: 3 })).map((parts) => parts.flat().join(' '));
  let ran = 0;
  const check = (lines) => {
    let program = parseProgram(lines.join('\n'));
    for (let tries = 0; program.errors.length > 0 && tries < 5; tries++) {
      for (const { line, column, length } of program.errors) {
        expect(column).toBeGreaterThan(0);
        expect(column + length - 1).toBeLessThanOrEqual(lines[line - 1].length);
      }
      lines = lines.filter((_, i) => !program.errors.some(({ line }) => line === i + 1));
      program = parseProgram(lines.join('\n'));
    }
    if (program.errors.length > 0 || !new Recording(program).record(2000)) return;
    const run = runProgram(program);
    ran += run.steps;
    expect(JSON.stringify(drawRun(run, { fit: true }))).not.toContain('null');
  };
  fc.assert(fc.property(fc.array(line, { minLength: 10, maxLength: 25 }), check), { numRuns: 150 });
  expect(ran).toBeGreaterThan(100);
});
