import { expect, test } from 'vitest';
import { readMetadata } from './gradescope-metadata.ts';

test('a name that Ruby wrote as bytes is read as text', () => {
  const text = "submission_5:\n  :submitters:\n  - :name: !binary |-\n      Sm9zw6kgUnVpeg==\n    :sid: '13'\n";
  expect(readMetadata(text)).toEqual([['5', [{ name: 'José Ruiz', number: '13' }]]]);
});
