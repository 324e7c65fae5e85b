import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const save = (setup, actions = []) =>
  ({ format: 'tortile-save', version: 1, activity: 'tetris', setup: { seed: 'test', ...setup }, actions }) as const;
const movesOf = async (app: App) => (await app.saved()).actions.filter((action) => action.type !== 'wait');

test('a Marathon by keyboard to its end, which sets a record, replays and restarts', async () => {
  const app = await openApp('tetris');
  await app.shoot('tetris-start');
  await app.keys('Space', 'c', 'ArrowUp', 'z', 'ArrowLeft', 'ArrowDown');
  for (let piece = 0; piece < 30 && !(await app.ending()); piece++) await app.page.keyboard.press('Space');
  expect(await app.status()).toMatch(/^Game over: \d+ points.*New best/);
  expect(await app.page.evaluate(() => scrollY)).toBe(0);
  await app.shoot('tetris-over');
  await app.button('Replay');
  await expect.poll(() => app.ending()).toBe('finished');
  await app.keys('r');
  expect(await app.status()).toBe('Clear 150 lines as the pieces speed up.');
});

test('a classic game by touch to its end', async () => {
  const start = save({ mode: 'classic', rows: 30, cols: 4, pieces: ['##/##/##/##/##'] });
  // With the clock stopped, a stroke is a flick however slow the machine is.
  const prepare = (page) => page.addInitScript(() => (performance.now = () => 0));
  const app = await openApp('tetris', { device: 'phone', renderer: 'svg', start, prepare });
  const flick = () => app.drag({ x: 200, y: 150 }, { x: 200, y: 450 });
  await app.press('start');
  for (const x of [120, 280]) {
    await app.drag({ x: 200, y: 300 }, { x, y: 300 });
    await flick();
  }
  await expect.poll(() => app.status()).toContain('5 lines');
  await app.press({ x: 200, y: 300 });
  for (let piece = 0; piece < 40 && !(await app.ending()); piece++) await flick();
  expect(await app.status()).toContain('Game over: 25 points and 5 lines');
  expect((await movesOf(app)).map((action) => action.type)).toEqual(
    expect.arrayContaining(['left', 'right', 'turnLeft', 'drop']),
  );
});

test('a rebound key repeats as set, comes up when the window loses focus, and a hidden tab pauses', async () => {
  const app = await openApp('tetris');
  await app.menu('Keys and repeat');
  await app.page.getByLabel('Repeat every').fill('20');
  await app.page.getByRole('button', { name: 'Move left' }).click();
  await app.keys('a');
  await app.shoot('tetris-keys');
  await app.reload();
  await app.keys('Enter');
  await app.page.keyboard.down('a');
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await movesOf(app)).slice(1)).toMatchObject([
    { type: 'left', repeat: { interval: 20 } },
    { type: 'release' },
  ]);
  await app.button('Resume');
  await app.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => app.page.getByRole('heading', { name: 'Paused' }).count()).toBe(1);
});

test('the editor refuses an empty piece, and the computer plays with an edited one, silently until asked', async () => {
  const countNotes = () => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.notes = 'played';
      start.call(this, when);
    };
  };
  const app = await openApp('tetris', { prepare: (page) => page.addInitScript(countNotes) });
  const notes = () => app.page.locator('html').getAttribute('data-notes');
  await app.button('New game');
  for (const words of ['Classic', 'Watch the computer play', 'Edit the pieces'])
    await app.page.locator('dialog').getByText(words, { exact: true }).click();
  await app.button('Add');
  await app.button('Row 1, column 1');
  await app.button('Start');
  expect(await app.page.getByRole('alert').innerText()).toMatch(/piece 8 cannot be played\. It is empty/i);
  await app.button('Row 2, column 2');
  expect(await app.page.getByText('cannot be played').count()).toBe(0);
  await app.shoot('tetris-editor');
  await app.button('Start');
  await app.page.keyboard.press('p');
  await expect.poll(() => app.status()).toContain('places to land');
  expect(await notes()).toBeNull();
  await app.page.getByRole('button', { name: 'Music' }).click();
  await expect.poll(notes).toBe('played');
});

test('an outside click keeps the edited pieces, and R, even while paused, keeps the old game and its options', async () => {
  const app = await openApp('tetris');
  const choose = (words) => app.page.locator('dialog').getByText(words, { exact: true }).click();
  await app.button('New game');
  for (const words of ['Classic', 'Edit the pieces']) await choose(words);
  await app.button('Add');
  await app.page.mouse.click(5, 400);
  expect(await app.page.getByRole('button', { name: 'Piece 8' }).count()).toBe(1);
  await choose('Endless');
  await app.page.getByLabel('Starting level').fill('3');
  await app.button('Start');
  await app.keys('Enter', 'Space', 'p');
  const old = await app.saved();
  await app.keys('r');
  await app.page.keyboard.press('p');
  const { setup } = await app.saved();
  expect([setup.endless, setup.startLevel, setup.seed === old.setup.seed]).toEqual([true, 3, false]);
  await app.button('Library');
  await app.page.locator('[data-entry-key] a:not([aria-current])').click();
  await app.settle();
  expect(await app.saved()).toMatchObject({ setup: old.setup, actions: old.actions });
});

test('arrows work while a bound Control is down, and P does nothing once Pause is rebound', async () => {
  const app = await openApp('tetris');
  await app.menu('Keys and repeat');
  for (const [role, key] of [
    ['Hold', 'Control'],
    ['Pause', 'q'],
  ]) {
    await app.page.locator('dialog').getByRole('button', { name: role }).click();
    await app.keys(key);
  }
  await app.button('Close');
  const covers = () => app.page.getByRole('heading', { name: 'Paused' }).count();
  await app.keys('Enter', 'Control+ArrowLeft', 'p');
  expect(await covers()).toBe(0);
  await app.keys('q', 'p');
  expect(await covers()).toBe(1);
  expect((await movesOf(app)).map(({ type }) => type)).toEqual(['start', 'hold', 'left', 'release']);
});

test('a thumb that rests turns nothing, and then drags', async () => {
  const app = await openApp('tetris', { device: 'phone' });
  await app.press('start');
  await app.restFinger({ x: 250, y: 400 }, 600);
  await app.touch('touchMove', [{ x: 180, y: 400 }]);
  await app.touch('touchEnd', []);
  expect((await movesOf(app)).map(({ type }) => type)).toEqual(['start', 'left']);
});
