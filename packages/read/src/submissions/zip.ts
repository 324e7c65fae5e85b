import { InputError } from '@tortile/core';
import type { Entry, FileEntry } from '@zip.js/zip.js';
import { byName, isClutter, isZip, type SentFile } from './files.ts';

/** The largest zips that are opened. A zip inside another has these limits to itself, so it costs its neighbours nothing. */
export const zipLimits = {
  files: 10_000,
  unpackedBytes: 1_000_000_000,
  depth: 3,
  /** A zip inside another is held in memory while it is read. */
  innerBytes: 200_000_000,
} as const;

/** A zip, or a file in one, that is refused. */
export interface UnreadFile extends Pick<SentFile, 'file' | 'path'> {
  readonly message: string;
  /** Whether it is a zip with nothing in it. */
  readonly isEmpty?: boolean;
}

/** Files with every zip replaced by what it holds. */
export interface Unpacked {
  readonly files: readonly SentFile[];
  readonly unread: readonly UnreadFile[];
}

/** What is left of the limits. */
interface Budget {
  files: number;
  bytes: number;
}

type ReadPart = NonNullable<SentFile['readPart']>;

const tooMany = 'a zip may hold at most 10,000 files, and this holds more. Remove what is not needed.';
const tooLarge = 'a zip may hold at most 1 GB unpacked, and this holds more. Remove what is not needed.';
const empty = 'this zip holds no files.';
/** Real zips often have headers that disagree in small ways. The checksum still has to be right. */
const reading = {
  useWebWorkers: false,
  checkSignature: true,
  strictness: 'tolerant',
  filenameValidation: 'tolerant',
} as const;

async function listEntries(size: number, readPart: ReadPart, budget: Budget): Promise<FileEntry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const reader = Object.assign(new Reader(undefined), { size, readUint8Array: readPart });
  const entries: FileEntry[] = [];
  let folders = 0;
  try {
    for await (const entry of new ZipReader(reader, reading).getEntriesGenerator() as AsyncIterable<Entry>) {
      if (entry.directory ? ++folders > 2 * zipLimits.files : --budget.files < 0) throw new InputError(tooMany);
      if (entry.directory) continue;
      entries.push(entry);
      if (entry.uncompressedSize <= zipLimits.unpackedBytes) budget.bytes -= entry.uncompressedSize;
      if (budget.bytes < 0) throw new InputError(tooLarge);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('this is not a whole zip. Download or zip it again.');
  }
  return entries;
}

/** The library stops as soon as an entry gives more bytes than it declared. */
async function readEntry(entry: FileEntry, file: string): Promise<Uint8Array> {
  if (entry.encrypted) throw new InputError({ file, message: 'this needs a password. Zip it again without one.' });
  try {
    return new Uint8Array(await entry.arrayBuffer(reading));
  } catch {
    throw new InputError({ file, message: 'this is damaged in its zip. Download or zip it again.' });
  }
}

/** The names down to an entry, with none that could lead out of the zip. */
function namesOf(entry: FileEntry): string[] {
  const names = entry.filename.normalize().split(/[\\/]/);
  return names.filter((name, index) => !/^\.{0,2}$/.test(name) && !(index === 0 && /^[a-z]:$/i.test(name)));
}

class Unpacker {
  readonly files: SentFile[] = [];
  readonly unread: UnreadFile[] = [];
  /** The zip last read at each depth. Files are read in order, so the others can be let go. */
  private readonly held: { zip: SentFile; bytes: Promise<Uint8Array> }[] = [];

  async add(sent: SentFile, depth: number, budget?: Budget): Promise<void> {
    const { file, path, size } = sent;
    const [fileCount, unreadCount] = [this.files.length, this.unread.length];
    try {
      if (depth > 0 && size > zipLimits.unpackedBytes) throw new InputError(tooLarge);
      if (isZip(path.at(-1) ?? '')) await this.open(sent, depth + 1, budget);
      else this.files.push(sent);
    } catch (error) {
      if (!(error instanceof InputError) || (budget && (budget.files < 0 || budget.bytes < 0))) throw error;
      this.files.length = fileCount;
      this.unread.length = unreadCount;
      const [{ message }] = error.problems;
      this.unread.push({ file, path, message, isEmpty: message === empty });
    }
  }

  private async open(zip: SentFile, depth: number, shared?: Budget): Promise<void> {
    if (depth > zipLimits.depth) throw new InputError('zips may be at most 3 deep, and this is deeper. Unzip it.');
    if (depth > 1 && zip.size > zipLimits.innerBytes)
      throw new InputError('a zip inside a zip may be at most 200 MB, and this is larger. Unzip it.');
    if (zip.size === 0 && zip.readPart) throw new InputError(empty);
    const budget = shared ?? { files: zipLimits.files, bytes: zipLimits.unpackedBytes };
    const readPart: ReadPart = async (offset, length) =>
      zip.readPart?.(offset, length) ?? (await this.bytesOf(zip, depth)).slice(offset, offset + length);
    const entries = (await listEntries(zip.size, readPart, budget)).map((entry) => ({ entry, names: namesOf(entry) }));
    const wanted = entries.filter(({ names }) => names.length > 0 && !names.some(isClutter));
    if (wanted.length === 0) throw new InputError(empty);
    for (const { entry, names } of wanted.sort((a, b) => byName(a.names.join('/'), b.names.join('/')))) {
      const file = [zip.file, ...names].join('/');
      const sent = { file, path: [...zip.path, ...names], size: entry.uncompressedSize };
      await this.add({ ...sent, read: () => readEntry(entry, file) }, depth, depth > 1 ? budget : undefined);
    }
  }

  private bytesOf(zip: SentFile, depth: number): Promise<Uint8Array> {
    if (this.held[depth]?.zip !== zip) this.held[depth] = { zip, bytes: zip.read() };
    return this.held[depth].bytes;
  }
}

/** Lists what zips hold, and the zips inside them. Only those are inflated, and nothing is written. */
export async function unpack(files: Iterable<SentFile>): Promise<Unpacked> {
  const unpacker = new Unpacker();
  for (const file of files) await unpacker.add(file, 0);
  return { files: unpacker.files, unread: unpacker.unread };
}
