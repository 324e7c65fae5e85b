import { transformPoint } from '@tortile/core';
import { newSession, openSave, play, stillFrame, toSave } from '@tortile/engine';
import { jigsaw } from '@tortile/jigsaw';
import { createCanvas } from 'canvas';
import { describe, expect, test } from 'vitest';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const dealt = (options = {}) => newSession(jigsaw, { pieces: 12, ...options }, 'browser');
const plainPhoto = createCanvas(30, 20).toDataURL();
type Session = ReturnType<typeof dealt>;

const reopened = async (app: App) => openSave(jigsaw, await app.saved());

/** The first piece goes to the board and the rest go to it. In reading order, each then has a neighbour. */
function moveHome({ state }: Session, piece: number) {
  const { x, y } = state.clusters[piece]!;
  const home = piece === 0 ? { x: 0, y: 0 } : state.clusters[state.firsts[0]]!;
  return { dx: home.x - x, dy: home.y - y };
}

/** Takes points of the table to the screen, for a game that has just been opened. */
async function screenOf(app: App, session: Session) {
  const size = (await app.page.locator('[data-board]').boundingBox())!;
  const world = jigsaw.view(session.state, stillFrame(session, size)).root.children[0];
  return (x: number, y: number) => transformPoint((world.type === 'group' && world.transform) as never, { x, y });
}

async function dragHome(app: App, session: Session, pieces: number[]) {
  const onScreen = await screenOf(app, session);
  const { width, height, rows, cols } = session.setup.cut;
  for (const piece of pieces) {
    const [x, y] = [(((piece % cols) + 0.5) * width) / cols, ((Math.floor(piece / cols) + 0.5) * height) / rows];
    const from = session.state.clusters[piece]!;
    await app.drag(onScreen(from.x + x, from.y + y), onScreen(x, y));
  }
}

/** Steps through the pieces as a player would, with a copy of the game to tell which one the cursor is on. */
async function carryHome(app: App, opened: Session, pieces: number[]) {
  let session = opened;
  const frame = { ...stillFrame(session, (await app.page.locator('[data-board]').boundingBox())!) };
  const keys: string[] = [];
  const press = (key: string, shift = false) => {
    const intent = jigsaw.control(session.state, { type: 'key', key, code: '', shift, repeat: false }, frame)!;
    const result = intent.action && play(session, intent.action);
    if (result?.ok) session = result.state;
    frame.ui = intent.ui!;
    keys.push(shift ? `Shift+${key}` : key);
  };
  press('0');
  press('ArrowRight');
  for (const piece of pieces) {
    while (frame.ui.cursor !== piece) press('.');
    const { dx, dy } = moveHome(session, piece);
    press('Enter');
    for (const [distance, key] of [
      [dx, dx > 0 ? 'ArrowRight' : 'ArrowLeft'],
      [dy, dy > 0 ? 'ArrowDown' : 'ArrowUp'],
    ] as const) {
      const steps = Math.round(Math.abs(distance) / 23);
      for (let step = steps; step > 0; step -= step >= 4 ? 4 : 1) press(key, step >= 4);
    }
    press('Enter');
  }
  await app.keys(...keys);
}

const renderers = runsSweeps ? (['canvas', 'svg'] as const) : (['canvas'] as const);

describe.each(renderers)('on %s, a puzzle is solved across a reload', (renderer) => {
  test.each([
    ['mouse', 'laptop', dragHome],
    ['touch', 'phone', dragHome],
    ['keyboard', 'laptop', carryHome],
  ] as const)('by %s', async (by, device, bringHome) => {
    // A built-in picture is far slower to draw, so only one case has it.
    const photo = renderer === 'canvas' && by === 'touch' ? undefined : plainPhoto;
    const game = dealt({ aspect: device === 'phone' ? 0.65 : 2, photo });
    const app = await openApp('jigsaw', { renderer, device, start: toSave(game) });
    await bringHome(app, game, [0, 1, 2, 3, 4, 5]);
    const halfWay = await reopened(app);
    expect(halfWay.state.count).toBe(7);
    await app.reload();
    expect((await reopened(app)).state).toEqual(halfWay.state);
    if (!photo) await app.shoot('half');
    await bringHome(app, halfWay, [6, 7, 8, 9, 10, 11]);
    expect(await app.ending()).toBe('won');
    if (!photo) await app.shoot('finished');
  });
});

/** A JPEG of 600×400, red on the left and blue on the right, whose EXIF says to turn it a quarter to the right. */
function sidewaysPhoto() {
  const canvas = createCanvas(600, 400);
  const context = canvas.getContext('2d');
  for (const [i, fillStyle] of ['red', 'blue'].entries())
    Object.assign(context, { fillStyle }).fillRect(300 * i, 0, 300, 400);
  const jpeg = canvas.toBuffer('image/jpeg');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

async function give(app: App, how: 'drop' | 'paste', bytes: Uint8Array) {
  await app.page.evaluate(
    ([how, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'holiday.jpg'));
      dispatchEvent(
        how === 'drop' ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }),
      );
    },
    [how, [...bytes]] as const,
  );
}

test('a photo is turned upright and saved, and a damaged one changes nothing', async () => {
  const app = await openApp('jigsaw');
  await app.shoot('first');
  await app.button('New game');
  await app.upload('holiday.jpg', sidewaysPhoto(), () => app.button('Use a photo'));
  await expect.poll(() => app.page.getByRole('radio', { name: 'Your photo' }).isChecked()).toBe(true);
  await app.shoot('form');
  expect(await app.violations()).toEqual([]);
  await app.button('Start');
  const { setup } = await reopened(app);
  expect(setup.cut).toMatchObject({ rows: 6, cols: 4 });

  for (const [how, bytes, message] of [
    ['drop', sidewaysPhoto().subarray(0, -99), 'holiday.jpg: this photo is cut off'],
    ['paste', Buffer.from('Not a photo'), 'holiday.jpg: this is damaged'],
  ] as const) {
    await give(app, how, bytes);
    await expect
      .poll(() => app.page.getByRole('alert').allInnerTexts())
      .toContainEqual(expect.stringContaining(message));
  }
  await app.reload();
  expect((await reopened(app)).setup).toEqual(setup);
  await give(app, 'paste', sidewaysPhoto());
  await expect.poll(() => app.page.getByRole('radio', { name: 'Your photo' }).isChecked()).toBe(true);
});

test('the buttons filter, hint and gather, and a pinch’s view outlives a reload', async () => {
  const app = await openApp('jigsaw', {
    device: 'phone',
    start: toSave(dealt({ pieces: 54, style: 'clover', rotation: true, aspect: 0.65 })),
  });
  const picture = async () => (await app.download(() => app.menu('Export as SVG'))).bytes.toString();
  for (const name of ['Edges', 'Picture', 'Hint']) await app.button(name);
  expect(await app.status()).toContain('The ringed piece fits');
  await app.shoot('tools');
  await app.button('Gather');
  const fingers = (gap: number) => [-gap, gap].map((dx) => ({ x: 195 + dx, y: 400 }));
  await app.touch('touchStart', fingers(20));
  await app.touch('touchMove', fingers(80));
  await app.touch('touchEnd', []);
  await app.keys('0');
  const whole = await picture();
  await app.touch('touchStart', fingers(20));
  await app.touch('touchMove', fingers(80));
  await app.touch('touchEnd', []);
  await app.menu('Change the table');
  await app.page.getByRole('radio', { name: 'Green felt' }).check();
  await app.page.getByLabel('Ghost').click();
  await app.keys('Escape');
  const pinched = await picture();
  expect([pinched === whole, pinched.includes('#2f5d4a'), whole.includes('#2f5d4a')]).toEqual([false, true, false]);
  await app.reload();
  expect((await picture()) === pinched).toBe(true);
  expect((await app.saved()).actions).toMatchObject([{ type: 'arrange' }]);
  expect(await app.violations()).toEqual([]);
});

test('a large puzzle offers Canvas before SVG can freeze the page', async () => {
  const app = await openApp('jigsaw', { renderer: 'svg', start: toSave(dealt({ pieces: 540, photo: plainPhoto })) });
  expect(await app.page.getByRole('alert').allInnerTexts()).toContainEqual(expect.stringContaining('SVG is slow'));
  expect(await app.page.locator('[data-board]').count()).toBe(0);
  await app.button('Use Canvas');
  await expect.poll(() => app.page.locator('[data-board] canvas').count()).toBe(1);
});
