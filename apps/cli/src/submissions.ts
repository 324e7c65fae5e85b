import { isUtf8 } from 'node:buffer';
import { type BigIntStats, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { InputError } from '@tortile/core';
import {
  byName,
  decodeNames,
  findStudents,
  isClutter,
  isZip,
  type Place,
  type Scheme,
  type SentFile,
  type Student,
  unpack,
  type Unpacked,
  type UnreadFile,
} from '@tortile/read/submissions';
import { chosenEncoding, displayName, identityOf, noteInput, readFault, readInput, warnOfGuess } from './input.ts';
import { reportFailure } from './terminal.ts';

/** Which files of a folder are left out. */
export interface ListOptions {
  /** A folder that is not entered, such as the one that this run writes to. */
  readonly except?: string;
  /** Refuses a link in a subfolder that leads out of the given folder. A student's program could read what it leads to. */
  readonly staysInside?: boolean;
}

/** A file or folder. `onDisk` has the very bytes of its name, which need not be UTF-8. */
interface DiskPlace extends Place {
  readonly onDisk: Buffer;
}

/** A file, one that is refused, or a folder. */
type Listed = SentFile | UnreadFile | Place;

const streamed = { what: 'a file', mostBytes: 10_000_000 };

function statsOf(path: string): BigIntStats | undefined {
  try {
    return path === '-' ? undefined : statSync(path, { bigint: true });
  } catch {
    // Reading it as a file gives the reason.
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** Whether a path is a folder or a zip, and so may hold a class. */
export function isCollection(path: string): boolean {
  return isZip(path) || isFolder(path);
}

function sentFile({ file, path, onDisk }: DiskPlace, stats: BigIntStats): SentFile {
  const reading = async (read: () => Promise<Uint8Array>): Promise<Uint8Array> => {
    noteInput(stats);
    try {
      return await read();
    } catch (error) {
      throw readFault(error)?.inFile(file) ?? error;
    }
  };
  const readPart = async (offset: number, length: number): Promise<Uint8Array> => {
    const handle = await open(onDisk);
    const part = new Uint8Array(Math.max(0, Math.min(length, Number(stats.size) - offset)));
    await handle.read(part, 0, part.length, offset).finally(() => handle.close());
    return part;
  };
  return {
    file,
    path,
    size: Number(stats.size),
    read: () => reading(() => readFile(onDisk)),
    readPart: (offset, length) => reading(() => readPart(offset, length)),
  };
}

function leadsOutOf(root: string, { onDisk }: DiskPlace): boolean {
  return lstatSync(onDisk).isSymbolicLink() && !realpathSync(onDisk).startsWith(realpathSync(root) + sep);
}

function listFolder(root: string, options: ListOptions): Listed[] {
  const excepted = options.except === undefined ? undefined : statsOf(options.except);
  const visited = new Set<string>();
  const list = (place: DiskPlace): Listed[] => {
    const { file, path, onDisk } = place;
    const unread = (message: string): UnreadFile[] => [{ file, path, message }];
    try {
      const stats = statSync(onDisk, { bigint: true });
      if (options.staysInside && path.length > 2 && leadsOutOf(root, place))
        return unread('this link leads out of the folder, so it is not read. Put the file itself here.');
      if (stats.isFile()) return [sentFile(place, stats)];
      if (!stats.isDirectory()) return unread('this is a pipe or a device, not a file. Remove it.');
      const identity = identityOf(stats);
      // Some network disks give every folder the number 0.
      if (
        stats.ino !== 0n &&
        (visited.has(identity) || (path.length > 1 && excepted && identity === identityOf(excepted)))
      )
        return [];
      visited.add(identity);
      const inside = entriesOf(onDisk).flatMap(({ bytes, name }) =>
        list({
          file: join(file, name),
          path: [...path, name],
          onDisk: Buffer.concat([onDisk, Buffer.from(sep), bytes]),
        }),
      );
      return [{ file, path }, ...inside];
    } catch (error) {
      const fault = readFault(error);
      if (!fault) throw error;
      return unread(fault.problems[0].message);
    }
  };
  return list({ file: root, path: [basename(resolve(root))], onDisk: Buffer.from(root) });
}

function entriesOf(folder: Buffer): { bytes: Buffer; name: string }[] {
  const all = readdirSync(folder, 'buffer');
  const others = all.filter((bytes) => !isUtf8(bytes));
  const names = others.length > 0 ? decodeNames(others, chosenEncoding()).names : [];
  return all
    .map((bytes) => ({ bytes, name: names[others.indexOf(bytes)] ?? bytes.toString().normalize() }))
    .filter(({ name }) => !isClutter(name))
    .sort((a, b) => byName(a.name, b.name));
}

function listPath(given: string, options: ListOptions): Listed[] {
  const stats = statsOf(given);
  if (stats?.isDirectory()) return listFolder(given, options);
  const place = { file: displayName(given), path: [given === '-' ? 'stdin.py' : basename(given)] };
  if (stats?.isFile()) return [sentFile({ ...place, onDisk: Buffer.from(given) }, stats)];
  // A stream can be read only once.
  let content: Promise<Uint8Array> | undefined;
  return [{ ...place, size: 0, read: () => (content ??= readInput(given, streamed, (bytes) => bytes)) }];
}

/** The files at a path: itself, or all that a folder or a zip holds. */
export async function filesAt(path: string, options: ListOptions = {}): Promise<Unpacked> {
  const listed = listPath(path, options);
  const found = await unpack(
    listed.filter((sent): sent is SentFile => 'read' in sent),
    {
      unread: listed.filter((sent): sent is UnreadFile => 'message' in sent),
      folders: listed.filter((sent) => !('read' in sent || 'message' in sent)),
      encoding: chosenEncoding(),
    },
  );
  for (const { file, encoding } of found.guesses ?? [])
    warnOfGuess(file, encoding, 'its files’ names are not Unicode, and were');
  return found;
}

/** The students of files, folders and zips. A path that gives none is reported, and does not stop the rest. */
export async function readStudents(paths: readonly string[], except?: string, known?: Scheme): Promise<Student[]> {
  const found: Unpacked[] = [];
  for (const file of new Set(paths)) {
    try {
      if (file !== '-' && !statsOf(file)) await readInput(file, streamed, () => undefined);
      const { files, unread, folders } = await filesAt(file, { except, staysInside: true });
      if (files.length + unread.length === 0) throw new InputError({ file, message: 'this folder has no files.' });
      const whole = unread.find(({ path }) => path.length === 1);
      // Among several, a refused zip is one student's, and gets a row.
      if (whole && paths.length === 1) throw new InputError({ file, message: whole.message });
      found.push({ files, unread, folders });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportFailure(error);
    }
  }
  return findStudents(
    {
      files: found.flatMap(({ files }) => files),
      unread: found.flatMap(({ unread }) => unread),
      folders: found.flatMap(({ folders = [] }) => folders),
    },
    known,
  );
}
