import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@tortile/core';
import { listOf } from '@tortile/engine';
import {
  type Assignment,
  assignmentAmong,
  type AssignmentFiles,
  readAssignment,
  readHandout,
  type SentFile,
} from '@tortile/marking';
import { didYouMean, quote, readJson } from '@tortile/read';
import { isClutter, isZip } from '@tortile/read/submissions';
import { readInput } from '../input.ts';
import { checkSets } from './check-sets.ts';

/** An assignment, and where it was found. */
export interface LoadedAssignment {
  readonly assignment: Assignment;
  /** The path of its own file. */
  readonly file: string;
  /** Of a built-in one. */
  readonly name?: string;
  /** The paths of the files that it uses, which are nobody's submission. */
  readonly paths: readonly string[];
  /** Gives a mistake the path of the assignment's file, in place of its name. */
  locate(error: unknown): unknown;
}

/** The build puts the assignments beside the bundle. */
export const builtInFolder: string = fileURLToPath(new URL('./assignments', import.meta.url));

/** Ends the name of a file that holds what students may have of an assignment. */
export const handoutEnding = '.handout.json';

/** An autograder that students can read is given none. */
export function builtInNames(): string[] {
  return (existsSync(builtInFolder) ? readdirSync(builtInFolder) : []).filter((name) =>
    existsSync(join(builtInFolder, name, 'assignment.yaml')),
  );
}

function fileAt(file: string, path: readonly string[]): SentFile {
  const kind = { what: 'an assignment', mostBytes: 100_000_000, isRaw: true };
  return { file, path, size: statSync(file).size, read: () => readInput(file, kind, (bytes) => bytes) };
}

/** A folder's files, and those of the folders in it. It may be a teacher's home, so the search goes no deeper. */
function filesIn(folder: string, above: readonly string[] = []): SentFile[] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    try {
      if (isClutter(name) || isZip(name)) return [];
      if (!statSync(path).isDirectory()) return fileAt(path, [...above, name]);
      return above.length === 0 ? filesIn(path, [name]) : [];
    } catch {
      // What cannot be listed is missed only if the assignment names it, and is reported then.
      return [];
    }
  });
}

async function sourceAt(path: string): Promise<{ folder: string; main: string; files: AssignmentFiles }> {
  if (statSync(path).isDirectory()) return { folder: path, ...(await assignmentAmong(filesIn(path))) };
  if (isZip(path)) return { folder: path, ...(await assignmentAmong([fileAt(path, [basename(path)])])) };
  if (/\.(?:pyw?|ipynb)$/i.test(path))
    throw new InputError(
      `this is a program. Name the assignment first, as in "tortile mark ${builtInNames()[0]} ${basename(path)}".`,
    );
  const beside = [...filesIn(dirname(path)), fileAt(path, [basename(path)])];
  const files = Object.fromEntries(beside.map((file) => [file.path.join('/'), file]));
  return { folder: dirname(path), main: basename(path), files };
}

/** Whether a word names a built-in assignment. A folder of that name, such as a class's, counts only if it holds one. */
function isBuiltIn(word: string): boolean {
  return builtInNames().includes(word) && !existsSync(join(word, 'assignment.yaml'));
}

/** Reads a built-in assignment by its name, or a file, folder or zip. `name` allows only the first. */
export async function loadAssignment(given: string | { readonly name: string }): Promise<LoadedAssignment> {
  const name = typeof given !== 'string' ? given.name : isBuiltIn(given) ? given : undefined;
  const path = name === undefined ? (given as string) : join(builtInFolder, name);
  if (!existsSync(path)) {
    const names = builtInNames();
    const hint = didYouMean(path, names) || ` The built-in ones are ${listOf(names)}.`;
    throw new InputError(`there is no assignment or file called ${quote(path)}.${hint}`);
  }
  if (path.endsWith(handoutEnding)) {
    const kind = { what: 'an assignment', mostBytes: 100_000_000 };
    const { assignment } = await readInput(path, kind, (bytes) => readHandout(readJson(bytes), checkSets));
    return { assignment, file: path, paths: [resolve(path)], locate: (error) => error };
  }
  const { folder, main, files } = await sourceAt(path).catch((error: unknown) => {
    throw error instanceof InputError ? error.inFile(path) : error;
  });
  const pathOf = (file: string): string => {
    const found = Object.hasOwn(files, file) ? files[file] : undefined;
    return found === undefined ? file : ((found as SentFile).file ?? join(folder, file));
  };
  const locate = (error: unknown): unknown =>
    error instanceof InputError
      ? new InputError(error.problems.map((problem) => ({ ...problem, file: problem.file && pathOf(problem.file) })))
      : error;
  const assignment = await readAssignment(files, { checkSets, main }).catch((error) =>
    Promise.reject(locate(error) as Error),
  );
  return {
    assignment,
    file: pathOf(main),
    name,
    paths: Object.keys(assignment.files).map((file) => resolve(pathOf(file))),
    locate,
  };
}
