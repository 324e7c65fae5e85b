import { expect, test } from 'vitest';
import { matchesSearch } from './search.ts';

test.each([
  ['Nana’s garden', "nana's", true],
  ["Nana's garden", 'garden nana’s', true],
  ['Nana’s garden', 'nanas', true],
  ['Café, 4×4', 'cafe 4x4', true],
  ['1914–1918', '1914-1918', true],
  ['Nana’s garden', 'nana’s shed', false],
])('%s, searched for %s: %s', (text, search, isFound) => {
  expect(matchesSearch(text, search)).toBe(isFound);
});
