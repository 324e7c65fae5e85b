// One zip's entries: their names and their bytes.
import { InputError } from '@tortile/core';
import type { CodecDefinition, Entry, FileEntry } from '@zip.js/zip.js';
import type { SentFile } from './files.ts';
import { decodeNames } from './names.ts';

export type ReadPart = NonNullable<SentFile['readPart']>;

/** Real zips often have headers that disagree in small ways. The checksum still has to be right. */
const reading = {
  useWebWorkers: false,
  checkSignature: true,
  strictness: 'tolerant',
  filenameValidation: 'tolerant',
} as const;
const bzip2Method = 12;
const unreadMethods: Readonly<Partial<Record<number, string>>> = { 14: 'LZMA', 93: 'Zstandard', 95: 'XZ', 98: 'PPMd' };

const library = (): Promise<typeof import('@zip.js/zip.js/lib/zip-core-native.js')> =>
  import('@zip.js/zip.js/lib/zip-core-native.js');

/** The entries that `keep` takes. It may throw an `InputError`, to stop. */
export async function listEntries(size: number, readPart: ReadPart, keep: (entry: Entry) => boolean): Promise<Entry[]> {
  const { Reader, ZipReader } = await library();
  const reader = Object.assign(new Reader(undefined), { size, readUint8Array: readPart });
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(reader, reading).getEntriesGenerator() as AsyncIterable<Entry>)
      if (keep(entry)) entries.push(entry);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('this is not a whole zip. Download or zip it again.');
  }
  return entries;
}

/** The library stops as soon as an entry gives more bytes than it declared. */
export async function readEntry(entry: FileEntry, file: string): Promise<Uint8Array> {
  if (entry.encrypted) throw new InputError({ file, message: 'this needs a password. Zip it again without one.' });
  const method = unreadMethods[entry.compressionMethod];
  if (method)
    throw new InputError({ file, message: `its zip uses ${method}, which is not read. Zip it again with Deflate.` });
  if (entry.compressionMethod === bzip2Method) {
    const DecompressionStream = (await import('./bzip2.ts')).Bzip2Stream as CodecDefinition['DecompressionStream'];
    (await library()).registerCodec({ compressionMethod: bzip2Method, format: 'bzip2', DecompressionStream });
  }
  try {
    return new Uint8Array(await entry.arrayBuffer(reading));
  } catch {
    throw new InputError({ file, message: 'this is damaged in its zip. Download or zip it again.' });
  }
}

/** Whether each word is Latin, with fewer accented letters than plain ones, as `José` is and `ÄRôc` is not. */
function isWestern(name: string): boolean {
  return (name.match(/[a-z\u0080-\uffff]+/gi) ?? []).every(
    (word) => /^\p{Script=Latin}+$/u.test(word) && 2 * word.replace(/[a-z]/gi, '').length < word.length,
  );
}

/**
 * The names down to each entry, with none that could lead out of the zip. The format says that a name is in UTF-8 or
 * in DOS's Western code page, which no detector knows, but Windows writes it in the code page of its own language.
 */
export function namesOf(entries: readonly Entry[], encoding?: string): { paths: string[][]; guess?: string } {
  const unmarked = entries.filter(
    ({ filenameUTF8, filename, rawFilename }) =>
      !filenameUTF8 && /[\u0080-\uffff]/.test(filename) && filename.length === rawFilename.length,
  );
  const decoded = unmarked.every(({ filename }) => !encoding && isWestern(filename))
    ? undefined
    : decodeNames(
        unmarked.map(({ rawFilename }) => rawFilename),
        encoding,
      );
  // Names that lose letters could become the same, and their students one.
  const isWhole = decoded?.names.every((name) => !name.includes('\ufffd'));
  const respelt = new Map(isWhole ? decoded?.names.map((name, index) => [unmarked[index], name]) : []);
  const paths = entries.map((entry) =>
    (respelt.get(entry) ?? entry.filename)
      .normalize()
      .split(/[\\/]/)
      .filter((name, index) => !/^\.{0,2}$/.test(name) && !(index === 0 && /^[a-z]:$/i.test(name))),
  );
  return { paths, guess: decoded?.encoding.isGuess ? decoded.encoding.name : undefined };
}
