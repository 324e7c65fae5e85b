import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type App, openApp } from './app.ts';

const stored = JSON.parse(readFileSync('test/fixtures/backup.json', 'utf8'));
const offer = (app: App, backup: unknown) =>
  app.upload('backup.json', JSON.stringify(backup), () => app.menu('Restore a backup'));
const confirm = (app: App) => app.page.getByRole('button', { name: 'Restore', exact: true }).click();
const backUp = async (app: App) => JSON.parse(`${(await app.download(() => app.menu('Back up everything'))).bytes}`);

test('a version 1 backup is restored whole, with its word list', async () => {
  const app = await openApp('');
  await offer(app, stored);
  await app.shoot('restore');
  await confirm(app);
  await app.page.getByRole('navigation', { name: 'Games in progress' }).waitFor();
  const { entries, preferences } = await backUp(app);
  expect(preferences).toMatchObject(stored.preferences);
  expect(entries).toMatchObject([...stored.pages.toReversed(), { isInUse: true, stored: { document: stored.words } }]);

  await app.goTo(new URL('#/boggle', app.page.url()).href);
  await app.button('New game');
  expect(await app.page.locator('[data-word-list]').innerText()).toBe('mine.txt: 4 words');
});

test('a damaged word list, or pages that cannot be stored, change nothing', async () => {
  const app = await openApp('');
  const before = await backUp(app);
  await offer(app, { ...stored, words: { name: 'mine.txt', lines: 'tea\nT0E' } });
  await app.page.getByText('expected distinct lower-case words').waitFor();

  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (given[0]?.tool === 'word-list') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  await offer(app, stored);
  await confirm(app);
  await app.page.getByText('nothing was changed').waitFor();
  expect(await backUp(app)).toEqual(before);
});
