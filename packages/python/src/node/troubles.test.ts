// What the machine does to a run. The signals go only to the sandbox's own children.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { nodeSandbox } from './index.ts';
import { Snapshots } from './snapshot.ts';

const startChild = vi.spyOn(Snapshots.prototype, 'startChild');
const newestChild = () => startChild.mock.results.at(-1).value;
const sandbox = nodeSandbox({ size: 1 });
afterAll(() => {
  sandbox.close();
  startChild.mockRestore();
});

const programOf = (source: string) => ({ main: 'a.py', files: { 'a.py': source } });
const sum = programOf('print(sum(number for number in range(200_000)))');
const summed = { output: `${(200_000 * 199_999) / 2}\n`, error: null, stopped: null };

/** Does something to the child as soon as it has begun a run. */
async function onceRunning(action) {
  await sandbox.ready();
  const child = await newestChild();
  let steps = 0;
  child.stdout.on('data', function hear(text) {
    // The first step loads the program's files.
    if ((steps += String(text).split('busy').length - 1) < 2) return;
    child.stdout.off('data', hear);
    action(child);
  });
}

test.skipIf(process.platform === 'win32')('a pause longer than the limit costs a run nothing', async () => {
  await onceRunning(async (child) => {
    child.kill('SIGSTOP');
    await setTimeout(1600);
    child.kill('SIGCONT');
  });
  const children = startChild.mock.calls.length;
  expect(await sandbox.run(sum, { limits: { seconds: 1 } })).toMatchObject(summed);
  expect(startChild).toHaveBeenCalledTimes(children);
});

test('a program may wait for an answer for longer than its limit', async () => {
  const run = sandbox.live(programOf('print(input())'), {
    limits: { seconds: 0.5 },
    onEvents(events) {
      if (events.some(({ type }) => type === 'ask')) void setTimeout(1200).then(() => run.answer('late'));
    },
  });
  expect(await run.result).toMatchObject({ output: 'late\n', stopped: null });
});

test.each(['SIGKILL', 'SIGINT'])('a run whose process gets %s is made again in another', async (signal) => {
  await onceRunning((child) => child.kill(signal));
  const child = await newestChild();
  expect(await sandbox.run(sum)).toMatchObject(summed);
  expect(child.killed).toBe(true);
});

test('a snapshot that is damaged in the middle is made again', async () => {
  await sandbox.ready();
  const { file } = startChild.mock.contexts[0];
  const cacheFolder = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(cacheFolder, { recursive: true }));
  const copy = join(cacheFolder, basename(file));
  const damaged = readFileSync(file).fill(0, 8e6, 11e6);
  writeFileSync(copy, damaged);
  const other = nodeSandbox({ cacheFolder, size: 1 });
  onTestFinished(() => other.close());
  expect(await other.run(sum)).toMatchObject(summed);
  expect(readFileSync(copy).subarray(8e6, 11e6).some(Boolean)).toBe(true);
});

test('it runs where the cache cannot be written', async () => {
  const other = nodeSandbox({ cacheFolder: join(import.meta.filename, 'cache'), size: 1 });
  onTestFinished(() => other.close());
  expect(await other.run(sum)).toMatchObject(summed);
});
