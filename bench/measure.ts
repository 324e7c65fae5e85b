import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { blankPageWith } from '../test/blank-page.ts';
import { chromiumOptions } from '../test/chromium.ts';
import { bundling } from './bundling.mjs';
import type { Row } from './suite.ts';

/** The checkout. Suites run as bundles, so they find files from here and not from `import.meta.url`. */
export const root: string = process.cwd();

/** The built command line, to run with Node. */
export const cli: string = join(root, 'bench/out/cli/tortile.js');

/** The value that a share of the others are at or under. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median milliseconds of each contender, after a warm-up. They take turns, so that noise falls on all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds: number = 7,
  warmUps: number = 1,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders);
  const times = entries.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, [, work]] of entries.entries()) {
      const start = performance.now();
      await work();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(([name], index) => [name, median(times[index])])) as Record<Name, number>;
}

/** Runs a program to its end, and throws if it fails. Gives its stdout. */
export function run(program: string, words: readonly string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, words, { maxBuffer: 1e9, ...options });
  if (result.status !== 0) throw new Error(`${program} ${words.join(' ')} failed: ${result.error ?? result.stderr}`);
  return `${result.stdout}`;
}

/** Runs Node, and gives its stdout, its whole time and its peak resident memory. */
export function runNode(words: readonly string[], cwd?: string): { stdout: string; ms: number; megabytes: number } {
  const start = performance.now();
  const probe = join(root, 'bench/peak-memory.cjs');
  const { status, output } = spawnSync(process.execPath, ['--require', probe, ...words], {
    cwd,
    maxBuffer: 1e9,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${words.join(' ')} failed: ${output[2]}`);
  return { stdout: `${output[1]}`, ms: performance.now() - start, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** An empty folder, which is removed when the suite ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tortile-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Opens a blank page in Chromium, in which the exports of a file under bench/suites are `globalThis.bench`. */
export async function inChromium<Value>(file: string, work: (page: Page) => Promise<Value>): Promise<Value> {
  const { outputFiles } = buildSync({
    ...bundling,
    entryPoints: [join(root, 'bench/suites', file)],
    format: 'esm',
    minify: true,
    write: false,
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const viewport = { width: 1280, height: 800 };
    return await work(await blankPageWith(browser, 'bench', outputFiles[0].text, { viewport }));
  } finally {
    await browser.close();
  }
}

/** A time, to three figures. */
export function duration(milliseconds: number): string {
  const [value, unit] = milliseconds >= 1000 ? [milliseconds / 1000, 's'] : [milliseconds, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** A ratio, such as "2.4×". */
export function times(ratio: number): string {
  return `${Number(ratio.toPrecision(3))}×`;
}

/** A row that sets our milliseconds beside a peer's. `goal` is how many times as fast ours should be. */
export function speedRow(work: string, ours: number, peer: string, theirs: number, goal?: number): Row {
  const judged = goal === undefined ? {} : { goal: `at least ${goal}×`, met: theirs / ours >= goal };
  return {
    work,
    ours: duration(ours),
    peer: `${peer}: ${duration(theirs)}`,
    ratio: `${times(theirs / ours)} as fast`,
    ...judged,
  };
}
