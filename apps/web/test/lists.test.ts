import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('each function shows its result and its steps', async () => {
  const app = await openApp('lists');
  const field = app.page.getByRole('textbox');
  const result = () => app.page.locator('[data-result] :is(code, p)').innerText();
  const choose = (name: string) => app.page.getByRole('radio', { name, exact: true }).check();
  expect(await result()).toBe('[[2, 3], [1, 8], [3, -10]]');
  await app.shoot('lists');

  await app.button('Next');
  expect(await app.status()).toBe('Step 1 of 6: 3 starts a new run.');

  await choose('destructiveRemoveRepeats');
  expect(await result()).toBe('[1, 3, 5, 2, 7]');
  await app.button('Back');
  expect(await app.status()).toBe('Step 8 of 9: 7 is new, so it is written at index 4.');
  await app.shoot('lists-repeats');
  await app.button('Play');
  await expect.poll(() => app.status()).toContain('Then the list is cut to 5 items.');
  expect(await app.violations()).toEqual([]);

  await choose('lookAndSay');
  await field.fill('1');
  for (let turn = 0; turn < 4; turn++) await app.button('Say the result');
  expect(await field.inputValue()).toBe('[1, 1, 1, 2, 2, 1]');
  await choose('inverseLookAndSay');
  expect([await field.inputValue(), await result()]).toEqual(['[[3, 1], [2, 2], [1, 1]]', '[1, 1, 1, 2, 2, 1]']);
  await field.fill('(-1, 5)');
  expect(await result()).toBe('Line 1, column 2: a count must be a whole number, 0 or more.');
});
