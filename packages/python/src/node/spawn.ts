import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { childMain, type ChildSetup } from './child.ts';

/** A child process that holds the realm. */
export type Child = ChildProcessByStdio<Writable, Readable, null>;

const pyodideFiles = ['pyodide.js', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip'] as const;

/** A Node later than 26 may lack these flags. */
const tuning = [
  // Otherwise V8 checks and optimises code that a short program never uses,
  '--wasm-tiering-budget=30000000',
  '--wasm-lazy-validation',
  // and holds on to the last program's realm, of 90 MB.
  '--retain-maps-for-n-gc=0',
];

/** The folder of the installed `pyodide` package. */
export function pyodideFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
}

const living = new Set<Child>();

function killAll(): void {
  for (const child of living) child.kill('SIGKILL');
}

/** The descriptor that a snapshot's file has in the child. */
export const snapshotDescriptor: number = 3 + pyodideFiles.length;

/** Lets this process end while the child is idle. */
export function release(child: Child): void {
  for (const part of [child, child.stdin as Socket, child.stdout as Socket]) part.unref();
}

/** Tells a child what to load. */
export function setUp(child: Child, script: string, snapshot: ChildSetup['snapshot']): void {
  const files = Object.fromEntries(pyodideFiles.map((name, index) => [name, 3 + index]));
  child.stdin.write(`${JSON.stringify({ script, snapshot, files })}\n`);
}

/**
 * Starts a child with no environment, and no permission to open a file or start a process. It dies with this one.
 * It takes over the descriptor of a snapshot, if it is given one.
 */
export function spawnChild(snapshot?: number): Child {
  const folder = pyodideFolder();
  const descriptors = pyodideFiles.map((name) => openSync(join(folder, name), 'r'));
  if (snapshot !== undefined) descriptors.push(snapshot);
  const major = parseInt(process.versions.node);
  const flags = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--disallow-code-generation-from-strings',
    '--max-old-space-size=1024',
    // Python's recursion through C, as in `sum(f(n) for …)`, uses this stack. Node's main thread has 8 MB.
    '--stack-size=4000',
    '--expose-gc',
    '--no-warnings',
    ...(major <= 26 ? tuning : []),
    // Only Node 20 has this shortcut, which makes worse code of a function as long as Python's interpreter.
    ...(major === 20 ? ['--no-turbo-use-mid-tier-regalloc-for-huge-functions'] : []),
  ];
  const child = spawn(process.execPath, [...flags, '--eval', `'use strict'; (${childMain})()`], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore', ...descriptors],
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
  return child;
}
