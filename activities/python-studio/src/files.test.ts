import { openDocument, toSavedDocument } from '@tortile/engine';
import { expect, test } from 'vitest';
import { documentOf, pauseLineOf, programOf, pythonStudio, withFiles } from './index.ts';

test('the file to run is the one that the others help', () => {
  const mainOf = (files) => documentOf(files).files[0].name;
  expect(mainOf({ 'data.py': 'import turtle', 'notes.txt': '', 'house.py': 'from data import *' })).toBe('house.py');
  expect(mainOf({ 'a.py': 'import turtle', 'main.py': '' })).toBe('main.py');
  expect(mainOf({ 'a.py': '', 'b.py': 'import turtle' })).toBe('b.py');
  expect(() => mainOf({ 'notes.txt': '' })).toThrow('no Python program');
});

test('text in any encoding, an empty file and a picture survive saving', () => {
  const picture = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const given = { 'a.py': Buffer.from('\ufeffprint("é")\r\n', 'utf16le'), 'b.py': new Uint8Array(), 'c.gif': picture };
  const saved = JSON.parse(JSON.stringify(toSavedDocument(pythonStudio, documentOf(given))));
  expect(programOf(openDocument(pythonStudio, saved)).files).toEqual({
    'a.py': 'print("é")\n',
    'b.py': '',
    'c.gif': picture,
  });
});

test('a file is never written over, too large, or outside the program', () => {
  const document = documentOf({ 'a.py': 'x = 1' });
  expect(() => withFiles(document, { 'a.py': '' })).toThrow('has a file called "a.py"');
  expect(() => withFiles(document, { 'b.py': '#'.repeat(1_000_001) })).toThrow(/b\.py.*1,000,000/);
  const saved = toSavedDocument(pythonStudio, { ...document, files: [{ name: '../a.py', text: '' }] });
  expect(() => openDocument(pythonStudio, saved)).toThrow('a file needs a name');
});

test('a breakpoint on a line that is no step pauses at the line that follows from it', () => {
  const lines = ['def f(n):', '    """Doc."""', '    if n:', '        go()', '    else:  # no', '', '        stop()'];
  expect(lines.map((_, index) => pauseLineOf(lines, index + 1))).toEqual([3, 3, 3, 4, 7, 7, 7]);
});
