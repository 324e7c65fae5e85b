import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { firefoxPath, miniBrowserPath } from './programs.ts';

/** The little that the tests need of a browser. Clicks and keys are real ones. */
export interface Driver {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and waits for its promise. */
  run<Given extends unknown[], Value>(work: (...given: Given) => Value, ...given: Given): Promise<Awaited<Value>>;
  click(x: number, y: number): Promise<unknown>;
  /** Each key is a character, or a name such as "Enter". */
  keys(keys: readonly string[]): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefoxPath ?? 'firefox',
    defaultViewport: { width: 1100, height: 760 },
    timeout: 120_000,
    extraPrefsFirefox: {
      'ui.prefersReducedMotion': 1,
      // No traffic of its own.
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
      'dom.push.connection.enabled': false,
    },
  });
  const [page] = await browser.pages();
  return {
    goTo: (url) => page.goto(url, { timeout: 120_000 }),
    reload: () => page.reload({ timeout: 120_000 }),
    run: (work, ...given) => page.evaluate(work, ...given),
    click: (x, y) => page.mouse.click(x, y),
    async keys(keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    close: () => browser.close(),
  };
}

/** A port below those that the system hands out, so that no other test's server takes it before the driver has started. */
async function freePort(port = 20_000 + (process.pid % 10_000)): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return freePort(port + 1);
  }
  await once(server.close(), 'close');
  return port;
}

/** WebDriver's codes for the keys that are not characters. */
const keyCodes = { Backspace: '\uE003', Enter: '\uE007', Escape: '\uE00C', ArrowRight: '\uE014', ArrowDown: '\uE015' };

export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'tortile-webkit-'));
  const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  // Optimising Python's WebAssembly costs far more than such short programs gain from it.
  const settings = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1', JSC_useOMGJIT: 'false' };
  // A display that resets whenever it has no client turns away one that comes just then.
  const display = '-screen 0 1280x900x24 -noreset';
  const program = spawn('xvfb-run', ['-a', '-s', display, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...folders, ...settings },
  });
  // It leads a group of its own, which holds the display, the driver and the browser.
  const stop = () => process.kill(-program.pid!);
  process.once('exit', stop);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send('GET', '/status'), { timeout: 120_000, interval: 100 });
  const options = { binary: miniBrowserPath, args: ['--automation', '--geometry=1100x820'] };
  const { sessionId } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options, timeouts: { script: 120_000 } } },
  });
  const command = (name: string, body: object = {}) => send('POST', `/session/${sessionId}/${name}`, body);
  const act = (type: string, actions: object[]) => command('actions', { actions: [{ type, id: type, actions }] });
  return {
    goTo: (url) => command('url', { url }),
    reload: () => command('refresh'),
    run: (work, ...args) => command('execute/sync', { script: `return (${work})(...arguments);`, args }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    keys: (keys) =>
      act(
        'key',
        keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: keyCodes[key] ?? key }))),
      ),
    async close() {
      await send('DELETE', `/session/${sessionId}`).catch(() => undefined);
      process.off('exit', stop);
      stop();
      await once(program, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
