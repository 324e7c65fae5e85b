import { availableParallelism, totalmem } from 'node:os';
import { createSandbox } from '../client/pool.ts';
import type { Sandbox } from '../sandbox.ts';
import { realmScript } from './realm.ts';
import { defaultCacheFolder, Snapshots } from './snapshot.ts';
import { ChildWorker } from './worker.ts';

/** How to set a sandbox up. */
export interface NodeSandboxOptions {
  /** How many programs run at one time. Unless given, one for each core that has a gigabyte of memory to itself. */
  readonly size?: number;
  /** Where the snapshot of Python's memory is kept: `$TORTILE_CACHE`, or else the system's place for caches. */
  readonly cacheFolder?: string;
}

function defaultSize(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.round(memory / 2 ** 30)));
}

/**
 * Runs Python in child processes that can reach no file, network or environment. None starts until it is needed.
 *
 *     const sandbox = nodeSandbox();
 *     const { drawing } = await sandbox.run({ main: 'a.py', files: { 'a.py': 'import turtle; turtle.circle(50)' } });
 *     sandbox.close();
 */
export function nodeSandbox({
  size = defaultSize(),
  cacheFolder = defaultCacheFolder(),
}: NodeSandboxOptions = {}): Sandbox {
  const snapshots = new Snapshots(realmScript(), cacheFolder);
  const sandbox = createSandbox((listener) => new ChildWorker(snapshots, listener), size);
  return {
    ...sandbox,
    close() {
      sandbox.close();
      snapshots.close();
    },
  };
}
