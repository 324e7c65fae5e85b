// What a reload, a dialog and "Play again" keep, and which results are records.
import { dotsAndBoxes } from '@tortile/dots-and-boxes';
import { newSession, startSession, toSave } from '@tortile/engine';
import { minesweeper } from '@tortile/minesweeper';
import { ticTacToe } from '@tortile/tic-tac-toe';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { fixtureOf } from './fixtures.ts';

const isPaused = (app: App) => app.page.getByRole('button', { name: /^(Resume|Start)$/ }).isVisible();
const isOn = (app: App, name: string) =>
  app.page.getByRole('button', { name, exact: true }).getAttribute('aria-pressed');

test.each(['jigsaw', 'minesweeper', 'tetris', 'boggle'])(
  'the clock of %s stops behind Help, and a pause holds against every button and a reload',
  async (id) => {
    const app = await openApp(id, { start: fixtureOf(id) });
    const isRealTime = await isPaused(app);
    if (isRealTime) await app.keys('Enter');
    await app.button('Help');
    expect(await isPaused(app)).toBe(true);
    await app.keys('Escape');
    await expect.poll(() => isPaused(app)).toBe(isRealTime);

    if (!isRealTime) await app.keys('p');
    await expect.poll(() => isPaused(app)).toBe(true);
    const { actions, time } = await app.saved();
    const buttons = app.page.locator('main button:enabled').filter({ hasNotText: /Resume|Start|Undo|Redo/ });
    await buttons.evaluateAll((all: HTMLElement[]) => all.forEach((button) => button.click()));
    await app.reload();
    expect(await isPaused(app)).toBe(true);
    const after = await app.saved();
    expect([after.actions, after.time]).toEqual([actions, time]);
  },
);

test('a reload keeps Flag mode and the zoom', async () => {
  const game = newSession(minesweeper, { level: 'expert', mode: 'no-guess' }, 'a');
  const app = await openApp('minesweeper', { start: toSave(game), device: 'phone' });
  await app.press(`cell-${game.setup.start}`);
  await app.press('zoom-in');
  await app.drag({ x: 200, y: 300 }, { x: 150, y: 260 });
  await app.press('flagging');
  const before = await app.controls();
  await app.reload();
  expect(await app.controls()).toEqual(before);
  const middle = before.filter(({ label, x, y }) => /covered/.test(label) && x > 60 && x < 330 && y > 250 && y < 600);
  await app.press(middle[0].id);
  expect((await app.saved()).actions.at(-1).type).toBe('flag');
});

test('Play again keeps Chains on, and the size and opponent of a linked game', async () => {
  const setup = { opponent: 'person', first: 'player', rows: 2, cols: 2 };
  const actions = [...Array(11).keys()].map((line) => ({ line }));
  const app = await openApp('dots-and-boxes', { start: { ...toSave(newSession(dotsAndBoxes, setup, '')), actions } });
  await app.button('Chains');
  await app.press('line-11');
  await app.button('Play again');
  await app.reload();
  expect([await isOn(app, 'Chains'), (await app.saved()).setup]).toEqual(['true', setup]);
});

test('a half-played link sets no record, even after a reload, and nor does a second try at its board', async () => {
  const board = toSave(startSession(minesweeper, { rows: 3, cols: 5, mines: 2, mode: 'classic', order: [11, 13, 0] }));
  const app = await openApp('minesweeper', { start: { ...board, actions: [{ type: 'open', cell: 0, time: 0 }] } });
  await app.reload();
  for (const cell of [10, 12, 14]) await app.press(`cell-${cell}`);
  expect(await app.status()).toMatch(/You cleared the board in [\d:.]+ 3BV/);
  await app.upload('again.json', JSON.stringify(board), () => app.menu('Open a file'));
  await expect.poll(() => app.moves()).toBe(0);
  for (const cell of [0, 10, 12, 14]) await app.press(`cell-${cell}`);
  expect(await app.status()).toMatch(/You cleared the board in [\d:.]+ 3BV/);
});

test('undoing a Shuffle before any shot costs no record, but undoing a shot does', async () => {
  const app = await openApp('battleship');
  await app.press('shuffle');
  await app.button('Undo');
  await app.press('ready');
  await app.button('Undo');
  expect(await app.saved()).not.toHaveProperty('helped');
  await app.press('ready');
  await app.press('sea1-0');
  await app.button('Undo');
  expect(await app.saved()).toHaveProperty('helped');
});

test('Ctrl+Z and letter keys work on a Russian layout', async () => {
  const start = { ...toSave(newSession(ticTacToe, { opponent: 'person' }, '')), actions: [{ cell: 4 }] };
  const app = await openApp('tic-tac-toe', { start });
  const press = (init: KeyboardEventInit) =>
    app.page.locator('[data-board]').dispatchEvent('keydown', { bubbles: true, cancelable: true, ...init });
  await press({ key: 'я', code: 'KeyZ', ctrlKey: true });
  expect(await app.moves()).toBe(0);
  await press({ key: 'н', code: 'KeyY', ctrlKey: true });
  await press({ key: 'м', code: 'KeyV' });
  expect([await app.moves(), await isOn(app, 'Outcomes')]).toEqual([1, 'true']);
});

test('Falling Blocks follows rebound keys: Control as a key of its own, and P no longer Pause', async () => {
  const app = await openApp('tetris');
  await app.menu('Keys and repeat');
  for (const [role, key] of [
    [/^Pause/, 'o'],
    [/^Hold/, 'Control'],
  ] as const) {
    await app.page.getByRole('dialog').getByRole('button', { name: role }).click();
    await app.keys(key);
  }
  await app.button('Close');
  await app.keys('Enter', 'Control+ArrowLeft', 'p');
  expect(await isPaused(app)).toBe(false);
  await app.keys('o', 'p');
  expect(await isPaused(app)).toBe(true);
  expect((await app.saved()).actions.map(({ type }) => type)).toEqual(expect.arrayContaining(['hold', 'left']));
  await app.keys('r');
  expect(await isPaused(app)).toBe(false);
  expect((await app.saved()).actions.map(({ type }) => type)).not.toContain('hold');
});
