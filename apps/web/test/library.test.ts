import { existsSync, readdirSync } from 'node:fs';
import { newSession, toSave } from '@tortile/engine';
import { tetris } from '@tortile/tetris';
import { expect, test } from 'vitest';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { backUp, fixture, openByLink, restore, tileNames, visit, withMoves } from './library.ts';

const movesOf = async (app: App) => (await app.saved()).actions.map(({ cell }) => cell);
const more = (app: App, name: string) => app.button(`Rename, copy, export or delete ${name}`);
const ids = readdirSync('apps/web/src/activities').filter((id) => existsSync(`test/fixtures/saves/${id}.json`));

test.runIf(runsSweeps)(
  'on every page: starting anew loses nothing, no message follows you out, and the title fits 320 px',
  async () => {
    const app = await openApp('');
    const { page } = app;
    const openKey = () => page.evaluate(() => history.state.entry);
    await app.resize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), 'the home page').toBe(320);
    // A document is stored as its migrations leave it.
    const documents = new Map<string, unknown>();
    for (const id of ids) {
      const stored = fixture(`saves/${id}`);
      await openByLink(app, stored);
      expect(await page.locator('[data-notice], dialog').count(), `${id}: left over from the page before`).toBe(0);
      const room = await page.evaluate(() => {
        const words = new Range();
        words.selectNodeContents(document.querySelector('header h1')!);
        const buttons = [...document.querySelectorAll('header button')].filter((button) => button.checkVisibility());
        return buttons[0].getBoundingClientRect().left - words.getBoundingClientRect().right;
      });
      expect(room, `${id}: the room after the title`).toBeGreaterThanOrEqual(0);

      if (!stored.actions) documents.set(id, (await app.saved()).document);
      const key = await openKey();
      if (stored.actions) for (const name of ['New game', 'Start']) await app.button(name);
      else for (const name of ['Menu', 'Open from the library', 'New']) await app.button(name);
      await expect.poll(openKey, { message: `${id}: a new entry` }).not.toBe(key);

      await visit(app, `${id}/damaged`);
      await page.getByText('this link is damaged').waitFor();
      await app.button('Help');
    }
    await app.resize({ width: 1280, height: 800 });
    const { entries } = await backUp(app);
    await app.shoot('library');
    for (const id of ids) {
      const { setup, actions } = fixture(`saves/${id}`);
      const [first] = entries
        .filter(({ stored }) => (stored.activity ?? stored.tool) === id)
        .sort((a, b) => a.created - b.created);
      expect(first.stored, id).toMatchObject(
        actions ? { setup, actions: expect.arrayContaining(actions) } : { document: documents.get(id) },
      );
      expect(first.thumbnail, id).toMatch(/^data:image\/jpeg/);
    }
    // Pages that only show what they open on are not in the library.
    expect(entries).toHaveLength(ids.length + ids.filter((id) => fixture(`saves/${id}`).actions).length);
    await visit(app, '');
    await app.shoot('home-with-work');
  },
  400_000,
);

test('an entry is renamed, copied, exported, deleted and brought back', async () => {
  const deck = fixture('saves/timeline-deck');
  const app = await openApp('timeline-deck', { start: deck });
  await app.button('Library');
  await more(app, 'The ancient world');
  expect(await app.violations()).toEqual([]);
  await app.shoot('entry');
  await app.page.getByLabel('Name', { exact: true }).fill('Year 7 <b>');
  await app.button('Rename');
  await expect.poll(() => app.page.getByLabel('Title', { exact: true }).inputValue()).toBe('Year 7 <b>');

  await more(app, 'Year 7 <b>');
  await app.button('Copy');
  await more(app, 'Year 7 <b> (copy)');
  const file = await app.download(() => app.button('Export'));
  expect(file.name).toBe('Year 7 _b_ (copy).tortile.json');
  expect(JSON.parse(`${file.bytes}`).document).toEqual({ ...deck.document, title: 'Year 7 <b> (copy)' });

  await more(app, 'Year 7 <b>');
  await app.button('Delete');
  await expect.poll(() => app.page.getByLabel('Title', { exact: true }).inputValue()).toBe('Year 7 <b> (copy)');
  await app.shoot('library-dialog');
  await app.button('Undo');
  await expect.poll(() => tileNames(app)).toEqual(['Year 7 <b> (copy)', 'Year 7 <b>']);

  await visit(app, 'library');
  await more(app, 'Year 7 <b>');
  await app.button('Delete');
  await expect.poll(() => tileNames(app)).toHaveLength(1);
  await app.reload();
  await app.page.getByText('Recently deleted (1)').click();
  expect(await app.violations()).toEqual([]);
  await app.button('Bring back Year 7 <b>');
  await expect.poll(() => tileNames(app)).toHaveLength(2);
});

test('a link that is opened again goes on with the person’s own game, and can start again', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.press('cell-0');
  await visit(app, '');
  await openByLink(app, withMoves(4));
  expect(await app.moves()).toBe(2);
  await app.button('Start again from the link');
  expect(await app.moves()).toBe(1);
  await visit(app, 'library');
  expect(await tileNames(app)).toHaveLength(2);
});

test('two tabs on different entries of one game never meet, and each reloads its own', async () => {
  const first = await openApp('tic-tac-toe', { start: withMoves(4) });
  const second = await first.secondTab();
  await openByLink(second, withMoves(0));
  await second.press('cell-1');
  await first.press('cell-8');
  for (const [tab, moves] of [
    [second, [0, 1]],
    [first, [4, 8]],
  ] as const) {
    expect(await tab.page.getByRole('alert').count()).toBe(0);
    await tab.reload();
    expect(await movesOf(tab)).toEqual(moves);
  }
});

test('500 entries list at once, and load no game', async () => {
  const app = await openApp('');
  const entries = Array.from({ length: 500 }, (_, index) => {
    const stored = fixture(`saves/${ids[index % ids.length]}`);
    return { key: `k${index}`, stage: 'playing', title: `Entry ${index}.`, created: index, updated: index, stored };
  });
  await restore(app, { format: 'tortile-backup', version: 2, entries, results: [], preferences: {} });
  await app.page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'heads') console.error('The contents of an entry were read.');
      return get.call(this, key);
    };
  });
  const scripts: string[] = [];
  app.page.on('request', (request) => scripts.push(request.url()));
  await app.reload();
  expect(await tileNames(app)).toEqual(entries.map(({ title }) => title).toReversed());
  expect(scripts.filter((url) => /\/(Page|worker)-/.test(url))).toEqual([]);
  await app.page.getByLabel('Search').fill('entry 499.');
  expect(await tileNames(app)).toEqual(['Entry 499.']);
});

test('work that storage refused outlives leaving its page, and is stored once there is room', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (!globalThis.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  await app.press('cell-0');
  await app.page.getByRole('link', { name: 'All the games' }).click();
  await app.page.getByText('Changes to 1 entry will be lost').waitFor();
  expect(await app.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);
  await app.page.locator('[data-entry-key] a').click();
  await app.page.getByText('Not saving.').waitFor();
  await app.page.evaluate(() => (globalThis.hasRoom = true));
  await app.press('cell-8');
  expect(await app.page.getByRole('alert').count()).toBe(0);
  await app.reload();
  expect(await movesOf(app)).toEqual([4, 0, 8]);
});

test('a connection that the browser closes without a word is opened again', async () => {
  const keepConnection = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      globalThis.connection = this;
      return transaction.apply(this, given);
    };
  };
  const app = await openApp('tic-tac-toe', {
    start: withMoves(4),
    prepare: (page) => page.addInitScript(keepConnection),
  });
  await app.page.evaluate(() => globalThis.connection.close());
  await app.press('cell-0');
  expect(await app.page.getByRole('alert').count()).toBe(0);
  await app.reload();
  expect(await movesOf(app)).toEqual([4, 0]);
});

test.each([true, false])('where a browser’s answer to keeping the library is %s', async (answer) => {
  const app = await openApp('tic-tac-toe', {
    start: withMoves(4),
    prepare: (page) => page.addInitScript((answer) => (StorageManager.prototype.persist = async () => answer), answer),
  });
  await app.press('cell-0');
  const advice = async () => {
    await app.page.locator('[data-entry-key]').waitFor();
    return app.page.getByRole('note').allInnerTexts();
  };
  await visit(app, '');
  expect(await advice()).toEqual(answer ? [] : [expect.stringMatching(/seven days.*Back up\s+Install/s)]);
  await app.reload();
  expect(await advice()).toEqual([]);
});

test('a file dropped on the home page opens on the page that reads it, beside what was there', async () => {
  const app = await openApp('tortoise', { start: fixture('saves/tortoise') });
  const dropAtHome = async (name: string, text: string, id: string) => {
    await visit(app, '');
    await app.drop({ [name]: text });
    await app.settle(id);
  };
  await dropAtHome('mine.py', "attempt_01 = [['Piece A', 'Top right']]\ndraw_attempt(attempt_01)\n", 'jigsaw-attempts');
  await expect.poll(async () => (await app.saved()).document.placements).toMatchObject([{ place: 'top-right' }]);
  await dropAtHome('star.py', 'import turtle\n', 'python');
  await expect.poll(async () => JSON.stringify((await app.saved()).document)).toContain('"import turtle\\n"');
  await dropAtHome('line.tortoise', 'move 10\n', 'tortoise');
  await expect.poll(async () => (await app.saved()).document.source).toBe('move 10\n');
  await visit(app, 'library');
  expect(await tileNames(app)).toEqual(expect.arrayContaining(['line', 'Fractal tree']));
  await app.drop({ 'essay.docx': 'PK' });
  await app.page.getByText('essay.docx: Tortile cannot tell what this is.').waitFor();
});

test('a file that is dropped on typed text, or a program sent to the studio, leaves that text in the library', async () => {
  const app = await openApp('');
  const drops = {
    'jigsaw-attempts': { 'other.py': "attempt_01 = [['Piece D', 'In box']]" },
    python: { 'other.py': 'print(1)' },
    'timeline-deck': { 'other.csv': 'Moon landing,1969\nFirst flight,1903\n' },
    tortoise: { 'other.tortoise': 'move 1' },
    'tortoise-classic': { 'other.tortoise': 'move 1' },
  };
  const openKey = () => app.page.evaluate(() => history.state?.entry);
  for (const [id, files] of Object.entries(drops)) {
    await openByLink(app, fixture(`saves/${id}`));
    const key = await openKey();
    await app.drop(files);
    if (id === 'timeline-deck') await app.page.getByRole('button', { name: 'Make a new deck' }).click();
    await expect.poll(openKey, { message: `${id}: a new entry` }).not.toBe(key);
  }
  await app.button('Open in the studio');
  await app.settle('tortoise');
  const kept = (await backUp(app)).entries.sort((a, b) => a.created - b.created).map(({ stored }) => stored);
  expect(kept).toHaveLength(2 * Object.keys(drops).length + 1);
  for (const id of Object.keys(drops)) {
    expect(
      kept.find(({ tool }) => tool === id),
      id,
    ).toMatchObject(fixture(`saves/${id}`));
  }
});

test.each(['marathon', 'classic'])('R in Falling Blocks leaves the %s game in the library', async (mode) => {
  const app = await openApp('tetris', { start: toSave(newSession(tetris, { mode }, 'r')) });
  await app.keys('Enter', 'Enter', ' ', 'p');
  const { setup, actions } = await app.saved();
  expect(actions).not.toEqual([]);
  await app.keys('r');
  await expect.poll(async () => (await app.saved()).setup).not.toEqual(setup);
  expect((await backUp(app)).entries).toContainEqual(
    expect.objectContaining({ stored: expect.objectContaining({ setup, actions }) }),
  );
});

test('Copy works without the clipboard of a secure page, and a file chooser is in the document', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    addEventListener('copy', ({ target }) => (globalThis.copied = target.value));
    Object.defineProperties(navigator, { userAgent: { value: 'iPhone' }, maxTouchPoints: { value: 5 } });
  });
  await app.menu('Share a link');
  await app.button('Copy');
  await app.page.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await app.page.evaluate('copied')).toBe(await app.page.getByLabel('Link', { exact: true }).inputValue());

  await visit(app, 'tortoise');
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.menu('Open a .tortoise file')]);
  expect(await chooser.element().evaluate(({ isConnected, accept }) => [isConnected, accept])).toEqual([true, '']);
});
