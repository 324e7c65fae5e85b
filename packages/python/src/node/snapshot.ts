// Python takes seconds to start, and a fraction of one from a copy of its memory. The copy is made once, and cached.
import { once } from 'node:events';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { childMain } from './child.ts';
import { filesChecksum } from './files-checksum.ts';
import { type Child, pyodideFolder, release, setUp, snapshotDescriptor, spawnChild } from './spawn.ts';

const snapshotsKept = 6;

/** Where the snapshot is kept unless the caller says otherwise. */
export function defaultCacheFolder(): string {
  const { TORTILE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (TORTILE_CACHE) return TORTILE_CACHE;
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'tortile', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'tortile');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'tortile');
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

/** A child that was started ahead of its sandbox, and the snapshot that it loads. */
let spare: { readonly child: Child; readonly file: string } | undefined;

/** Starts children from the cached snapshot. Where there is none, or it is damaged, it makes one and holds it. */
export class Snapshots {
  /** Where the cache keeps it. */
  readonly file: string;
  readonly #script: string;
  readonly #folder: string;
  readonly #closing: AbortController = new AbortController();
  #made: Promise<Buffer> | undefined;
  #isCacheSound = true;

  /** `script` is the first script of each realm. */
  constructor(script: string, folder: string) {
    const pyodide = fs.readFileSync(join(pyodideFolder(), 'package.json'), 'utf8');
    const name = crc32([pyodide, process.version, process.arch, childMain, script].join(), filesChecksum);
    this.#script = script;
    this.#folder = folder;
    this.file = join(folder, `python-${name.toString(16)}.snapshot`);
  }

  /** A child that is loading its first realm. */
  async startChild(): Promise<Child> {
    const cached = this.#made || !this.#isCacheSound ? undefined : (this.#takeSpare() ?? this.#startFromCache());
    if (cached) return cached;
    const made = await (this.#made ??= this.#make());
    const child = spawnChild();
    setUp(child, this.#script, { bytes: made.length });
    child.stdin.write(made);
    return child;
  }

  /** Starts the child that the next `startChild` of this snapshot gives. */
  startSpare(): void {
    const child = spare ? undefined : this.#startFromCache();
    if (!child) return;
    spare = { child, file: this.file };
    child.on('error', () => undefined).on('exit', () => spare?.child === child && (spare = undefined));
    release(child);
  }

  /** A child has found that the snapshot fails its checksum. */
  noteDamage(): void {
    if (this.#isCacheSound) attempt(() => fs.rmSync(this.file));
    this.#isCacheSound = false;
  }

  close(): void {
    this.#closing.abort();
  }

  #takeSpare(): Child | undefined {
    if (spare?.file !== this.file) return undefined;
    const { child } = spare;
    spare = undefined;
    return child.pid === undefined ? undefined : child;
  }

  #startFromCache(): Child | undefined {
    const descriptor = attempt(() => fs.openSync(this.file, 'r'));
    if (descriptor === undefined) return undefined;
    const child = spawnChild(descriptor);
    setUp(child, this.#script, { descriptor: snapshotDescriptor });
    return child;
  }

  async #make(): Promise<Buffer> {
    const { pythonFiles } = await import('../runtime/files.ts');
    this.#closing.signal.throwIfAborted();
    const child = spawnChild();
    this.#closing.signal.addEventListener('abort', () => child.kill('SIGKILL'));
    setUp(child, this.#script, { makeOf: JSON.stringify(pythonFiles()) });
    try {
      const [chunks, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
      const bytes = Buffer.concat(chunks as Buffer[]);
      if (code !== 0) throw new Error(/^failed (.*)/.exec(bytes.toString('utf8', 0, 1e4))?.[1] ?? 'its process ended');
      this.#save(bytes);
      return bytes;
    } catch (error) {
      this.#made = undefined;
      throw error;
    }
  }

  /** Where the cache is full or cannot be written, each command makes its own snapshot. */
  #save(bytes: Buffer): void {
    const draft = join(this.#folder, `python-${process.pid}-${process.hrtime.bigint()}.tmp`);
    attempt(() => {
      fs.mkdirSync(this.#folder, { recursive: true });
      fs.writeFileSync(draft, bytes, { flag: 'wx', mode: 0o600 });
      fs.renameSync(draft, this.file);
      removeOld(this.#folder);
    });
    attempt(() => fs.rmSync(draft));
  }
}
