import { closeSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { createSandbox } from '../client/pool.ts';
import type { Sandbox } from '../sandbox.ts';
import { realmScript } from './realm.ts';
import { defaultCacheFolder, openSnapshot, type Snapshot } from './snapshot.ts';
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
  const script = realmScript();
  const closing = new AbortController();
  const opened = new Set<Snapshot>();
  let snapshot: Promise<Snapshot> | undefined;

  function release(old: Snapshot): boolean {
    return opened.delete(old) && (closeSync(old.descriptor), true);
  }

  function snapshots(damaged?: Snapshot): Promise<Snapshot> {
    if (damaged && release(damaged)) {
      damaged.discard();
      snapshot = undefined;
    }
    return (snapshot ??= openSnapshot(script, cacheFolder, closing.signal).then((made) => {
      opened.add(made);
      if (closing.signal.aborted) release(made);
      return made;
    }));
  }

  const sandbox = createSandbox((listener) => new ChildWorker(script, snapshots, listener), size);
  return {
    ...sandbox,
    close() {
      sandbox.close();
      closing.abort();
      opened.forEach(release);
    },
  };
}
