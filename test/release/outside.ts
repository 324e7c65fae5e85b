import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { offline } from '../command-env.ts';

/** The environment of someone who did not start from this checkout's scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|execpath|command|config_(local_prefix|user_agent))|NODE_(ENV|PATH)|INIT_CWD|VITEST|PNPM_SCRIPT)/.test(
        name,
      ),
  ),
);

/** Gives a function that runs a program in a folder, with these variables changed, and gives its stdout. */
export function runWith(changes: NodeJS.ProcessEnv) {
  return async (cwd: string, program: string, ...words: string[]) => {
    try {
      return (await promisify(execFile)(program, words, { cwd, env: { ...env, ...changes }, maxBuffer: 1e8 })).stdout;
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  };
}

export const run = runWith({});
export const runOffline = runWith(offline);

/** An empty npm project outside the checkout, which is removed after this file's tests. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tortile-user-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return {
    folder,
    path: (name: string) => join(folder, name),
    install: (...specs: string[]) =>
      run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs),
    tortile: (...words: string[]) => runOffline(folder, join(folder, 'node_modules/.bin/tortile'), ...words),
    node(source: string) {
      writeFileSync(join(folder, 'example.js'), source);
      return runOffline(folder, process.execPath, 'example.js');
    },
  };
}
