import { newSession, packLink, toSave } from '@tortile/engine';
import { ticTacToe } from '@tortile/tic-tac-toe';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const twoPlayers = toSave(newSession(ticTacToe, { opponent: 'person' }, ''));
const withMoves = (...cells: number[]) => ({ ...twoPlayers, actions: cells.map((cell) => ({ cell })) });
const movesOf = async (app: App) => (await app.saved()).actions.map(({ cell }: { cell: number }) => cell);
const notice = (app: App) => app.page.locator('[data-notice]').innerText();
const warning = (app: App) => app.page.locator('main > [role=alert]');

test.each(['canvas', 'svg'] as const)('mouse and keys play, and a reload resumes exactly, on %s', async (renderer) => {
  const app = await openApp('tic-tac-toe', { start: twoPlayers, renderer });
  expect(await app.page.locator(`[data-board] > ${renderer}`).count()).toBe(1);
  await app.press('cell-0');
  await app.pressByKeys('cell-8');
  await app.press('cell-1');
  await app.keys('Control+z');
  await app.press('cell-2');
  await app.reload();
  expect(await app.saved()).toEqual({ ...withMoves(0, 8, 2), helped: true });
  await app.shoot(`shell-${renderer}`);
});

test('undo goes back past the computer’s reply, and redo returns', async () => {
  const app = await openApp('tic-tac-toe', { device: 'phone' });
  await app.press('cell-4');
  const played = await movesOf(app);
  expect(played).toHaveLength(2);
  await app.button('Undo');
  expect(await movesOf(app)).toEqual([]);
  await app.button('Redo');
  expect(await movesOf(app)).toEqual(played);
});

test('a finished game can be replayed and reviewed', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(0, 1, 4, 2) });
  await app.press('cell-8');
  expect(await app.ending()).not.toBeNull();
  await app.button('Review');
  await app.page
    .getByRole('button', { name: /Mistake/ })
    .first()
    .click();
  expect(await app.page.getByRole('slider').inputValue()).toBe('2');
  expect(await app.ending()).toBeNull();
  expect(await app.violations()).toEqual([]);
  await app.shoot('shell-review');
  await app.button('Done');
  expect(await movesOf(app)).toEqual([0, 1, 4, 2, 8]);
});

test('a shared link opens the game, and the one in progress is a step back', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.press('cell-0');
  await app.menu('Share a link');
  const link = await app.page.getByLabel('Link', { exact: true }).inputValue();
  await app.shoot('shell-share');
  await app.button('Close');
  await app.press('cell-8');
  await app.goTo(link);
  expect(await movesOf(app)).toEqual([4, 0]);
  await app.page.goBack();
  await app.settle();
  expect(await movesOf(app)).toEqual([4, 0, 8]);
});

test('a damaged link or file gets a message and leaves the stored game alone', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.goTo(`${app.page.url()}/${packLink(withMoves(1, 2)).slice(0, -9)}`);
  expect(await notice(app)).toMatch(/damaged or cut off/);
  for (const [content, message] of [
    [JSON.stringify(withMoves(1)).slice(0, -4), /game.json:1:\d+: .*cut off/],
    [JSON.stringify(withMoves(1, 1)), /move 2 is not legal/],
    [JSON.stringify({ ...twoPlayers, version: 99 }), /newer Tortile/],
  ] as const) {
    await app.button('Dismiss');
    await app.upload('game.json', content, () => app.menu('Open a file'));
    expect(await notice(app)).toMatch(message);
  }
  await app.reload();
  expect(await movesOf(app)).toEqual([4]);
});

test('a stored save from a newer version is refused and kept', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  const newer = { ...twoPlayers, version: 99 };
  await app.page.evaluate(async (head) => {
    const opening = indexedDB.open('tortile');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('heads', 'readwrite');
    transaction.objectStore('heads').put(head, history.state.entry);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, newer);
  await app.reload();
  await app.press('cell-0');
  expect(await warning(app).innerText()).toMatch(/cannot be opened.*newer Tortile/s);
  await app.button('Library');
  await app.page.locator('[data-entry-key] > a:not([aria-current])').click();
  await app.settle();
  expect(await warning(app).innerText()).toMatch(/cannot be opened.*newer Tortile/s);
  const { bytes } = await app.download(() => app.button('Download it'));
  expect(JSON.parse(`${bytes}`)).toMatchObject({ version: 99, actions: [{ cell: 4 }] });
});

test('two tabs on one entry never overwrite each other', async () => {
  const first = await openApp('tic-tac-toe', { start: withMoves(4) });
  const second = await first.secondTab();
  await second.press('cell-0');
  await first.press('cell-8');
  expect(await warning(first).innerText()).toMatch(/Another tab/);
  await second.reload();
  expect(await movesOf(second)).toEqual([4, 0]);
  await first.button('Keep this one');
  await first.reload();
  expect(await movesOf(first)).toEqual([4, 8]);

  const third = await second.secondTab();
  await third.page.evaluate(
    (entry) => (location.hash += `?entry=${entry}`),
    await second.page.evaluate('history.state.entry'),
  );
  await third.settle();
  await third.press('cell-2');
  await second.press('cell-1');
  await second.button('Use the other tab’s');
  expect(await movesOf(second)).toEqual([4, 0, 2]);
});

test.each([
  [
    'blocked',
    () =>
      Object.defineProperties(window, {
        indexedDB: { get: () => JSON.parse('') },
        localStorage: { get: () => JSON.parse('') },
      }),
  ],
  [
    'full',
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  ],
])('with storage %s, play goes on and the page says that it is not saving', async (_, breakStorage) => {
  const app = await openApp('tic-tac-toe', { start: twoPlayers, prepare: (page) => page.addInitScript(breakStorage) });
  await app.press('cell-4');
  expect(await warning(app).innerText()).toMatch(/Not saving.*full or blocked/s);
  const { bytes } = await app.download(() => app.button('Save to a file'));
  expect(JSON.parse(`${bytes}`).actions).toEqual([{ cell: 4 }]);
});

test('the board exports as PNG and as SVG', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  const { width } = (await app.page.locator('[data-board]').boundingBox())!;
  const png = await app.download(() => app.menu('Export as PNG'));
  expect([png.name, png.bytes.toString('latin1', 1, 4), png.bytes.readUInt32BE(16)]).toEqual([
    'tic-tac-toe.png',
    'PNG',
    2 * width,
  ]);
  const svg = await app.download(() => app.menu('Export as SVG'));
  expect(`${svg.bytes}`).toMatch(/^<svg.*data-id="cell-4"/s);
});

test('the home page continues a game, and a backup brings everything to another browser', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await app.press('cell-0');
  await app.button('Menu');
  await app.page.getByLabel('SVG', { exact: true }).check();
  await app.shoot('shell-menu');
  await app.keys('Escape');
  await app.page.getByRole('link', { name: 'All the games' }).click();
  await app.page.getByRole('navigation', { name: 'Games in progress' }).getByRole('link').waitFor();
  await app.shoot('home');
  expect(await app.violations()).toEqual([]);
  const backup = await app.download(() => app.menu('Back up everything'));

  const other = await openApp('');
  await other.upload(backup.name, backup.bytes, () => other.menu('Restore a backup'));
  await other.page.getByRole('button', { name: 'Restore', exact: true }).click();
  await other.page.getByRole('navigation', { name: 'Games in progress' }).getByRole('link').click();
  await other.page.locator('[data-board] > svg').waitFor();
  expect(await movesOf(other)).toEqual([4, 0]);
});
