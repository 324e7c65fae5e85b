import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { offline } from '../../../test/command-env.ts';

export const bundle = fileURLToPath(new URL('../out/dist/tortile.js', import.meta.url));

/** An empty folder with these files in it, in which a test runs the real command. */
export function folderWith(files: Record<string, string | Uint8Array> = {}, env = {}) {
  const path = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return {
    path,
    has: (name: string) => existsSync(join(path, name)),
    read: (name: string) => readFileSync(join(path, name)),
    list: (name = '.') => readdirSync(join(path, name)).sort(),
    tortile(words: string[], input: string | Uint8Array = '') {
      const run = spawnSync(process.execPath, [bundle, ...words], {
        cwd: path,
        input,
        maxBuffer: 1e8,
        env: { ...process.env, ...offline, ...env },
      });
      const stdout = run.stdout.toString();
      return {
        code: run.status,
        stdout,
        bytes: run.stdout,
        stderr: run.stderr.toString(),
        json: () => JSON.parse(stdout),
      };
    },
  };
}
