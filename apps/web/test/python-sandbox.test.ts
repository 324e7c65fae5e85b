import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import type { SentProgram } from './python-harness.ts';
import { expected, harnessScript } from './python.ts';

const programOf = (source: string) => ({ main: 'a.py', files: { 'a.py': source } });

/** A server that would answer anyone, and notes each connection. */
async function listen() {
  const server = createServer((_, response) => response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end());
  const seen = { url: '', connections: 0 };
  server.on('connection', () => seen.connections++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  seen.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return seen;
}

test(
  'a program draws as in Node, and reaches no server or storage even from outside Python',
  { timeout: 300_000 },
  async () => {
    const server = await listen();
    const app = await openApp('', { refusals: /Content Security Policy|Refused to|Failed to/ });
    const { page } = app;
    const policy = await page.locator('meta[http-equiv]').getAttribute('content');
    expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval' 'sha256-/);
    expect(policy).not.toContain("'unsafe-eval'");
    await page.evaluate(harnessScript());

    const attempts = [
      `import urllib.request; urllib.request.urlopen("${server.url}")`,
      `import js; js.fetch("${server.url}")`,
      'import js; js.indexedDB.open("tortile")',
      'from pyodide.code import run_js; run_js("1")',
      'import pyodide_js; pyodide_js.runPython.constructor("return globalThis")()',
    ];
    const source = `for code in ${JSON.stringify(attempts)}:\n  try: exec(code); print("done")\n  except Exception: print("refused")`;
    const result = await page.evaluate((program) => window.harness.run(program), programOf(source));
    expect(result.output).toBe('refused\n'.repeat(attempts.length));

    const clicker = programOf(
      'import tkinter as tk\ntk.Button(text="Go", command=lambda: print("gone")).pack()\ntk.mainloop()',
    );
    const played = await page.evaluate((program) => window.harness.play(program, ['press Go'], 'print(2)'), clicker);
    expect([played.scripted, ...played.driven.map(({ output }) => output)]).toEqual(['gone\n', 'gone\n', '2\n', '']);

    // Marking runs programs this way, not live.
    for (const { program, drawing, output } of await expected(runsSweeps ? 'tk' : 'examples')) {
      const files = Object.fromEntries(
        Object.entries(program.files).map(([name, bytes]) => [name, [...bytes] as number[]]),
      );
      const run = (sent: SentProgram) => window.harness.run(sent, { limits: { seconds: 100 } });
      expect(await page.evaluate(run, { ...program, files })).toMatchObject({ drawing, output });
    }

    // The frame is the guard, so try the same from JavaScript in a waiting worker.
    const tryAll = async ({ url, own }: { url: string; own: string }) => {
      const { fetch, importScripts } = Object.getPrototypeOf(Object.getPrototypeOf(globalThis));
      const opened = (target: { onopen: unknown; onerror: unknown }) =>
        new Promise((onopen, onerror) => Object.assign(target, { onopen, onerror }));
      const ways: Record<string, () => unknown> = {
        fetch: () => fetch.call(globalThis, url, { mode: 'no-cors' }),
        ownSite: () => fetch.call(globalThis, own, { mode: 'no-cors' }),
        script: () => importScripts.call(globalThis, url),
        socket: () => opened(new WebSocket(url.replace('http', 'ws'))),
        events: () => opened(new EventSource(url)),
        database: () => indexedDB.open('tortile'),
        caches: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
      };
      const open: string[] = [];
      for (const [name, way] of Object.entries(ways))
        await (async () => way())().then(
          () => open.push(name),
          () => undefined,
        );
      return { origin, open, hasOwn: [typeof fetch, typeof importScripts] };
    };
    const inWorker = () => page.workers().at(-1)?.evaluate(tryAll, { url: server.url, own: page.url() }).catch(String);
    await expect
      .poll(inWorker, { timeout: 30_000 })
      .toEqual({ origin: 'null', open: [], hasOwn: ['function', 'function'] });
    expect(server.connections).toBe(0);
    await fetch(server.url);
    expect(server.connections).toBe(1);
  },
);
