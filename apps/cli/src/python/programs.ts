// The copies of files on the disk that a program is given.
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@tortile/core';
import {
  fileLimits,
  type GatheredProgram,
  isProgramMaterial,
  mentionsOf,
  mostProgramBytes,
  programAmong,
  type ProgramFile,
} from '@tortile/python';
import { isClutter } from '@tortile/read/submissions';
import { chosenEncoding, displayName, noteInput, readInput } from '../input.ts';

/** Files by their paths in the sandbox. */
export type Files = Record<string, Uint8Array>;

const mostFoldersDeep = 3;

/** The files of `--with`, each under its own name. */
export async function readExtraFiles(paths: readonly string[] = []): Promise<Files> {
  const files: Files = Object.create(null);
  const kind = { what: 'a file', mostBytes: fileLimits.bytes, isRaw: true };
  for (const path of paths) files[basename(path)] = await readInput(path, kind, (bytes) => bytes);
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  } catch {
    // A file can be readable in a folder that is not.
    return [];
  }
}

/** The files in a folder, and in those of its subfolders that the program names. Links are not followed. */
function filesUnder(folder: string, prefix: string, mentions: (name: string) => boolean): ProgramFile[] {
  return entriesOf(folder).flatMap((entry) => {
    const file = join(folder, entry.name);
    const name = prefix + entry.name;
    if (entry.isDirectory()) {
      const isNamed = mentions(entry.name) || mentions(`${entry.name}.py`);
      return isNamed && name.split('/').length <= mostFoldersDeep ? filesUnder(file, `${name}/`, mentions) : [];
    }
    const stats = entry.isFile() && isProgramMaterial(name) && statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return [];
    const read = async (): Promise<Uint8Array> => {
      // The picture from an earlier run lies beside the program too, and may be drawn over.
      if (mentions(name)) noteInput(stats);
      try {
        return readFileSync(file);
      } catch {
        throw new InputError('it cannot be read. Check its permissions.');
      }
    };
    return { name, file, size: Number(stats.size), read };
  });
}

/** A file, or stdin for `-`, with the Python, text and image files beside it. */
export async function programBeside(path: string, extra: Files = {}): Promise<GatheredProgram> {
  const kind = { what: 'a Python file', mostBytes: mostProgramBytes(path), isRaw: true };
  const bytes = await readInput(path, kind, (content) => content);
  const file = displayName(path);
  const main = { name: basename(file), file, size: bytes.length, read: async () => bytes };
  const others = path === '-' ? [] : filesUnder(dirname(path), '', mentionsOf(bytes));
  return { ...(await programAmong(main, others, extra)), encoding: chosenEncoding() };
}
