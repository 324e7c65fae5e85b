import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { App } from '../../apps/web/test/steps.ts';
import { serveFolder } from '../../apps/web/test/site.ts';
import { packLink } from '../../packages/engine/src/index.ts';
import { chromiumOptions } from '../chromium.ts';
import { emptyProject } from './outside.ts';

const host = emptyProject();
cpSync('apps/web/dist', host.path('site'), { recursive: true });
const browser = await chromium.launch(chromiumOptions());
afterAll(() => browser.close());

async function visit(context) {
  const site = await serveFolder(host.path('site'));
  const app = new App(context, await context.newPage(), false);
  onTestFinished(async () => void (await Promise.all([context.close(), site.close()])));
  return { site, app };
}

test('the home page loads at most 60 kB of gzipped script, then 15 kB to paint the day’s picture, and nothing from elsewhere', async () => {
  const { site, app } = await visit(await browser.newContext({ serviceWorkers: 'block' }));
  const responses = [];
  app.page.on('response', (response) => responses.push(response));
  await app.page.goto(site.url, { waitUntil: 'networkidle' });
  expect(await app.page.locator('main canvas').count()).toBeGreaterThanOrEqual(19);
  expect(responses.filter((response) => !response.url().startsWith(site.url))).toEqual([]);
  function scriptBytes() {
    const files = responses.splice(0).map((response) => host.path(`site/${response.url().slice(site.url.length)}`));
    return files
      .filter((file) => file.endsWith('.js'))
      .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  }
  await app.page.locator('[data-daily=jigsaw] img').waitFor();
  const withPicture = scriptBytes();
  // The picture is kept for the day, so this visit loads only the page.
  await app.page.reload({ waitUntil: 'networkidle' });
  const alone = scriptBytes();
  expect(alone).toBeGreaterThan(0);
  expect(alone).toBeLessThanOrEqual(60_000);
  expect(withPicture - alone).toBeLessThanOrEqual(15_000);
  const policy = await app.page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  // Python's sandbox inherits the policy. It needs WebAssembly and its one script, and neither allows `eval`.
  expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[^']+';/);
  expect(policy).not.toMatch(/'unsafe-eval'|script-src.*script-src/);
});

test('it can be installed, an update waits for the game, and it works offline from a sub-folder', async () => {
  const profile = await chromium.launchPersistentContext(host.path('profile'), {
    ...chromiumOptions(),
    reducedMotion: 'reduce',
  });
  const { site, app } = await visit(profile);
  await app.goTo(`${site.url}#/tic-tac-toe`);
  await expect
    .poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
  const devtools = await profile.newCDPSession(app.page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  writeFileSync(host.path('site/handout.html'), '<h1>Week 3</h1>');
  const neighbour = await profile.newPage();
  await neighbour.goto(`${site.url}handout.html`);
  expect(await neighbour.locator('h1').innerText()).toBe('Week 3');
  await neighbour.close();

  // Nobody gets Python unasked. Once it has been used, it is kept.
  const python = readdirSync(host.path('site/python'), { recursive: true })
    .filter((name) => /\.(wasm|zip)$/.test(name))
    .map((name) => `python/${name.replaceAll('\\', '/')}`);
  const sizesOfPython = () =>
    app.page.evaluate(
      (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size)),
      python,
    );
  const cachedOfPython = () =>
    app.page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().filter(({ url }) => /\/python\/|\/on-demand\//.test(url)).length;
    });
  expect(await cachedOfPython()).toBe(0);
  const sizes = await sizesOfPython();
  expect(Math.max(...sizes)).toBeGreaterThan(8_000_000);
  await expect.poll(cachedOfPython, { timeout: 60_000 }).toBe(python.length);

  await app.press('cell-4');
  await app.page.evaluate(() => (globalThis.running = navigator.serviceWorker.controller));
  appendFileSync(host.path('site/sw.js'), '\n// The next release.\n');
  const updated = () =>
    app.page.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting?.state);
  await expect.poll(updated, { timeout: 60_000 }).toBe('installed');
  expect(await app.page.evaluate(() => globalThis.running === navigator.serviceWorker.controller)).toBe(true);

  await site.close();
  await app.reload();
  expect((await app.saved()).actions).toHaveLength(2);
  await devtools.send('Network.clearBrowserCache');
  expect(await sizesOfPython()).toEqual(sizes);
  await app.goTo(`${site.url}#/timeline-deck`);
  await app.upload('deck.csv', Buffer.from('Caf\xe9 opens,1686', 'latin1'), () => app.button('Open a file'));
  await app.page.getByRole('dialog').getByText('Café opens').waitFor();
  // Never visited, and it needs a worker and the word list.
  await app.page.goto(`${site.url}?embed#/scrabble`);
  await app.page.locator('[data-page=scrabble]:not([data-busy]) [data-board]').waitFor();
});

test('a player never downloads Python; its first load survives a dropped connection, and it then works offline', async () => {
  const context = await browser.newContext();
  const { site, app } = await visit(context);
  const fetched = [];
  context.on('request', (request) => request.url().includes('/python/3') && fetched.push(request.url()));
  const stored = () =>
    app.page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return all.flat().filter(({ url }) => /pyodide|\.zip/.test(url)).length;
    });
  const says = (selector, text) =>
    expect.poll(() => app.page.locator(selector).innerText(), { timeout: 120_000 }).toContain(text);
  await app.goTo(`${site.url}#/tic-tac-toe`);
  await app.press('cell-4');
  await app.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  expect([fetched, await stored()]).toEqual([[], 0]);

  await app.page.goto(`${site.url}#/python`);
  await context.route('**/*.wasm', (route) => route.abort('connectionreset'));
  await context.setOffline(true);
  await app.button('Go to the end');
  await says('[data-python-progress]', 'The connection dropped');
  await context.setOffline(false);
  await context.unrouteAll();
  await says('[data-status]', 'Finished');
  expect(await stored()).toBe(4);
  // The visit after this one starts from the snapshot.
  await expect
    .poll(() => app.page.evaluate(() => caches.match('python-snapshot').then(Boolean)), { timeout: 60_000 })
    .toBe(true);

  await site.close();
  await app.reload();
  await app.button('Go to the end');
  await says('[data-status]', 'Finished');
});

test('once one meaning has been shown, every word can be looked up offline', async () => {
  const { site, app } = await visit(await browser.newContext({ reducedMotion: 'reduce' }));
  const setup = { racks: [{ tiles: 'catzoox', words: ['zoo', 'cat'] }] };
  await app.goTo(
    `${site.url}#/scrabble/${packLink({ format: 'tortile-save', version: 1, activity: 'scrabble', setup, actions: [] })}`,
  );
  const poll = (read) => expect.poll(read, { timeout: 60_000 });
  await poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const stored = () => app.page.evaluate(async () => (await (await caches.open('tortile-on-demand')).keys()).length);
  expect(await stored()).toBe(0);
  await app.keys(...'cat', 'Enter');
  await poll(stored).toBe(26);
  await site.close();
  await app.reload();
  await app.keys(...'zoo', 'Enter');
  await poll(() => app.page.getByRole('region', { name: 'Meaning' }).innerText()).toContain('wild animals');
});
