// A message goes when its cause does. library.test.ts checks, on every page, that none follows you to the next.
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import { visit, withMoves } from './library.ts';

test('a problem goes once the person has moved on', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(4) });
  await visit(app, 'tic-tac-toe/damaged');
  expect(await app.page.locator('[data-notice]').count()).toBe(1);
  await app.press('cell-8');
  expect(await app.page.locator('[data-notice]').count()).toBe(0);
});

test('New game opens again without its last error', async () => {
  const app = await openApp('');
  const faults = {
    jigsaw: () => app.upload('holiday.jpg', 'Not a photo', () => app.button('Use a photo')),
    async minesweeper() {
      await app.page.getByLabel('Custom').check();
      await app.page.getByLabel('Mines', { exact: true }).fill('9999');
      await app.button('Start');
    },
  };
  for (const [id, causeFault] of Object.entries(faults)) {
    await visit(app, id);
    await app.button('New game');
    await causeFault();
    await app.page.getByRole('alert').waitFor();
    await app.button('Close');
    await app.button('New game');
    expect(await app.page.getByRole('alert').count(), id).toBe(0);
  }
});

test('a refused export’s notice and a question stay on their page', async () => {
  const app = await openApp('tortoise');
  await app.drop({ 'wrong.tortoise': 'lfet 90' });
  await app.page.getByText('1 mistake to fix').waitFor();
  await app.menu('Export as PNG');
  await app.page.getByText('Fix its mistakes first').waitFor();
  await app.drop({ 'backup.json': '{"format":"tortile-backup","version":1,"pages":[],"preferences":{}}' });
  await app.page.getByText('Restore this backup?').waitFor();
  await visit(app, 'lists');
  expect(await app.page.locator('[data-notice], dialog').count()).toBe(0);
});

test('Jigsaw attempts does not say "Solved" beside an error', async () => {
  const app = await openApp('jigsaw-attempts');
  await app.button('Solve');
  expect(await app.status()).toContain('Solved!');
  await app.page.locator('textarea').fill("[['Piece A', 'Top rihgt']]");
  await app.page.getByText('Top right"?').waitFor();
  expect(await app.page.locator('main').innerText()).not.toContain('Solved');
});

test('a message that comes while a dialog is open shows in that dialog', async () => {
  const app = await openApp('timeline-deck');
  await app.button('Help');
  await app.drop({ 'empty.csv': '' });
  await app.page.getByRole('dialog').getByText('empty.csv').waitFor();
  await app.shoot('message-in-dialog');
  await app.button('Dismiss');
  expect(await app.page.locator('[data-notice]').count()).toBe(0);
});
