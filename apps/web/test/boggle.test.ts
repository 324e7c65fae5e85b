import { startSession, toSave } from '@tortile/engine';
import { boggle } from '@tortile/words';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const setup = {
  board: ['cats', 'oren', 'dilp', 'qitm'],
  seconds: 180,
  common: ['cats', 'quit', 'cat', 'rod'],
  rare: ['cate'],
};
const start = toSave(startSession(boggle, setup));

test('words are typed and tapped until the time runs out, and then each shows its path', async () => {
  const app = await openApp('boggle', { start, prepare: (page) => page.clock.install() });
  await app.keys('Enter', ...'quit', 'Enter');
  expect(await app.status()).toContain('QUIT scores 1');
  await app.keys(...'pen', 'Enter');
  expect(await app.status()).toContain('PEN is not in the word list');
  for (const cell of [5, 4, 8]) await app.press(`die-${cell}`);
  await app.shoot('boggle');
  await app.press('enter');
  await app.page.clock.fastForward(181_000);
  await expect.poll(() => app.status()).toContain('Time is up. You found 2 words for 2 points.');
  await app.press('word-cat');
  await expect
    .poll(async () => (await app.controls()).find(({ id }) => id === 'die-2').label)
    .toContain('letter 3 of cat');
  expect(await app.violations()).toEqual([]);
});

test("a finger traces a word, and a person's own list outlives a reload and deals the next game", async () => {
  const app = await openApp('boggle', { start, device: 'phone' });
  await app.keys('Enter');
  await app.drag('die-0', 'die-2');
  expect(await app.status()).toContain('CAT scores 1');
  await app.button('Finish');
  expect(await app.ending()).toBe('finished');
  await app.button('New game');
  await app.upload('mine.txt', 'TEA\r\ntoe\r\nsit\r\nnet\r\n', () => app.button('Use my own'));
  await expect.poll(() => app.page.locator('[data-word-list]').innerText()).toBe('mine.txt: 4 words');
  await app.shoot('boggle-options');
  await app.reload();
  await app.button('New game');
  await app.button('Start');
  const { common, rare } = (await app.saved()).setup;
  expect(['tea', 'toe', 'sit', 'net']).toEqual(expect.arrayContaining([common[0], ...common, ...rare]));

  await app.button('New game');
  await app.button('Use English');
  await app.upload('sums.txt', '1\n2\n', () => app.button('Use my own'));
  await expect.poll(() => app.page.locator('dialog').getByText('sums.txt: this has no words').count()).toBe(1);
  await app.reload();
  await app.button('Help');
  expect(await app.page.locator('dialog details').textContent()).toContain('Copyright 2000-2016 by Kevin Atkinson');
  await app.keys('Escape');
  await app.button('New game');
  expect(await app.page.locator('[data-word-list]').innerText()).toMatch(/^English: /);
});

test('a phone types in a real field, and definitions load only when a word is shown', async () => {
  const loaded = [];
  const prepare = async (page) =>
    page.on('request', (request) => /wordnet/.test(request.url()) && loaded.push(request.url()));
  const app = await openApp('boggle', { start, device: 'phone', prepare });
  await app.keys('Enter');
  const field = app.page.getByLabel('Type a word');
  await field.tap();
  await app.page.keyboard.insertText('Rod ');
  await expect.poll(() => app.status()).toContain('ROD scores 1');
  await app.keys(...'cat', 'Enter');
  expect([await app.status(), await field.inputValue(), loaded]).toEqual([
    expect.stringContaining('CAT scores 1'),
    '',
    [],
  ]);
  await app.button('Finish');
  const meaning = () => app.page.getByRole('region', { name: 'Meaning' }).innerText();
  await expect.poll(meaning).toMatch(/^cats noun, from cat feline mammal/);
  await app.press('word-quit');
  await expect.poll(meaning).toMatch(/^quit verb/);
  expect(loaded).toHaveLength(2);
  await app.shoot('boggle-meaning');
});
