import { InputError } from '@tortile/core';
import type { Entry } from '@zip.js/zip.js';
import { environmentsAmong } from './environments.ts';
import {
  byName,
  groupBy,
  isClutter,
  isZip,
  type Place,
  type SentFile,
  type Unpacked,
  type UnreadFile,
} from './files.ts';
import { listEntries, namesOf, readEntry, type ReadPart } from './zip-entries.ts';

/**
 * The largest zips that are opened. A file that is only listed costs nothing but its entry, whatever its size. A zip
 * inside another has its limits to itself, with the zips inside it, so it costs its neighbours nothing.
 */
export const zipLimits = {
  entries: 2_000_000,
  depth: 3,
  innerEntries: 100_000,
  /** A zip inside another is held in memory while it is read. */
  innerBytes: 500_000_000,
} as const;

/** What is left of the limits. */
interface Budget {
  entries: number;
  bytes: number;
}

const empty = 'this zip holds no files.';
/** Libraries are most of a large zip, so their entries are let go at once. */
const isInLibrary = ({ filename }: Entry): boolean => /(?:^|\/)(?:site-packages|node_modules|\.git)\/./.test(filename);

/** A place, or the folder above the clutter that it is in. What a person gave by its name is never clutter. */
function outsideClutter(place: Place): Place {
  const { file, path } = place;
  const at = path.findIndex((name, index) => index > 0 && isClutter(name));
  return at < 0 ? place : { file: file.slice(0, -path.slice(at).join('/').length - 1), path: path.slice(0, at) };
}

class Unpacker {
  readonly files: SentFile[] = [];
  readonly unread: UnreadFile[] = [];
  readonly folders: Place[] = [];
  readonly guesses: { file: string; encoding: string }[] = [];
  /** The zip last read at each depth. Files are read in order, so the others can be let go. */
  private readonly held: { zip: SentFile; bytes: Promise<Uint8Array> }[] = [];
  private readonly encoding: string | undefined;

  constructor(encoding?: string) {
    this.encoding = encoding;
  }

  /** Takes what one zip, or the person, gave. `depth` is the number of zips around it. */
  async addAll({ files, unread, folders = [] }: Unpacked, depth: number, budget?: Budget): Promise<void> {
    const isInstalled = environmentsAmong([...files, ...unread]);
    const own = files.filter((file) => outsideClutter(file) === file);
    const others = [...folders, ...files.filter((file) => outsideClutter(file) !== file)].map(outsideClutter);
    for (const [folder] of groupBy(others, ({ file }) => file)) if (!isInstalled(folder)) this.folders.push(folder);
    for (const file of unread) if (!isInstalled(file)) this.unread.push(file);
    for (const file of own.filter((file) => !isInstalled(file))) {
      if (isZip(file.path.at(-1) ?? '')) await this.addZip(file, depth + 1, budget);
      else this.files.push(file);
    }
  }

  private async addZip(zip: SentFile, depth: number, shared?: Budget): Promise<void> {
    const budget = shared ?? {
      entries: depth > 1 ? zipLimits.innerEntries : zipLimits.entries,
      bytes: zipLimits.innerBytes,
    };
    const found = (): number => this.files.length + this.unread.length;
    const before = found();
    try {
      await this.addAll(await this.list(zip, depth, budget), depth, depth > 1 ? budget : undefined);
      if (found() === before) throw new InputError(empty);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ message }] = error.problems;
      this.unread.push({ file: zip.file, path: zip.path, message, isEmpty: message === empty });
    }
  }

  private async list(zip: SentFile, depth: number, budget: Budget): Promise<Unpacked> {
    if (depth > zipLimits.depth) throw new InputError('zips may be at most 3 deep, and this is deeper. Unzip it.');
    if (depth > 1 && zip.size > budget.bytes)
      throw new InputError('a zip inside a zip may be at most 500 MB, with the zips inside it. Unzip it.');
    if (depth > 1) budget.bytes -= zip.size;
    if (zip.size === 0 && zip.readPart) throw new InputError(empty);
    const readPart: ReadPart = async (offset, length) =>
      zip.readPart?.(offset, length) ?? (await this.bytesOf(zip, depth)).slice(offset, offset + length);
    const entries = await listEntries(zip.size, readPart, (entry) => {
      if (--budget.entries >= 0) return !isInLibrary(entry);
      const most = depth > 1 ? '100,000' : '2,000,000';
      throw new InputError(`this zip lists more than ${most} files and folders. Remove what is not needed.`);
    });
    const files: SentFile[] = [];
    const folders: Place[] = [];
    const { paths, guess } = namesOf(entries, this.encoding);
    if (guess) this.guesses.push({ file: zip.file, encoding: guess });
    for (const [index, names] of paths.entries()) {
      const entry = entries[index];
      const place = { file: [zip.file, ...names].join('/'), path: [...zip.path, ...names] };
      if (entry.directory || names.length === 0) folders.push(place);
      else files.push({ ...place, size: entry.uncompressedSize, read: () => readEntry(entry, place.file) });
    }
    return { files: files.sort((a, b) => byName(a.file, b.file)), unread: [], folders };
  }

  private bytesOf(zip: SentFile, depth: number): Promise<Uint8Array> {
    if (this.held[depth]?.zip !== zip) this.held[depth] = { zip, bytes: zip.read() };
    return this.held[depth].bytes;
  }
}

/** What else a listing of a folder found, and the encoding of names that are not Unicode, if it is not to be guessed. */
export interface UnpackOptions extends Partial<Pick<Unpacked, 'unread' | 'folders'>> {
  readonly encoding?: string;
}

/**
 * Lists what zips hold, and the zips inside them, and leaves out clutter and virtual environments. Only the inner zips are
 * inflated, and nothing is written.
 */
export async function unpack(files: Iterable<SentFile>, options: UnpackOptions = {}): Promise<Unpacked> {
  const { unread = [], folders, encoding } = options;
  const unpacker = new Unpacker(encoding);
  await unpacker.addAll({ files: [...files], unread, folders }, 0);
  return { files: unpacker.files, unread: unpacker.unread, folders: unpacker.folders, guesses: unpacker.guesses };
}
