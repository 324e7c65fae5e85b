import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('following the outcomes draws against hard, and the review finds no mistake', async () => {
  const app = await openApp('tic-tac-toe');
  await app.button('New game');
  await app.page.getByRole('radio', { name: 'Hard' }).check();
  await app.button('Start');
  await app.button('Outcomes');
  await app.pressByKeys('cell-0');
  expect(await app.status()).toContain('The centre is the only move that does not lose.');
  await app.shoot('tic-tac-toe');
  while (!(await app.ending()))
    await app.press((await app.controls()).find(({ label }) => label.endsWith('a draw for X'))!.id);
  expect(await app.ending()).toBe('drawn');
  await app.button('Review');
  const review = await app.page.getByRole('region', { name: 'Review' }).innerText();
  expect(review.match(/Best|Fine|Mistake/g)).toEqual(Array(5).fill('Best'));
});

test('the review draws the fork that a move allowed', async () => {
  const actions = [0, 4, 8, 2, 6, 3, 7].map((cell) => ({ cell }));
  const setup = { opponent: 'person', first: 'player' };
  const app = await openApp('tic-tac-toe', {
    device: 'phone',
    renderer: 'svg',
    start: { format: 'tortile-save', version: 1, activity: 'tic-tac-toe', setup, actions },
  });
  await app.button('Review');
  await app.page.getByRole('button', { name: 'can fork at' }).click();
  await expect.poll(() => app.page.locator('[data-board] [stroke-dasharray]').count()).toBe(2);
  await app.shoot('tic-tac-toe-fork');
});
