import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseProgram } from '../../index.ts';

const koch = ['to side len', 'if len < 5', 'move len', 'else', 'side len / 3', 'side len / 3', 'end', 'end'];
const program = [...koch, 'set size 90', 'repeat 3 as i', 'side size + i', 'right size + i', 'end'];

test.each([
  [1, 'too side len', 'unknown command "too". Did you mean "to"?'],
  [1, 'toside len', 'Did you mean "to side"?'],
  [1, 'def side len', 'to square size'],
  [1, 'to sied len', '"sied" is never used, but other lines need "side"'],
  [1, 'to side lne', '"lne" is never used'],
  [2, 'fi len < 5', 'Did you mean "if"?'],
  [7, 'edn', 'Did you mean "end"?'],
  [9, 'ste size 90', 'Did you mean "set"?'],
  [9, 'set szie 90', '"szie" is never used'],
  [10, 'repaet 3 as i', 'Did you mean "repeat"?'],
  [10, 'repeat3 as i', 'Did you mean "repeat 3"?'],
  [10, 'repeat 3 sa i', 'Did you mean "as"?'],
])('line %d as "%s" gives one error, there', (line, text, message) => {
  const { errors } = parseProgram(program.with(line - 1, text).join('\n'));
  expect(errors).toMatchObject([{ line, message: expect.stringContaining(message) }]);
});

test('two typos give two errors, and hide no other', () => {
  const source = [...program.with(0, 'too side len').with(9, 'repaet 3 as i'), 'color gren'].join('\n');
  expect(parseProgram(source).errors.map(({ line }) => line)).toEqual([1, 10, 14]);
});

test('in every example, a doubled letter in any command gives one error, at its line', () => {
  const folder = new URL('../../../../../examples/', import.meta.url);
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.tortoise'))) {
    const lines = readFileSync(new URL(name, folder), 'utf8').split('\n');
    lines.forEach((line, index) => {
      const typed = line.replace(/^(\s*)([a-z])/, '$1$2$2');
      if (typed === line) return;
      const found = parseProgram(lines.with(index, typed).join('\n')).errors.map((error) => error.line);
      expect(found, `${name}: ${typed}`).toEqual([index + 1]);
    });
  }
});

test('among 20,000 procedures, only the first misspelt calls are matched against them all', () => {
  const procedures = Array.from({ length: 20_000 }, (_, i) => `to shape_${i}\nend\n`).join('');
  const calls = Array.from({ length: 999 }, (_, i) => `shpae_${i}\n`).join('');
  const { errors } = parseProgram(`${procedures}${calls}mvoe 1`);
  expect(errors).toHaveLength(1000);
  expect(errors[0].message).toContain('Did you mean "shape_0"?');
  expect(errors[998].message).toContain('define it with "to shpae_998"');
  expect(errors[999].message).toContain('Did you mean "move"?');
});
