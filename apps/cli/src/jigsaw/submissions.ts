import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@tortile/core';
import { type AttemptFile, jigsawAttemptsLimits, readAttempts } from '@tortile/jigsaw';
import { fileNames } from '@tortile/read';
import { displayName, readInput } from '../input.ts';
import { showProgress, warn } from '../terminal.ts';

/** One student's file. */
export interface Submission extends AttemptFile {
  readonly file: string;
  /** The name of its folder of pictures, which no other submission has. */
  readonly folder: string;
}

/** A file, and whose it is. */
interface Source {
  readonly file: string;
  readonly owner: string;
  /** The student's own folder. It names the submission if no other file in it has attempts. */
  readonly home?: string;
}

const attemptFile = /\.(?:pyw?|json|csv|tsv|txt)$/i;
const clutter =
  /^(?:\.|~\$|__MACOSX$|__pycache__$|venv$|node_modules$|thumbs\.db$|desktop\.ini$)|\.(?:pyc|png|svg|gif|jpe?g)$/i;
const byName = new Intl.Collator('en', { numeric: true });

const stemOf = (path: string): string => path.slice(0, path.length - extname(path).length);

export function isFolder(path: string): boolean {
  try {
    return path !== '-' && statSync(path).isDirectory();
  } catch {
    // Reading it as a file gives the reason.
    return false;
  }
}

function filesUnder(folder: string, visited: Set<string>, fail: (error: InputError) => void): string[] {
  const { dev, ino } = statSync(folder, { bigint: true });
  if (visited.has(`${dev}:${ino}`)) return [];
  visited.add(`${dev}:${ino}`);
  let names: string[] = [];
  try {
    names = readdirSync(folder).filter((name) => !clutter.test(name));
  } catch {
    fail(new InputError({ file: folder, message: 'this folder cannot be read. Check its permissions.' }));
  }
  return names.sort(byName.compare).flatMap((name) => {
    const file = join(folder, name);
    if (isFolder(file)) return filesUnder(file, visited, fail);
    if (attemptFile.test(name)) return file;
    warn({ file, message: 'skipped: only .py, .json, .csv, .tsv and .txt files in a folder are read.' });
    return [];
  });
}

function sourcesIn(folder: string, fail: (error: InputError) => void): Source[] {
  const files = filesUnder(folder, new Set(), fail);
  if (files.length === 0)
    fail(new InputError({ file: folder, message: 'this folder has no .py, .json, .csv, .tsv or .txt files.' }));
  return files.map((file) => {
    const path = relative(folder, file).split(sep);
    return { file, owner: stemOf(path.join('-')), home: path.length > 1 ? join(folder, path[0]) : undefined };
  });
}

function findSources(paths: readonly string[], fail: (error: InputError) => void): Source[] {
  const stems = paths.map((path) => stemOf(basename(displayName(path))));
  return paths.flatMap((file, index) => {
    if (isFolder(file)) return sourcesIn(file, fail);
    const isShared = stems.some((stem, other) => stem === stems[index] && dirname(paths[other]) !== dirname(file));
    return { file, owner: isShared ? basename(dirname(resolve(file))) : stems[index] };
  });
}

/** What a file holds, or the reason that it holds no attempts. Any other fault is thrown. */
function attemptsIn(bytes: Uint8Array): AttemptFile | InputError {
  try {
    return readAttempts(bytes);
  } catch (error) {
    if (
      error instanceof InputError &&
      error.problems.length === 1 &&
      /^(?:no attempt|this is empty)/.test(error.problems[0].message)
    )
      return error;
    throw error;
  }
}

/** Reads files and folders, and prints their warnings. A file that cannot be read goes to `fail`, and does not stop the rest. */
export async function readSubmissions(
  paths: readonly string[],
  fail: (error: InputError) => void,
): Promise<Submission[]> {
  const sources = findSources([...new Set(paths)], fail);
  const found: (Source & { readonly read: AttemptFile })[] = [];
  const empty: (Source & { readonly read: InputError })[] = [];
  for (const [index, source] of sources.entries()) {
    showProgress('Reading', index, sources.length);
    const file = displayName(source.file);
    try {
      const read = await readInput(
        source.file,
        { what: 'an attempt file', mostBytes: jigsawAttemptsLimits.bytes },
        attemptsIn,
      );
      if (read instanceof InputError) empty.push({ ...source, file, read });
      else {
        for (const warning of read.warnings) warn({ ...warning, file });
        found.push({ ...source, file, read });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(error);
    }
  }
  const counts = new Map<string | undefined, number>();
  for (const { home } of found) if (home) counts.set(home, (counts.get(home) ?? 0) + 1);
  // A README or a helper module beside a student's attempts is no mistake.
  for (const { file, home, read } of empty) {
    if (counts.has(home)) warn({ file, message: 'skipped: it holds no attempt.' });
    else fail(read.inFile(file));
  }
  const folders = fileNames(found.map(({ owner, home }) => (home && counts.get(home) === 1 ? basename(home) : owner)));
  return found.map(({ read, file }, index) => ({ ...read, file, folder: folders[index] }));
}
