import { expect, test } from 'vitest';
import { mount, namesOfKey } from './index.ts';

test('importing it needs no DOM', () => {
  expect([typeof document, typeof mount]).toEqual(['undefined', 'function']);
});

test.each([
  ['US', 'Z', 'KeyZ', ['z']],
  ['US', 'ArrowLeft', 'ArrowLeft', ['ArrowLeft']],
  ['US', ' ', 'Space', [' ']],
  ['Russian', 'Я', 'KeyZ', ['я', 'z']],
  ['Russian', 'ю', 'Period', ['ю', '.']],
  ['Greek', 'ρ', 'KeyR', ['ρ', 'r']],
  ['German', 'z', 'KeyY', ['z']],
  ['AZERTY', 'w', 'KeyZ', ['w']],
  ['AZERTY', '&', 'Digit1', ['&', '1']],
  ['AZERTY', '1', 'Digit1', ['1']],
  ['Dvorak', ';', 'KeyZ', [';']],
])('on a %s layout, "%s" at %s is tried as %j', (_, key, code, names) => {
  expect(namesOfKey({ key, code })).toEqual(names);
});
