import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { packLink } from '@tortile/engine';
import { expect, inject, onTestFinished, test } from 'vitest';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import { fixtureOf, pageIds } from './fixtures.ts';
import { withMoves } from './library.ts';

/** As a browser does that blocks storage in frames from other sites. */
function blockStorageInFrames() {
  const refuse = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  if (window !== top) Object.defineProperties(window, { localStorage: { get: refuse }, indexedDB: { get: refuse } });
}

/** Serves a page that holds some HTML and listens to its frames. Under the name "localhost" it is another site. */
async function serveCourse(html: string, name: '127.0.0.1' | 'localhost') {
  const head = `<!doctype html><link rel="icon" href="data:,"><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(head + html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://${name}:${(server.address() as AddressInfo).port}/`;
}

async function showCourse(page: Page, course: string) {
  await page.goto(course);
  const frame = page.frameLocator('iframe');
  await frame.locator('[data-page]:not([data-busy])').waitFor();
  const press = async (id: string) => {
    const { x, y, width, height } = (await frame.locator(`[data-control=${id}]`).boundingBox())!;
    // The browser sends the mouse to a frame from another site only once that has been painted.
    const isPointedAt = async () => {
      await page.mouse.move(x + width / 2, y + height / 2);
      return frame.locator('[data-board]:hover').count();
    };
    await expect.poll(isPointedAt).toBe(1);
    await page.mouse.click(x + width / 2, y + height / 2);
    await frame.locator(`[data-control=${id}]:not([aria-label*=empty])`).waitFor({ state: 'attached' });
    await frame.locator('[data-page]:not([data-busy])').waitFor();
  };
  return { frame, press };
}

test.each(['has', 'has no'])('Share’s iframe plays in a course’s page, where it %s storage', async (storage) => {
  const app = await openApp('tic-tac-toe', { start: withMoves(0, 3, 1), isAlone: storage === 'has no' });
  const { page } = app;
  await app.menu('Share a link');
  await page.getByLabel('Embedded in a site').check();
  await app.shoot('share-frame');
  const html = await page.getByLabel('HTML to paste').inputValue();
  const course = await serveCourse(html, storage === 'has' ? '127.0.0.1' : 'localhost');
  if (storage === 'has no') await page.addInitScript(blockStorageInFrames);

  let { frame, press } = await showCourse(page, course);
  await press('cell-4');
  expect(await frame.locator('header, [role=alert], [data-notice]').allInnerTexts()).toEqual(
    storage === 'has' ? [] : [expect.stringMatching(/^Not saved here/)],
  );
  const overflows = (box: Element) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  for (const part of ['html', 'main']) expect(await frame.locator(part).evaluate(overflows), part).toBe(false);
  await app.shoot('embedded');
  const from = { source: 'tortile', version: 1, activity: 'tic-tac-toe' };
  await expect
    .poll(() => page.evaluate('heard'))
    .toContainEqual(expect.objectContaining({ ...from, type: 'progress', stage: 'playing', moves: 4 }));

  // A pupil who comes back goes on where they were.
  ({ frame, press } = await showCourse(page, course));
  await press('cell-2');
  await expect
    .poll(() => page.evaluate('heard'))
    .toContainEqual(expect.objectContaining({ ...from, type: 'result', message: expect.stringMatching(/wins/) }));
  expect(await frame.locator('[data-status]').getAttribute('data-ending')).not.toBeNull();
});

const sandboxed = (address: string) =>
  `<input autofocus><div style="height: 2000px"></div>
  <iframe src="${inject('site')}?embed#/${address}" width="700" height="600" sandbox="allow-scripts allow-same-origin"></iframe>`;

test.runIf(runsSweeps)(
  'no page takes the keys from the page around it, or scrolls it',
  async () => {
    const { page } = await openApp('');
    await page.goto(await serveCourse(sandboxed(''), '127.0.0.1'));
    await page.locator('input').focus();
    for (const id of pageIds) {
      const stored = fixtureOf(id);
      const address = `${inject('site')}?embed#/${id}${stored ? `/${packLink(stored)}` : ''}`;
      await page.locator('iframe').evaluate((frame, src) => Object.assign(frame, { src }), address);
      await page.frameLocator('iframe').locator(`[data-page=${id}]:not([data-busy])`).waitFor({ timeout: 90_000 });
      expect(await page.evaluate(() => [document.activeElement!.localName, scrollY]), id).toEqual(['input', 0]);
    }
  },
  400_000,
);

test('forms work in a sandbox that does not allow them: by a button, and by Enter with and without one', async () => {
  const { page } = await openApp('');
  await page.goto(await serveCourse(sandboxed('adventure'), '127.0.0.1'));
  const frame = page.frameLocator('iframe');
  const moves = () => frame.locator('[data-status]').getAttribute('data-moves');
  await frame.getByLabel('What do you do?').fill('look');
  await page.keyboard.press('Enter');
  await expect.poll(moves).toBe('1');
  await frame.getByRole('button', { name: 'Enter' }).evaluate((button) => button.remove());
  await frame.getByLabel('What do you do?').fill('look');
  await page.keyboard.press('Enter');
  await expect.poll(moves).toBe('2');
  for (const name of ['New game', 'Start']) await frame.getByRole('button', { name }).click();
  await expect.poll(moves).toBe('0');
});

test('a frame with no storage of any kind says so at the first edit, asks before it is left, and gives a link', async () => {
  const app = await openApp('', { isAlone: true });
  const { page } = app;
  await page.addInitScript(blockStorageInFrames);
  await page.addInitScript(() => window !== top && Object.defineProperty(window, 'sessionStorage', { value: null }));
  await page.goto(await serveCourse(sandboxed('grapher'), 'localhost'));
  const frame = page.frameLocator('iframe');
  await frame.getByLabel('f(x) =').fill('x**3');
  await frame.getByRole('button', { name: 'Keep it' }).click();
  const link = await frame.getByRole('link', { name: 'Go on in a new tab' }).getAttribute('href');
  const inFrame = frame.locator('body');
  expect(await inFrame.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);
  expect(await inFrame.evaluate(() => JSON.stringify(history.state))).toContain('x**3');
  page.on('dialog', (dialog) => void dialog.accept());
  await app.goTo(link!);
  expect(await page.getByLabel('f(x) =').inputValue()).toBe('x**3');
});
