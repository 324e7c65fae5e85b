import { realmScript } from './realm.ts';
import { defaultCacheFolder, Snapshots } from './snapshot.ts';

/**
 * Starts Python for a `nodeSandbox` that is yet to be made. This module is quick to load, so a command can call it
 * before it loads its others. It does nothing until a first run has filled the cache, and keeps no program from ending.
 */
export function preloadPython(cacheFolder: string = defaultCacheFolder()): void {
  new Snapshots(realmScript(), cacheFolder).startSpare();
}
