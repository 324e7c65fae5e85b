// profile-1.json is all that a browser held after the first release was used in it. backup-1-full.json is the backup
// that the same release then made, so it says, apart from the code under test, what the person had.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { backUp, fixture, restore, tileNames, visit } from './library.ts';
import { openPlainPage } from './profiles.ts';

const profile = fixture('profile-1');
const had = fixture('backup-1-full');

/** Fills a page's storage with the profile. */
async function fill(page: Page) {
  await openPlainPage(page);
  await page.evaluate(async ({ databases, localStorage: preferences }) => {
    Object.assign(localStorage, preferences);
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [storeName, rows] of Object.entries<[IDBValidKey, unknown][]>(stores)) {
          const store = opening.result.createObjectStore(storeName);
          for (const [key, value] of rows) store.put(value, key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, profile);
}

async function expectAllTheWork(app: App, more: object[] = []) {
  const { entries, results, preferences } = await backUp(app);
  const inEnvelope = (tool) => (document) => ({ format: 'tortile-document', version: 1, tool, document });
  const { 'tortoise-programs': shelf, 'records:minesweeper': records, ...others } = had.preferences;
  const expected = [
    ...had.pages.map(({ stored }) => ({
      ...stored,
      helped: stored.helped || undefined,
      time: stored.time || undefined,
    })),
    ...[...JSON.parse(shelf), ...more].map(inEnvelope('tortoise')),
    inEnvelope('word-list')(had.words),
  ];
  const plain = ({ stored }) => ({ ...stored, helped: stored.helped || undefined, time: stored.time || undefined });
  expect(entries.map(plain)).toEqual(expect.arrayContaining(expected));
  expect(entries).toHaveLength(expected.length);
  expect(results.map(({ achievement }) => achievement.text).sort()).toEqual(
    JSON.parse(records).map(({ text }) => text),
  );
  expect(preferences).toMatchObject(others);
  expect(Object.keys(preferences).filter((name) => /^(records|tortoise-programs)/.test(name))).toEqual([]);
}

test('everything that the first release stored opens: a photo, a shelf, a word list and records', async () => {
  const app = await openApp('library', { prepare: fill });
  await expectAllTheWork(app);
  expect(await restore(app, had)).toBe('Everything in this backup is here already.');

  await visit(app, 'jigsaw');
  const { setup, actions } = had.pages.find(({ stored }) => stored.activity === 'jigsaw').stored;
  expect(setup.artwork.photo).toMatch(/^data:image/);
  expect(await app.saved()).toMatchObject({ setup, actions });

  await visit(app, 'tortoise');
  expect((await app.saved()).document.name).toBe('Hexagon');
  await app.button('Library');
  await expect.poll(async () => (await tileNames(app)).sort()).toEqual(['Hexagon', 'Triangle', 'Zigzag']);
  await expect.poll(() => app.page.locator('[data-entry-key] img').count(), { message: 'thumbnails' }).toBe(3);

  await visit(app, 'boggle');
  await app.button('New game');
  expect(await app.page.locator('[data-word-list]').innerText()).toBe('mine.txt: 4 words');

  await visit(app, 'statistics');
  expect(await app.page.locator('[data-level] dl').innerText()).toMatch(/^Best\s+0:02\.3\s*$/);
});

test('the first release’s backup brings the same work to an empty browser', async () => {
  const app = await openApp('');
  expect(await restore(app, had)).toBe('The backup added 14 entries and added 2 results.');
  await expectAllTheWork(app);
});

test('an old tab holds up the upgrade until it lets go, and what it shelves later is not lost', async () => {
  const app = await openApp('');
  const old = await app.context.newPage();
  await fill(old);
  await old.evaluate(async () => {
    const opening = indexedDB.open('tortile', 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    globalThis.held = opening.result;
  });
  await app.page.reload();
  await app.page.getByText('Close your other Tortile tabs').waitFor();
  // The first release lets go as soon as it is asked, unless its tab is frozen.
  await old.evaluate(() => globalThis.held.close());
  await app.page.locator('[data-entry-key]').first().waitFor();
  expect(await app.page.locator('[data-notice]').count()).toBe(0);

  const late = { name: 'Late', source: 'move 5', seed: '1' };
  const shelf = JSON.stringify([late, ...JSON.parse(had.preferences['tortoise-programs'])]);
  await old.evaluate((shelf) => localStorage.setItem('tortile:tortoise-programs', shelf), shelf);
  // Another process's write takes a moment to reach this one.
  await expect.poll(() => app.page.evaluate(() => localStorage['tortile:tortoise-programs'])).toBe(shelf);
  await app.reload();
  await expectAllTheWork(app, [late]);
});

test('an upgrade that is cut short, at any of its steps, is made whole on the next visit', async () => {
  const app = await openApp('library', {
    async prepare(page) {
      await fill(page);
      await page.addInitScript(() => {
        const step = localStorage.getItem('cut at') ?? 'the database';
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          const request = put.call(this, value, key);
          const isCut = step === 'the database' ? key === 'scrabble' : step === 'the move' && this.name === 'results';
          if (isCut) this.transaction.abort();
          return request;
        };
        if (step === 'the clearing') Storage.prototype.removeItem = () => JSON.parse('');
      });
    },
  });
  const versions = () =>
    app.page.evaluate(async () => (await indexedDB.databases()).map(({ version }) => version).sort());
  const cutAt = async (step: string) => {
    await app.page.evaluate((step) => localStorage.setItem('cut at', step), step);
    await app.reload();
  };
  expect([await versions(), await tileNames(app)]).toEqual([[1, 1], []]);
  await cutAt('the move');
  expect([await versions(), (await tileNames(app)).length]).toEqual([[1, 2], had.pages.length]);
  await cutAt('the clearing');
  expect([await versions(), (await tileNames(app)).length]).toEqual([[1, 2], had.pages.length + 3]);
  await cutAt('nothing');
  expect(await versions()).toEqual([2]);
  await expectAllTheWork(app);
});
