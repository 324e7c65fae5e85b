import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { childMain, type ChildSetup } from './child.ts';

/** A child process that holds the realm. */
export type Child = ChildProcessByStdio<Writable, Readable, null>;

const pyodideFiles = ['pyodide.js', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip'] as const;

/** The folder of the installed `pyodide` package. */
export function pyodideFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
}

const living = new Set<Child>();

function killAll(): void {
  for (const child of living) child.kill('SIGKILL');
}

/** Starts a child with no environment, and no permission to open a file or start a process. It dies with this one. */
export function spawnChild(script: string, snapshot: number, makesSnapshot: boolean): Child {
  const folder = pyodideFolder();
  const descriptors = pyodideFiles.map((name) => openSync(join(folder, name), 'r'));
  const flags = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--disallow-code-generation-from-strings',
    '--max-old-space-size=1024',
    // Python's recursion through C, as in `sum(f(n) for …)`, uses this stack. Node's main thread has 8 MB.
    '--stack-size=4000',
    '--expose-gc',
    '--no-warnings',
    // Otherwise V8 spends a core on optimising code that a short program never uses. A later Node may lack the flag.
    ...(parseInt(process.versions.node) <= 26 ? ['--wasm-tiering-budget=30000000'] : []),
  ];
  const child = spawn(process.execPath, [...flags, '--eval', `'use strict'; (${childMain})()`], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore', snapshot, ...descriptors],
    windowsHide: true,
  }) as Child;
  descriptors.forEach((descriptor) => closeSync(descriptor));

  if (living.size === 0) process.on('exit', killAll);
  living.add(child);
  child.on('close', () => {
    living.delete(child);
    if (living.size === 0) process.off('exit', killAll);
  });
  // A child that has died is reported when it closes.
  child.stdin.on('error', () => undefined);
  const files = Object.fromEntries(pyodideFiles.map((name, index) => [name, 4 + index])) as ChildSetup['files'];
  child.stdin.write(`${JSON.stringify({ script, files, snapshot: 3, makesSnapshot } satisfies ChildSetup)}\n`);
  return child;
}
