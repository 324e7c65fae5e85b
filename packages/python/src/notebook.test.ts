import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '@tortile/core';
import { cellAt, readNotebook } from './notebook.ts';
import { sourceOf } from './source.ts';

const notebookOf = (...cells: string[]) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'code', source: source.split(/(?<=\n)/) })) });

test.each([
  ['!pip3 install ColabTurtle', 'pass  # !pip3 install ColabTurtle', false],
  ['pip install x', 'pass  # pip install x', false],
  ['if a:\n  %matplotlib inline', 'if a:\n  pass  # %matplotlib inline', false],
  ['forward?', 'pass  # forward?', false],
  ['%time draw()', 'draw()', false],
  ['%%time\ndraw()', '# %%time\ndraw()', false],
  ['  a = 1\n  if a:\n    b = 2', 'a = 1\nif a:\n  b = 2', false],
  ["!echo it's\nb = 1", "pass  # !echo it's\nb = 1", true],
  ['names = !ls', 'names = []  # names = !ls', true],
  ['%%bash\nls\npwd', '# %%bash\n# ls\n# pwd', true],
])('IPython’s %j is %j', (cell, python, isTold) => {
  const { text, skipped } = readNotebook(notebookOf(cell));
  expect([text, skipped.length > 0]).toEqual([`# %% cell 1\n${python}\n\n`, isTold]);
});

test.each([
  'a = ("%d"\n  % 5)',
  'a = """\n!important\n%x\n"""',
  'a = b \\\n  != c',
  'a = 1 # what?',
  'a %= 2',
  'a != b',
])('Python that looks like a command stays: %j', (cell) =>
  expect(sourceOf(notebookOf(cell))).toBe(`# %% cell 1\n${cell}\n\n`),
);

test('whatever the cells before it hold, a line is found in its own cell', () => {
  const pieces = fc.constantFrom(
    ...'%%bash|%%time|%%writefile a.py|%time|!ls|display(|"""|\'|\\|a| |\n|\n|)|#|?'.split('|'),
  );
  const cell = fc.array(pieces).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 4 }), (cells) => {
      const notebook = readNotebook(notebookOf(...cells, 'first\nsecond'));
      const line = notebook.text.split('\n').indexOf('second') + 1;
      expect(cellAt(notebook, line)).toEqual({ number: cells.length + 1, line: 2 });
    }),
    { numRuns: 500 },
  );
});

test('only code cells count, in either version of the format', () => {
  const cells = [{ cell_type: 'markdown', source: ['# Title'] }, null, { cell_type: 'code', input: 'a = 1\r\n' }];
  expect(sourceOf(JSON.stringify({ metadata: {}, worksheets: [{ cells }] }))).toBe('# %% cell 1\na = 1\n\n');
});

test.each([
  ['{"cells": [{"cell_type": "co', /damaged or cut off/],
  ['{"cells": 5}', /damaged/],
  ['{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', /not in Python/],
])('%s is refused', (json, message) => {
  expect(() => sourceOf(json)).toThrow(InputError);
  expect(() => sourceOf(json)).toThrow(message);
});
