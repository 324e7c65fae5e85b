import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { backUp, fixture, restore, withMoves } from './library.ts';

const stored = fixture('backup');
const offer = (app: App, backup: unknown) =>
  app.upload('backup.json', JSON.stringify(backup), () => app.menu('Restore a backup'));
const confirm = (app: App) => app.page.getByRole('button', { name: 'Restore', exact: true }).click();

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

test.each([2, 3])('a version %i backup is restored whole', async (version) => {
  const app = await openApp('');
  const backup = fixture(`backup-${version}`);
  await restore(app, backup);
  // Version 2 named a result's level a second time, in its achievement.
  for (const { achievement } of backup.results) delete achievement?.kind;
  expect(await backUp(app)).toMatchObject({ ...backup, version: 3 });
});

test('restoring merges: a game that went on is brought up to date, and both are kept where both changed', async () => {
  const entry = (key: string, stored: object) => ({ key, stage: 'playing', created: 1, updated: 1, stored });
  const list = (text: string) => ({ ...stored.pages[1].stored, document: { text } });
  const result = (key: string, time: number) => ({
    key,
    activity: 'qubic',
    level: 'Hard',
    date: '2026-01-01',
    time,
    counts: true,
  });
  const backup = (entries, results, theme) => ({
    format: stored.format,
    version: 2,
    entries,
    results,
    preferences: { theme },
  });
  const here = backup(
    [
      entry('behind', withMoves(0)),
      entry('ahead', withMoves(1, 2)),
      entry('forked', withMoves(3, 4)),
      entry('list', list('[1]')),
    ],
    [result('a', 1), result('b', 5)],
    '"dark"',
  );
  const there = backup(
    [
      entry('behind', withMoves(0, 8)),
      entry('ahead', withMoves(1)),
      entry('forked', withMoves(3, 5)),
      entry('list', list('[2]')),
    ],
    [result('a', 2), result('b', 3), result('c', 4)],
    '"light"',
  );
  const app = await openApp('');
  await restore(app, here);
  expect(await restore(app, there)).toBe(
    'The backup added 2 entries, brought 1 game up to date and added 2 results. Both versions are kept of 2 entries.',
  );
  for (const again of [there, here])
    expect(await restore(app, again)).toBe('Everything in this backup is here already.');
  const { entries, results, preferences } = await backUp(app);
  const contents = entries.map(
    ({ stored }) => stored.document?.text ?? stored.actions.map(({ cell }) => cell).join(''),
  );
  expect(contents.sort()).toEqual(['08', '12', '34', '35', '[1]', '[2]']);
  expect([results, preferences.theme]).toEqual([[result('a', 1), result('b', 3), result('c', 4)], '"dark"']);
});
