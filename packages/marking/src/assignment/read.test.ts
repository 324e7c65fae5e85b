import { InputError } from '@tortile/core';
import { expect, test } from 'vitest';
import { zipOf } from '../../../../test/zip.ts';
import { assignmentAmong } from './files.ts';
import { readAssignment } from './read.ts';

const good = `title: Stars
model: solution.py
criteria:
  - id: star
    marks: 4
    checks:
      - id: counts
        call: 'corners([5])'
        returns: '[10]'
      - id: plays
        needs: [counts]
        cases:
          - { do: 'key space', shows: 'Score: 1' }
  - { id: art, title: Artwork, marks: 2, byEye: true }
flags:
  - { id: bans, use: avoids, what: [sets] }
`;
const checkSets = {
  game: () => ({ checks: { turns: { title: 'It turns', run: () => ({ passed: true, detail: '' }) } } }),
};
const read = (text: string | Uint8Array) =>
  readAssignment({ 'assignment.yaml': text, 'solution.py': '' }, { checkSets });

test('the rubric is the file’s, with the defaults filled in', async () => {
  expect((await read(good)).rubric).toEqual({
    title: 'Stars',
    criteria: [
      {
        ...{ id: 'star', title: 'star', marks: 4 },
        checks: [
          { id: 'counts', title: 'corners does what it should', weight: 1 },
          { id: 'plays', title: 'The window shows the right words', weight: 1, needs: ['counts'] },
        ],
      },
      { id: 'art', title: 'Artwork', marks: 2, byEye: true, checks: [] },
    ],
    flags: [{ id: 'bans', title: 'It does not use sets', weight: 1 }],
  });
});

test('a file as Notepad saves it is the same', async () => {
  const { rubric } = await read(good);
  const windows = `\ufeff${good.replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect((await read(Buffer.from(windows, encoding))).rubric).toEqual(rubric);
});

test.each([
  ["returns: '[10]'", 'returns: [10]', 9, '"returns" is Python, so it must be in quotes'],
  ["returns: '[10]'", 'returns:', 9, 'must be in quotes'],
  ["returns: '[10]'", "retruns: '[10]'", 9, 'Did you mean "returns"?'],
  ["returns: '[10]'", "returns: 'a', 'b'", 9, 'quotes'],
  ["        call: 'corners([5])'\n", '', 7, 'only a call returns a value'],
  ["shows: 'Score: 1'", 'shows: 1', 13, '"shows" must be text'],
  ["'key space'", "'kye space'", 13, 'Did you mean "key"?'],
  ["shows: 'Score: 1'", 'likeModel: image', 13, 'must be returns, prints or picture'],
  ["- { do: 'key space', shows: 'Score: 1' }", '- {}', 13, 'this check does nothing'],
  ['marks: 4', 'marks: four', 5, '"marks" must be a number'],
  ['marks: 4', 'marks: -4', 5, 'cannot be below 0'],
  ['marks: 4', 'marks: .nan', 5, '"marks"'],
  ['marks: 4', 'mark: 4', 5, 'Did you mean "marks"?'],
  ['    marks: 4\n', '', 4, '"marks" is missing'],
  ['    marks: 4', '\tmarks: 4', 5, 'Indent with spaces'],
  ['    marks: 4', '    marks: 4\n    marks: 5', 6, 'unique'],
  ['marks: 4', 'marks:\u00a04', 5, 'not a plain one'],
  [good, `\`\`\`yaml\n${good.replace('marks: 4', 'mark: 4')}\`\`\``, 6, 'Did you mean "marks"?'],
  ['title: Stars', 'title: Week 1: Stars', 1, 'in quotes'],
  ['id: plays', 'id: counts', 10, 'already called "counts"'],
  ['id: art,', 'id: star,', 14, 'already called "star"'],
  ['id: art,', 'id: constructor,', 14, 'reserved'],
  ['id: plays', 'id: ../plays', 10, 'must be one word'],
  ['[counts]', '[count]', 11, 'Did you mean "counts"?'],
  ['      - id: counts\n', '      - id: counts\n        needs: plays\n', 8, 'needs itself'],
  ['needs: [counts]', 'partOf: bans', 11, 'another check of this criterion'],
  [', byEye: true', '', 14, 'add "byEye: true"'],
  ['byEye: true', 'byEye: yes', 14, 'true or false'],
  ['use: avoids', 'use: avoid', 16, 'Did you mean "avoids"?'],
  ['use: avoids, what: [sets]', 'use: game/turn', 16, 'Did you mean "game/turns"?'],
  ['use: avoids', 'use: game/turns', 16, '"what" is not a key here'],
  [', what: [sets]', '', 16, '"what" is missing'],
  ['solution.py', 'solutoin.py', 2, 'Did you mean "solution.py"?'],
  ['solution.py', '../solution.py', 2, 'there is no file'],
  ['model: solution.py', 'model: solution.py\nwith: [solution.py]', 3, 'every program could read'],
  [good, '', 1, 'must be keys'],
  [good, 'title: Stars\ncriteria: &all [*all]', undefined, 'alias'],
])('%j as %j is refused with its line', async (from, to, line, words) => {
  const error = await read(good.replace(from, to)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect([error.problems[0].file, error.problems[0].line, error.problems[0].message]).toEqual([
    'assignment.yaml',
    line,
    expect.stringContaining(words),
  ]);
});

test('an assignment is found in a zip of its folder, and holds only the files that it uses', async () => {
  const bytes = await zipOf({
    'stars/assignment.yaml': good,
    'stars/solution.py': 'import shapes',
    'stars/shapes.py': '',
    'stars/handout.txt': '',
    '__MACOSX/stars/._assignment.yaml': '\0',
  });
  const { files, main } = await assignmentAmong([
    { file: 'a.zip', path: ['a.zip'], size: bytes.length, read: async () => bytes },
  ]);
  expect(Object.keys((await readAssignment(files, { main })).files)).toEqual([
    'assignment.yaml',
    'solution.py',
    'shapes.py',
  ]);
});
