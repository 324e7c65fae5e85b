import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from './app.ts';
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
    await page.mouse.click(x + width / 2, y + height / 2);
    await frame.locator(`[data-control=${id}]:not([aria-label*=empty])`).waitFor({ state: 'attached' });
    await frame.locator('[data-page]:not([data-busy])').waitFor();
  };
  return { frame, press };
}

test.each(['has', 'has no'])('Share’s iframe plays in a course’s page, where it %s storage', async (storage) => {
  const app = await openApp('tic-tac-toe', { start: withMoves(0, 3, 1) });
  const { page } = app;
  await app.menu('Share a link');
  await page.getByLabel('Embedded in a site').check();
  await app.shoot('share-frame');
  const html = await page.getByLabel('HTML to paste').inputValue();
  const course = await serveCourse(html, storage === 'has' ? '127.0.0.1' : 'localhost');
  if (storage === 'has no') await page.addInitScript(blockStorageInFrames);

  let { frame, press } = await showCourse(page, course);
  await press('cell-4');
  expect(await frame.locator('header, [role=alert], [data-notice]').count()).toBe(0);
  const overflows = (box: Element) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  for (const part of ['html', 'main']) expect(await frame.locator(part).evaluate(overflows), part).toBe(false);
  await app.shoot('embedded');
  const from = { source: 'tortile', version: 1, activity: 'tic-tac-toe' };
  expect(await page.evaluate('heard')).toContainEqual(
    expect.objectContaining({ ...from, type: 'progress', stage: 'playing', moves: 4 }),
  );

  // A pupil who comes back goes on where they were.
  if (storage === 'has') ({ frame, press } = await showCourse(page, course));
  await press('cell-2');
  await expect
    .poll(() => page.evaluate('heard'))
    .toContainEqual(expect.objectContaining({ ...from, type: 'result', message: expect.stringMatching(/wins/) }));
  expect(await frame.locator('[data-status]').getAttribute('data-ending')).not.toBeNull();
});
