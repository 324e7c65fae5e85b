// Python takes seconds to start, and a fraction of one from a copy of its memory. The copy is made once, and cached.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { childMain } from './child.ts';
import { pyodideFolder, spawnChild } from './spawn.ts';

const snapshotsKept = 6;

/** Where the snapshot is kept unless the caller says otherwise. */
export function defaultCacheFolder(): string {
  const { TORTILE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (TORTILE_CACHE) return TORTILE_CACHE;
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'tortile', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'tortile');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'tortile');
}

/** An open snapshot, and a way to drop it from the cache. */
export interface Snapshot {
  readonly descriptor: number;
  readonly isFromCache: boolean;
  discard(): void;
}

function removeOld(folder: string): void {
  const files = fs
    .readdirSync(folder)
    .filter((name) => /^python-[\da-f-]+\.(snapshot|tmp)$/.test(name))
    .map((name) => join(folder, name))
    .map((file) => ({ file, time: fs.statSync(file).mtimeMs }))
    .sort((one, other) => other.time - one.time);
  for (const { file } of files.slice(snapshotsKept)) fs.rmSync(file, { force: true });
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function openDraft(folder: string): { draft: string; descriptor: number } {
  const draft = join(folder, `python-${randomUUID()}.tmp`);
  fs.mkdirSync(folder, { recursive: true });
  return { draft, descriptor: fs.openSync(draft, 'wx+', 0o600) };
}

/** Opens the snapshot for a realm's script, and makes it if need be. With no cache to write to, it lasts for one process. */
export async function openSnapshot(script: string, folder: string, signal: AbortSignal): Promise<Snapshot> {
  const pyodide = fs.readFileSync(join(pyodideFolder(), 'package.json'));
  const hash = createHash('sha256').update(pyodide).update(`${process.version} ${childMain} ${script}`).digest('hex');
  const file = join(folder, `python-${hash.slice(0, 20)}.snapshot`);
  const discard = (): void => attempt(() => fs.rmSync(file));
  const cached = attempt(() => fs.openSync(file, 'r'));
  if (cached !== undefined) return { descriptor: cached, isFromCache: true, discard };

  const inCache = attempt(() => openDraft(folder));
  const { draft, descriptor } = inCache ?? openDraft(tmpdir());
  const removeDraft = (): void => attempt(() => fs.rmSync(draft));
  process.on('exit', removeDraft);
  const child = spawnChild(script, descriptor, true);
  signal.addEventListener('abort', () => child.kill('SIGKILL'));
  try {
    const [said, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (code !== 0) throw new Error(said.replace(/^failed /, '').trim() || 'its process ended');
    if (inCache) attempt(() => (fs.renameSync(draft, file), removeOld(folder)));
    return { descriptor, isFromCache: false, discard };
  } catch (error) {
    fs.closeSync(descriptor);
    throw error;
  } finally {
    removeDraft();
    process.off('exit', removeDraft);
  }
}
