import { expect, test } from 'vitest';
import { zipOf } from '../../../../../test/zip.ts';
import { isAssignment } from './is-assignment.ts';

const sent = (file: string, bytes: Uint8Array = new Uint8Array(1)) => ({
  file,
  path: file.split('/'),
  size: bytes.length,
  read: async () => bytes,
});

test.each([
  ['assignment.yaml solution.py', true],
  ['stars/assignment.yaml stars/solution.py stars/data/a.txt', true],
  ['ann/assignment.yaml ann/a.py bo/a.py', false],
  ['submission_metadata.yml submission_1/a.py', false],
])('%s is an assignment, as files or in a zip: %s', async (listed, expected) => {
  const names = listed.split(' ');
  expect(await isAssignment(names.map((name) => sent(name)))).toBe(expected);
  const zip = await zipOf(Object.fromEntries(names.map((name) => [name, 'x'])));
  expect(await isAssignment([sent('given.zip', zip)])).toBe(expected);
});

test('a YAML file alone is an assignment, whatever its name', async () => {
  expect([await isAssignment([sent('stars.yml')]), await isAssignment([sent('stars.py')])]).toEqual([true, false]);
});
