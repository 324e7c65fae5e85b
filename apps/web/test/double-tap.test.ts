// The second half of a double tap plays no move, in any game. A second tap that comes later does.
import { mastermind } from '@tortile/codebreaker';
import { newSession, startSession, toSave } from '@tortile/engine';
import { minesweeper } from '@tortile/minesweeper';
import { timeline } from '@tortile/timeline';
import { boggle, scrabble } from '@tortile/words';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const cards = [1215, 1969, 1980, 1990, 2000, 2010].map((year) => ({ event: `An event of ${year}`, year }));
const across = (row: number) => [{ row, col: 0, upright: false }];
const twoFleets = (readies: number) => ({
  format: 'tortile-save',
  version: 1,
  activity: 'battleship',
  setup: { opponent: 'person', rows: 4, cols: 4, fleet: [2], layouts: [across(0), across(1)] },
  actions: Array(readies).fill({ type: 'ready' }),
});

async function centreOf(app: App, name: string) {
  const { x, y, width, height } = (await app.page.getByRole('button', { name, exact: true }).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger never lands twice on the very same spot. */
async function doubleTap(app: App, { x, y }: { x: number; y: number }, gap = 350) {
  const tap = (slip: number) => app.tap({ x: x + slip, y });
  await tap(0);
  await app.settle();
  const afterOne = await shownBy(app);
  await app.quickly(gap);
  await tap(4);
  await app.settle();
  return { afterOne, afterTwo: await shownBy(app) };
}

const shownBy = async (app: App) => [await app.moves(), await app.status(), (await app.controls()).map(({ id }) => id)];

test.each([
  ['a Timeline gap', toSave(startSession(timeline, { mode: 'solo', name: '', players: 1, cards })), 'gap:1'],
  ['a shot between two people', twoFleets(3), 'sea1-15'],
  ['the cover of a fleet', twoFleets(0), 'uncover'],
  ['Reveal', toSave(newSession(scrabble, {}, 'a')), 'reveal'],
  ['a clue for the computer', toSave(newSession(mastermind, { breaker: 'computer' }, 'a')), 'submit'],
])('a double tap or a double Enter on %s acts once', async (_, start, id) => {
  const app = await openApp(start.activity, { start, device: 'phone' });
  if (id === 'submit') await app.press(id);
  const before = await shownBy(app);
  const { afterOne, afterTwo } = await doubleTap(app, await app.locate(id));
  expect(afterOne).not.toEqual(before);
  expect(afterTwo).toEqual(afterOne);

  await (id === 'uncover' ? app.reload() : app.button('Undo'));
  await app.pressByKeys(id);
  const afterEnter = await shownBy(app);
  await app.quickly(120);
  await app.keys('Enter');
  expect(await shownBy(app)).toEqual(afterEnter);
  await app.keys('Enter');
  expect(await shownBy(app)).not.toEqual(afterEnter);
});

test('a double tap on Finish keeps the results, and one on New game keeps its form open', async () => {
  const setup = { board: ['cats', 'oren', 'dilp', 'qitm'], seconds: 180, common: ['cat'], rare: [] };
  const app = await openApp('boggle', { start: toSave(startSession(boggle, setup)), device: 'phone' });
  await app.button('Start');
  const finish = await centreOf(app, 'Finish');
  const { afterOne, afterTwo } = await doubleTap(app, finish);
  expect([await app.ending(), afterTwo]).toEqual([expect.any(String), afterOne]);
  expect(await app.page.getByRole('group', { name: 'Replay' }).count()).toBe(0);

  const newGame = await centreOf(app, 'New game');
  await doubleTap(app, newGame);
  expect(await app.page.getByRole('dialog').count()).toBe(1);
  await app.page.touchscreen.tap(newGame.x, newGame.y);
  await expect.poll(() => app.page.getByRole('dialog').count()).toBe(0);
});

test.each([
  ['minesweeper', 'flagging'],
  ['jigsaw', 'collect'],
])('a double tap throws a switch on the board of %s once', async (id, name) => {
  const app = await openApp(id, { device: 'phone' });
  const { x, y } = await app.locate(name);
  await app.press(name);
  const afterOne = await app.picture();
  await app.quickly();
  await app.tap({ x: x + 3, y });
  expect((await app.picture()) === afterOne).toBe(true);
  await app.press(name);
  expect((await app.picture()) === afterOne).toBe(false);
});

test('the jigsaw’s tray takes every quick tap', async () => {
  const app = await openApp('jigsaw', { device: 'phone' });
  await app.press('add-tray');
  const tab = await app.locate('tray-0');
  for (let taps = 0; taps < 3; taps++) {
    await app.page.touchscreen.tap(40, tab.y + 60);
    await app.quickly(250);
  }
  expect(await app.moves()).toBe(4);
});

test('a double click removes one card of a deck', async () => {
  const app = await openApp('timeline-deck');
  const count = () => app.page.getByRole('button', { name: /^Remove card/ }).count();
  const before = await count();
  const { x, y } = await centreOf(app, 'Remove card 1');
  await app.page.mouse.click(x, y);
  await app.quickly();
  await app.page.mouse.click(x, y);
  expect(await count()).toBe(before - 1);
});

test('fast play is not held up: the next cell, a flag and a chord, and Undo', async () => {
  const setup = { rows: 3, cols: 5, mines: 2, mode: 'classic', order: [11, 13, 0] };
  const app = await openApp('minesweeper', { start: toSave(startSession(minesweeper, setup)), device: 'phone' });
  await app.press('cell-0');
  await app.press('flagging');
  const [left, right] = [await app.locate('cell-11'), await app.locate('cell-12')];
  const edge = (left.x + right.x) / 2;
  for (const x of [edge - 8, edge + 8, edge + 9]) {
    await app.page.touchscreen.tap(x, left.y);
    await app.quickly(120);
  }
  // Two flags, of which the second is not taken off again.
  expect(await app.moves()).toBe(3);
  await app.button('Undo');
  await app.quickly(120);
  await app.button('Undo');
  expect(await app.moves()).toBe(1);
});

test('Falling Blocks takes every tap and every drop', async () => {
  // With the clock stopped, no tap is a rest however slow the machine is.
  const prepare = (page) => page.addInitScript(() => (performance.now = () => 0));
  const app = await openApp('tetris', { device: 'phone', prepare });
  await app.keys('Enter');
  const { x, y } = await app.locate({ x: 200, y: 300 });
  for (const press of [() => app.page.touchscreen.tap(x, y), () => app.page.keyboard.press('Space')]) {
    await press();
    await app.quickly(120);
    await press();
  }
  const played = (await app.saved()).actions.map(({ type }) => type).filter((type) => type !== 'wait');
  expect(played).toEqual(['start', 'turnRight', 'turnRight', 'drop', 'drop']);
});
