import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { libraries } from './packages.ts';
import { referenceOf } from './reference.ts';

test.each(libraries)(
  'the API of $name is as its reference says, and every export has a doc comment',
  async (library) => {
    const { text, undocumented } = referenceOf(library);
    expect.soft(undocumented).toEqual([]);
    await expect(text).toMatchFileSnapshot(`${library.folder}/api.md`);
  },
);

test('every package has the root’s version and ships its reference, and the changelog starts with that version', () => {
  const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const { version } = manifestOf('.');
  for (const { folder } of libraries)
    expect(manifestOf(folder), folder).toMatchObject({ version, files: expect.arrayContaining(['api.md']) });
  expect(/^## (.*)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))![1]).toBe(version);
});
