import { expect, test } from 'vitest';
import { cardIn } from './pasted-card.ts';

test.each([
  ['Moon landing\t1969\r\n', ['Moon landing', '1969']],
  ['44 BC\tCaesar is killed', ['Caesar is killed', '44 BC']],
  ['Moon landing\tthe sixties', ['Moon landing', 'the sixties']],
  ['"Veni, vidi, vici",47 BC', ['Veni, vidi, vici', '47 BC']],
  ['1969 - Moon landing', ['Moon landing', '1969']],
  ['Apollo 11', undefined],
  ['Paris, France', undefined],
  ['1969', undefined],
])('%j', (line, card) => {
  expect(cardIn(line)).toEqual(card && { event: card[0], year: card[1] });
});
