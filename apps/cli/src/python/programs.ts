// The copies of files that a program is given.
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, type Problem } from '@tortile/core';
import { mostSourceBytes, type Program } from '@tortile/python';
import { refuseOver } from '@tortile/read';
import { isClutter, isProgram, type StudentFile } from '@tortile/read/submissions';
import { displayName, noteInput, readInput } from '../input.ts';

/** A program that is ready to run, and what was left out of it. */
export interface ReadProgram extends Program {
  readonly warnings: readonly Problem[];
}

/** Files by their paths in the sandbox. */
export type Files = Record<string, Uint8Array>;

type Candidate = Pick<StudentFile, 'name' | 'file' | 'size' | 'read'>;

const mostBytes = 20_000_000;
const mostFiles = 1000;
const source = { what: 'a Python file', mostBytes: mostSourceBytes };
const isText = (name: string): boolean => /\.(?:pyw?|txt|csv|tsv|json|dat|xml)$/i.test(name);
const isPicture = (name: string): boolean => /\.(?:gif|png)$/i.test(name);

/** The files of `--with`, each under its own name. */
export async function readExtraFiles(paths: readonly string[] = []): Promise<Files> {
  const files: Files = Object.create(null);
  for (const path of paths)
    files[basename(path)] = await readInput(path, { what: 'a file', mostBytes }, (bytes) => bytes);
  return files;
}

/** Takes as many of a program's neighbours as fit: first those that it names, then the smallest. */
async function assemble(
  main: string,
  bytes: Uint8Array,
  others: readonly Candidate[],
  extra: Files,
): Promise<ReadProgram> {
  const text = Buffer.from(bytes).toString('latin1').toLowerCase();
  const isNamed = ({ name }: Candidate): boolean => text.includes(basename(name).replace(/\.py$/, '').toLowerCase());
  const wanted = others.filter(({ name }) => name !== main && (isText(name) || isPicture(name)));
  const bySize = wanted.toSorted((one, other) => one.size - other.size);
  const folder = main.replace(/[^/]*$/, '');
  const files: Files = Object.create(null);
  const warnings: Problem[] = [];
  let [room, count] = [mostBytes, 0];
  for (const other of new Set([...bySize.filter(isNamed), ...bySize])) {
    try {
      if (other.size > room || count === mostFiles) {
        throw new InputError(
          `a program sees at most ${mostFiles.toLocaleString('en')} files, of ${mostBytes / 1e6} MB in all.`,
        );
      }
      files[other.name] = await other.read();
      room -= other.size;
      count++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isNamed(other)) warnings.push({ file: other.file, message: `left out: ${error.problems[0].message}` });
    }
  }
  for (const [name, content] of Object.entries(extra)) files[folder + name] = content;
  files[main] = bytes;
  return { main, files, warnings };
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
function filesUnder(folder: string, prefix: string, words: ReadonlySet<string>): Candidate[] {
  return entriesOf(folder).flatMap((entry) => {
    const [file, name] = [join(folder, entry.name), prefix + entry.name];
    const isNamed = entry.name.split(/\W+/).every((word) => words.has(word.toLowerCase()));
    if (entry.isDirectory()) return isNamed && name.split('/').length < 4 ? filesUnder(file, `${name}/`, words) : [];
    const stats =
      entry.isFile() && (isText(name) || isPicture(name)) && statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return [];
    // The picture from an earlier run lies beside the program too, and may be drawn over.
    const isUsed = isProgram(name) || (isPicture(name) && words.has(entry.name.toLowerCase()));
    const read = async (): Promise<Uint8Array> => {
      if (isUsed) noteInput(stats);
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
export async function programBeside(file: string, extra: Files = {}): Promise<ReadProgram> {
  const bytes = await readInput(file, source, (content) => content);
  const text = Buffer.from(bytes).toString('latin1').toLowerCase();
  const words = new Set([...text.split(/\W+/), ...text.split(/["'/\\]/)]);
  return assemble(basename(displayName(file)), bytes, file === '-' ? [] : filesUnder(dirname(file), '', words), extra);
}

/** One of a student's files, with the rest of them. */
export async function programAmong(
  main: StudentFile,
  files: readonly StudentFile[],
  extra: Files = {},
): Promise<ReadProgram> {
  try {
    refuseOver(main.size, source.mostBytes, source.what);
    return await assemble(main.name, await main.read(), files, extra);
  } catch (error) {
    throw error instanceof InputError ? error.inFile(main.file) : error;
  }
}
