import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('ranks any rack, and plays five dealt racks to the end', async () => {
  const app = await openApp('scrabble');
  const { racks } = (await app.saved()).setup;
  const tiles = app.page.getByLabel('Tiles, with ? for a blank');
  await tiles.fill('qu1z');
  expect(await app.page.getByRole('alert').innerText()).toContain('cannot hold "1"');
  await tiles.fill('qu?z');
  expect(await app.page.locator('[data-ranked] li').first().innerText()).toMatch(/^quiz\s+21$/);

  const left = [...racks[0].tiles];
  for (const letter of racks[0].words[0]) {
    await app.press(`tile-${left.indexOf(letter)}`);
    left[left.indexOf(letter)] = '';
  }
  await app.press('enter');
  expect(await app.status()).toContain('is the best there is');
  await app.shoot('scrabble');
  for (const { words } of racks.slice(1)) await app.keys('Enter', ...words[0], 'Enter');
  expect(await app.ending()).toBe('won');
  expect(await app.violations()).toEqual([]);
});

test('a new list reaches the rack in play, and one too short for Boggle leaves Boggle playable', async () => {
  const setup = { racks: [{ tiles: 'zzzqxjk', words: ['zzz'] }] };
  const app = await openApp('scrabble', {
    start: { format: 'tortile-save', version: 1, activity: 'scrabble', setup, actions: [] },
  });
  await app.page.getByText('Scores and word list').click();
  await app.upload('week.txt', 'qxjk\nzzzzzzzz', () => app.button('Use my own'));
  await expect.poll(() => app.status()).toContain('Find the word that scores 31');
  await app.press('tile-3');
  await app.keys(...'xjk', 'Enter');
  expect([await app.ending(), await app.status()]).toEqual(['won', expect.not.stringContaining('New best')]);
  await app.goTo(app.page.url().replace('scrabble', 'boggle'));
  await expect.poll(() => app.page.getByText('This game uses the English list').count()).toBe(1);
  expect((await app.saved()).setup.common.length).toBeGreaterThan(30);
});

test('a game from another list says so, and stops being on an own list once it is in English', async () => {
  const setup = { racks: [{ tiles: 'retains', words: ['tsar'] }], ownList: true };
  const app = await openApp('scrabble', {
    start: { format: 'tortile-save', version: 1, activity: 'scrabble', setup, actions: [] },
  });
  await app.page.getByRole('region', { name: 'Meaning' }).getByRole('button', { name: 'Use English in it' }).click();
  await expect.poll(() => app.status()).toContain('Find the word that scores 7');
  expect([(await app.saved()).setup.ownList, await app.page.locator('[data-other-list]').count()]).toEqual([
    undefined,
    0,
  ]);
});
