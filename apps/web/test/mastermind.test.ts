import { mastermind } from '@tortile/codebreaker';
import { startSession, toSave } from '@tortile/engine';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const setup = { pegs: 4, colours: 6, repeats: true, tries: 10, secret: [2, 4, 3, 0] };

test('a half-laid row outlasts a reload', async () => {
  const app = await openApp('mastermind');
  await app.keys(...'1122', 'Enter', ...'34');
  await app.reload();
  const slots = (await app.controls()).filter(({ id }) => id.startsWith('slot-'));
  expect(slots.map(({ label }) => label.split(': ')[1])).toEqual(['green', 'blue', 'empty', 'empty']);
});

test('a code is cracked by mouse and keys, with a hint, and reviewed', async () => {
  const app = await openApp('mastermind', { start: toSave(startSession(mastermind, setup)) });
  for (const id of ['colour-0', 'colour-0', 'colour-1', 'submit']) await app.press(id);
  expect(await app.status()).toContain('A code has 4 pegs, and this has 3.');
  await app.press('colour-2');
  await app.press('submit');
  expect(await app.status()).toContain('2 in the wrong place. 222 codes are possible, with 9 guesses left.');
  await app.keys(...'4215', 'Enter');
  await app.button('Hint');
  expect(await app.status()).toMatch(/possible codes/);
  await app.shoot('mastermind');
  await app.keys(...'3541', 'Enter');
  expect(await app.ending()).toBe('won');
  await app.button('Review');
  expect(await app.page.getByLabel('Review').innerText()).toContain('Of 1,296 possible codes');
  await app.shoot('mastermind-review');
});

test('the computer guesses on a phone, and a contradiction is corrected', async () => {
  const app = await openApp('mastermind', { device: 'phone' });
  await app.button('New game');
  await app.page.getByRole('radio', { name: 'Computer' }).check();
  await app.page.getByRole('group', { name: 'Pegs' }).getByLabel('7').check();
  await app.button('Start');
  expect(await app.page.getByRole('alert').innerText()).toContain('279,936 codes, and the limit is 100,000');
  await app.shoot('mastermind-options');
  await app.page.getByRole('group', { name: 'Pegs' }).getByLabel('4').check();
  await app.button('Start');
  await app.press('submit');
  expect(await app.status()).toContain('splits the 1,296 possible codes into 14 groups');
  await app.shoot('mastermind-clue');
  // The first two guesses use all six colours between them.
  await app.press('submit');
  await app.press('submit');
  expect(await app.status()).toContain('Clues 1 and 2 cannot both be true.');
  await app.shoot('mastermind-contradiction');
  for (const id of ['row-1', 'exact-4', 'submit']) await app.press(id);
  expect(await app.status()).toContain('The computer cracked your code in 2 guesses.');
});
