import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { frameScript } from './frame.ts';
import { PyodideDownload, pyodideSizes, pyodideVersion, sandboxPolicy } from './index.ts';
import { KeptSnapshot } from './kept-snapshot.ts';

const installed = (name) => readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));
const total = Object.values(pyodideSizes).reduce((sum, size) => sum + size);

/** Serves Pyodide, but no more than `most()` bytes of any answer. */
async function serve({ most = () => Infinity, hasRanges = true, status = 200 }) {
  const server = createServer((request, response) => {
    const whole = installed(request.url.slice('/py/'.length));
    const from = hasRanges ? Number(/\d+/.exec(request.headers.range ?? '')?.[0] ?? 0) : 0;
    const [rest, limit] = [whole.subarray(from), most()];
    response.writeHead(from ? 206 : status, { 'Content-Length': rest.length });
    if (rest.length <= limit) response.end(rest);
    else response.write(rest.subarray(0, limit), () => response.socket.end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/py/`;
}

function expectWhole(files) {
  for (const name of Object.keys(pyodideSizes)) expect(installed(name).equals(files[name]), name).toBe(true);
}

test('the version and the hash are those of what is really there', () => {
  expect(JSON.parse(installed('package.json')).version).toBe(pyodideVersion);
  expect(sandboxPolicy['script-src']).toContain(
    `'sha256-${createHash('sha256').update(frameScript).digest('base64')}'`,
  );
});

test('a download that drops every 2 MB goes on from where it was', async () => {
  const seen = [];
  const options = { retries: [1, 1, 1], onProgress: (progress) => seen.push(progress) };
  expectWhole(await new PyodideDownload(await serve({ most: () => 2e6 }), options).files());
  expect(seen.some(({ isInterrupted }) => isInterrupted)).toBe(true);
  expect(seen.every(({ bytes }, at) => bytes >= (seen[at - 1]?.bytes ?? 0))).toBe(true);
  expect(seen.at(-1)).toEqual({ bytes: total, total, isInterrupted: false });
});

test('it gives up with a message, and a later try succeeds, on a host with no ranges too', async () => {
  let most = 5000;
  const download = new PyodideDownload(await serve({ most: () => most, hasRanges: false }), { retries: [1] });
  await expect(download.files()).rejects.toThrow('It needs a connection once');
  most = Infinity;
  expectWhole(await download.files());
});

test('a missing file is named at once', async () => {
  await expect(new PyodideDownload(await serve({ status: 404 })).files()).rejects.toThrow(
    /not have Python at .*pyodide\.js/,
  );
});

test('a kept snapshot comes back only if it is whole, and was made of the same things', async () => {
  let stored;
  const cache = { match: async () => stored?.clone(), put: async (_, response) => void (stored = response) };
  const kept = new KeptSnapshot(cache, 'this release');
  const snapshot = Uint8Array.of(1, 2, 3);
  expect(await kept.read()).toBeUndefined();
  await kept.write(snapshot);
  expect(await kept.read()).toEqual(snapshot);
  expect(await new KeptSnapshot(cache, 'the next release').read()).toBeUndefined();
  stored = new Response(Uint8Array.of(1, 0, 3), stored);
  expect(await kept.read()).toBeUndefined();

  const refuse = () => Promise.reject(new Error('The disk is full.'));
  const broken = new KeptSnapshot({ match: refuse, put: refuse }, 'this release');
  await broken.write(snapshot);
  expect(await broken.read()).toBeUndefined();
});
