import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const walkthrough = readFileSync(new URL('../../../examples/adventure-walkthrough.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const story = (app: App) => app.page.getByRole('log').innerText();

async function type(app: App, lines: string[]) {
  for (const line of lines) {
    await app.page.keyboard.insertText(line);
    await app.page.keyboard.press('Enter');
  }
  await app.settle();
}

test('the walkthrough wins by keyboard, across a reload', async () => {
  const app = await openApp('adventure');
  await app.shoot('adventure-start');
  await type(app, walkthrough.slice(0, 19));
  await app.reload();
  expect(await app.status()).toBe('Rock Pool. Score 45 of 100.');
  await app.shoot('adventure');
  await type(app, walkthrough.slice(19));
  expect([await app.ending(), await story(app)]).toEqual(['won', expect.stringContaining('100 out of 100')]);
  await app.shoot('adventure-end');
});

test('the map and the words play by touch, and typed markup stays text', async () => {
  const app = await openApp('adventure', { device: 'phone' });
  await app.press('east');
  for (const word of ['take', 'boathook']) await app.button(word);
  await app.press('go to quay');
  expect(await story(app)).toContain('You take the boathook.');
  expect((await app.controls()).map(({ label }) => label)).toContain('Go to Boathouse');
  await app.page.getByLabel('What do you do?').tap();
  await type(app, ['<img src=x> frob']);
  expect(await story(app)).toContain('<img src=x> frob\n\nI don\'t know the word "img".');
  expect(await app.violations()).toEqual([]);
});

test('on a phone the map can be dragged, and the story keeps its room when the keyboard opens', async () => {
  const app = await openApp('adventure', { device: 'phone' });
  for (let step = 0; step < 3; step++) await app.button('north');
  const heightOfLane = async () => (await app.controls()).find(({ label }) => label === 'Go to Steep Lane').y;
  const before = await heightOfLane();
  await app.drag({ x: 40, y: 90 }, { x: 40, y: 30 });
  await expect.poll(heightOfLane).toBeCloseTo(before - 60, 0);
  // Chromium takes a tap this soon after a swipe as only stopping it.
  await app.page.getByLabel('What do you do?').focus();
  await app.resize({ width: 390, height: 420 });
  await type(app, ['what should I do next?']);
  expect(await story(app)).toContain('Hint 1 of 3');
  expect((await app.page.getByRole('log').boundingBox()).height).toBeGreaterThan(240);
  await type(app, ['show me the map']);
  expect(await app.page.locator('[data-board]').isVisible()).toBe(true);
});
