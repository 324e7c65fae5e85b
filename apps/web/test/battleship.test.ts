import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const across = (row, col = 0) => ({ row, col, upright: false });
const save = (setup, actions = []) =>
  ({ format: 'tortile-save', version: 1, activity: 'battleship', setup, actions }) as const;
const layouts = [
  [across(0), across(2), across(4), across(6), across(8)],
  [across(1), across(3), across(5), across(7), across(9)],
];
const classic = { opponent: 'hard', rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2], layouts };
const small = { rows: 4, cols: 4, fleet: [2], layouts: [[across(0)], [across(1)]] };
const labelOf = async (app, id) => (await app.controls()).find((control) => control.id === id)?.label;

test('a whole game by touch, with a hint, an explanation and a review', async () => {
  const app = await openApp('battleship', { device: 'phone', start: save(classic) });
  await app.drag('ship-4', 'ship-0');
  expect(await app.status()).toContain('The Carrier and the Destroyer would overlap');
  await app.press('ship-4');
  expect(await labelOf(app, 'ship-4')).toContain('down from');
  await app.shoot('battleship-placing');
  await app.press('ready');
  await app.press('sea1-10');
  expect(await app.status()).toMatch(/You hit at A2\. The computer missed at .* in 34 ways/);
  await app.press('sea1-10');
  expect(await app.status()).toContain('A2 has been fired at already');
  for (const cell of [11, 12, 13, 14, 30, 31, 32, 33, 50]) await app.press(`sea1-${cell}`);
  await app.button('Hint');
  expect(await app.status()).toContain('explain the hit at A6');
  await app.shoot('battleship-battle');
  for (const cell of [51, 52, 70, 71, 72, 90, 91]) await app.press(`sea1-${cell}`);
  expect(await app.status()).toContain('You won in 17 shots.');
  await app.button('Review');
  expect(await app.page.getByText('A2 had a chance').count()).toBe(1);
  await app.shoot('battleship-review');
});

test('two people play to the end by keyboard, and neither sees the other fleet', async () => {
  const app = await openApp('battleship', { start: save({ ...small, opponent: 'person' }) });
  expect((await app.controls()).map(({ label }) => label)).toEqual(['I am Player 1']);
  await app.pressByKeys('uncover');
  await app.pressByKeys('ship-0');
  await app.keys('ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  expect(await labelOf(app, 'ship-0')).toBe('Destroyer, 2 long, across from B3');
  await app.pressByKeys('ready');
  expect((await app.controls()).map(({ id }) => id)).toEqual(['uncover']);
  await app.pressByKeys('uncover');
  await app.pressByKeys('ready');
  expect((await app.controls()).filter(({ label }) => label.includes('Destroyer'))).toEqual([]);
  for (const id of ['sea1-0', 'sea0-9', 'sea1-4', 'sea0-10']) await app.pressByKeys(id);
  expect(await app.status()).toBe('Player 2 sank the Destroyer at C3. Player 2 won in 2 shots.');
});

test('a fleet that cannot be placed is refused with the limit', async () => {
  const app = await openApp('battleship');
  await app.button('New game');
  await app.page.getByLabel('Lengths of the ships').fill('8 8 8 8, 8, 8, 8');
  await app.button('Start');
  expect(await app.page.getByRole('alert').innerText()).toContain('takes at most 50');
  await app.shoot('battleship-options');
});
