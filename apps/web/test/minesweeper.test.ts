import { newSession, startSession, toSave } from '@tortile/engine';
import { minesweeper } from '@tortile/minesweeper';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

// After cell 0 the middle row reads 1 1 2 1 1, over mines in cells 11 and 13.
const wall = toSave(startSession(minesweeper, { rows: 3, cols: 5, mines: 2, mode: 'classic', order: [11, 13, 0] }));
const labelOf = async (app, id) => (await app.controls()).find((control) => control.id === id)?.label;

test('flags and chords clear a board, by mouse and keys, for a best time', async () => {
  const app = await openApp('minesweeper', { start: wall });
  await app.press('cell-0');
  await app.press('cell-11', { secondary: true });
  await app.press('cell-7');
  expect(await app.status()).toContain('That 2 has 1 flag around it.');
  await app.press('cell-6');
  await app.pressByKeys('cell-13', 'f');
  await app.pressByKeys('cell-9');
  expect(await app.status()).toMatch(/You cleared the board in 0:\d\d\.\d\. New best/);
});

test('an expert board on a phone: drag, long press, hint, odds, a loss and its review', async () => {
  const game = newSession(minesweeper, { level: 'expert', mode: 'no-guess' }, 'a');
  const { start, order } = game.setup;
  const app = await openApp('minesweeper', { device: 'phone', start: toSave(game) });
  await app.press(`cell-${start}`);
  await app.button('Odds');
  expect(await app.status()).toContain('exact chance');
  expect((await app.controls()).some(({ label }) => label.endsWith('100% chance of a mine'))).toBe(true);
  await app.shoot('minesweeper-odds');
  await app.button('Odds');
  expect((await app.saved()).helped).toBe(true);
  await app.button('Hint');
  expect(await app.status()).toMatch(/The ringed \d .* is safe/);
  await app.shoot('minesweeper-hint');

  for (let drags = 0; drags < 2; drags++) await app.drag({ x: 200, y: 320 }, { x: 200, y: 60 });
  const [flagged, fatal] = order.filter((cell) => cell % 30 > 24).map((cell) => `cell-${cell}`);
  await app.press(flagged, { secondary: true });
  expect(await labelOf(app, flagged)).toMatch(/: flag$/);
  await app.press(fatal);
  expect(await app.ending()).toBe('lost');
  expect(await app.status()).toContain('A safe move existed');
  await app.button('Review');
  expect(await app.page.getByLabel('Review').innerText()).toContain('No guess was needed');
  await app.shoot('minesweeper-lost');
});

test('a custom board with too many mines is refused with the limit', async () => {
  const app = await openApp('minesweeper');
  await app.button('New game');
  await app.page.getByLabel('Custom').check();
  await app.page.getByLabel('Mines', { exact: true }).fill('256');
  await app.button('Start');
  expect(await app.page.getByRole('alert').innerText()).toContain('at most 255 mines');
  await app.shoot('minesweeper-options');
  await app.page.getByLabel('Mines', { exact: true }).fill('255');
  await app.button('Start');
  await app.press('cell-100');
  expect(await app.ending()).toBe('won');
});

test('each Hint brings its cell back into view', async () => {
  const app = await openApp('minesweeper', { device: 'phone' });
  await app.button('New game');
  await app.page.locator('dialog').getByText('Expert', { exact: true }).click();
  await app.button('Start');
  await app.resize({ width: 375, height: 553 });
  const showsCorner = async () => (await app.controls()).some(({ id }) => id === 'cell-0');
  for (let hints = 0; hints < 2; hints++) {
    await app.drag({ x: 200, y: 340 }, { x: 200, y: 80 });
    await expect.poll(showsCorner).toBe(false);
    await app.button('Hint');
    await expect.poll(showsCorner).toBe(true);
  }
});
