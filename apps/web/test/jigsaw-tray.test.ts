import { centreOf, transformPoint } from '@tortile/core';
import { newSession, openSave, stillFrame, toSave } from '@tortile/engine';
import { jigsaw } from '@tortile/jigsaw';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { screens } from './profiles.ts';

/** JIGSAW_PIECES=300 plays a long game, in about a minute. */
const count = Number(process.env.JIGSAW_PIECES ?? 24);

const boardOf = async (app: App) => (await app.page.locator('[data-board]').boundingBox())!;

test('a new game on a phone is played from the tray, by touch, to its last piece', { timeout: 400_000 }, async () => {
  const app = await openApp('jigsaw', { device: 'phone' });
  await app.button('New game');
  await app.page.getByRole('radio', { name: 'Balloons at dawn' }).check();
  await app.page.getByRole('radio', { name: `${count}`, exact: true }).check();
  await app.shoot('tray-form');
  await app.button('Start');
  const session = openSave(jigsaw, await app.saved());
  const { cut } = session.setup;
  const { pieces } = session.state.trays[0];
  expect(pieces).toHaveLength(count);

  const board = await boardOf(app);
  const [world] = jigsaw.view(session.state, stillFrame(session, board)).root.children;
  for (const [done, piece] of pieces.entries()) {
    if (done % (count / 2) === 0) await app.shoot(`tray-${done}`);
    const [width, height] = [cut.width / cut.cols, cut.height / cut.rows];
    const middle = centreOf({ x: (piece % cut.cols) * width, y: Math.floor(piece / cut.cols) * height, width, height });
    const { x, y } = transformPoint(world.transform, middle);
    // The two rows take turns.
    const first = { x: board.x + 40, y: board.y + board.height - (done % 2 ? 45 : 125) };
    await app.touch('touchStart', [first]);
    await app.touch('touchMove', [{ ...first, y: first.y - 20 }]);
    // The piece rides above the finger.
    await Promise.all([app.touch('touchMove', [{ x: board.x + x, y: board.y + y + 52 }]), app.touch('touchEnd', [])]);
  }
  await app.settle();
  expect(await app.status()).toContain(`Finished! ${count} pieces`);
  await app.shoot('tray-end');
});

test.each([
  ['laptop', 12],
  ['phone', 17],
] as const)('the bars of a %s take under %i per cent of its height', async (device, share) => {
  const app = await openApp('jigsaw', { device });
  await app.keys('Enter', 'Enter', 'ArrowUp', 'Enter');
  expect(await app.status()).toContain('to go');
  await app.shoot(`keys-${device}`);
  expect((await boardOf(app)).height / screens[device].height).toBeGreaterThan(1 - share / 100);
});

test('pieces are sorted by colour, and put in a named tray that a reload keeps', async () => {
  const app = await openApp('jigsaw', {
    start: toSave(newSession(jigsaw, { pieces: 54, picture: 'harbour' }, 'sort')),
  });
  await app.button('Gather');
  await app.button('Sort');
  await app.button('By colour');
  await expect.poll(() => app.status()).toMatch(/Sorted by colour, in [3-9] piles/);
  await app.button('Picture');
  await app.shoot('sorted');
  await app.button('Sort');
  await app.page.getByLabel('Name of tray 1').fill('<b>Sky</b>');
  await expect.poll(() => app.moves()).toBe(3);
  await app.reload();
  await app.button('Sort');
  expect(await app.violations()).toEqual([]);
  await app.shoot('sort-dialog');
  await app.button('Put all loose pieces in the tray');
  await expect.poll(() => app.status()).toContain('54 pieces put in <b>Sky</b>.');
  await app.reload();
  expect((await app.controls()).map(({ label }) => label)).toContain('<b>Sky</b>, 54 pieces, open');
  await app.button('Table');
  await app.button('Full screen');
  await expect.poll(() => app.page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});
