import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeHtml, fileName, fileNames, jsonInHtml, quote, terminalLine, terminalText, writeCsv } from '../index.ts';

const anyText = fc.string({ unit: fc.constantFrom(...'a.<>"\'&/\\:\n\r\t\0\x1b\x9b\u2028\u202e\u2067é亀😀 ') });

test('a name cannot forge a line, colour the terminal or reverse itself', () => {
  expect(terminalLine('a\n  solution: solved')).toBe('a\\n  solution: solved');
  expect(terminalText('\x1b[2Ja\n\tb\u202egnp.py')).toBe('\\u001b[2Ja\n\tb\\u202egnp.py');
  expect(quote('a\u202e\nb')).toBe('"a\\u202e\\nb"');
  expect(terminalLine('José שלום 👨‍👩‍👧')).toBe('José שלום 👨‍👩‍👧');
});

test('JSON means the same after escaping', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(JSON.parse(terminalText(JSON.stringify(text)))).toBe(text);
      expect(JSON.parse(jsonInHtml(text))).toBe(text);
      expect(jsonInHtml(text) + escapeHtml(text)).not.toContain('<');
    }),
  );
});

test('HTML stays text', () => {
  expect(escapeHtml('<a b="c" d=\'e\'>&\u202e\n')).toBe('&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;\ufffd\n');
});

test('no CSV cell becomes a formula, or splits at a semicolon', () => {
  expect(writeCsv([['=1+1', ' @x', 'a;=1+1', -1, 'b "c"\r\nd', '']])).toBe(
    `"'=1+1","' @x","a;=1+1",-1,"b ""c""\nd",\n`,
  );
  expect(writeCsv([['José']], { bom: true })).toBe('\ufeffJosé\n');
});

test('a file name stays in its folder on every system', () => {
  expect(['../x', 'NUL.txt', 'a:b?', '', 'José'].map(fileName)).toEqual(['__x', '_NUL.txt', 'a_b_', '_', 'José']);
  expect(Buffer.byteLength(fileName('亀'.repeat(300)))).toBe(198);
  fc.assert(
    fc.property(fc.array(anyText), (names) => {
      const safe = fileNames(names);
      expect(new Set(safe.map((name) => name.toUpperCase())).size).toBe(names.length);
      for (const name of safe) expect(name).not.toMatch(/[/\\:<>"\p{C}]|^\.|[. ]$|^$/u);
    }),
  );
});
