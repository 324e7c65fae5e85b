// What `mark` is given: students' work, and markers' copies of the class.
import { basename, resolve } from 'node:path';
import { InputError } from '@tortile/core';
import { mostSaveBytes } from '@tortile/engine';
import { findSubmissions, isCopy, splitOffCopies, type Student, type Submission, type Wanted } from '@tortile/marking';
import { readJson } from '@tortile/read';
import { isProgram as isProgramName, isZip, type Scheme, stemOf } from '@tortile/read/submissions';
import { chosenEncoding, readInput } from '../input.ts';
import { type Class, readClass } from '../python/class.ts';
import { readExtraFiles } from '../python/programs.ts';
import { filesAt } from '../submissions.ts';
import { warn } from '../terminal.ts';
import type { MarkFlags } from './options.ts';

/** A marker's copy of a class, and its path. */
export interface Copy {
  readonly file: string;
  readonly json: unknown;
}

const isJson = (path: string): boolean => /\.json$/i.test(path);

/** A student's data need not be well formed, and a copy that is damaged must be told of. */
function jsonIn(bytes: Uint8Array, mayBeData: boolean): unknown {
  try {
    return readJson(bytes);
  } catch (error) {
    const isData = mayBeData && !Buffer.from(bytes.subarray(0, 200)).includes('"tortile-');
    if (isData && error instanceof InputError) return undefined;
    throw error;
  }
}

/** The copies among the paths. Any other JSON file is a student's data, if it comes beside a program. */
export async function readCopies(paths: readonly string[]): Promise<Copy[]> {
  const copies: Copy[] = [];
  const hasPrograms = paths.some(isProgramName);
  for (const file of paths.filter(isJson)) {
    const mayBeData = hasPrograms && !/\.tortile\b|marking/i.test(basename(file));
    const kind = { what: 'a copy of a class', mostBytes: 5 * mostSaveBytes };
    const json = await readInput(file, kind, (bytes) => jsonIn(bytes, mayBeData));
    if (isCopy(json)) copies.push({ file, json });
    else if (!hasPrograms)
      throw new InputError({ file, message: 'this is not a copy of a class. Give the file that "Save a copy" wrote.' });
  }
  return copies;
}

/** All the files at some paths, as one student's. */
async function readOne(
  paths: readonly string[],
  flags: MarkFlags,
  own: readonly string[],
  wanted: Wanted,
): Promise<Class> {
  const ours = new Set([...own, ...(flags.with ?? [])].map((file) => resolve(file)));
  const found = await Promise.all(paths.map((path) => filesAt(path, { except: flags.output, staysInside: true })));
  const files = found
    .flatMap((each) => each.files)
    .filter(({ file }) => !ours.has(resolve(file)))
    .map((file) => {
      const inside = file.path.length > 1 ? file.path.slice(1) : file.path;
      return { ...file, name: inside.filter((name) => !isZip(name)).join('/') };
    });
  const name = stemOf(basename(resolve(paths[0])));
  const problems = found.flatMap(({ unread }) => unread.map(({ file, message }) => ({ file, message })));
  const student: Student = {
    ...{ key: name, name, source: 'folder', isAnonymous: false, late: null },
    ...{ file: paths[0], files, problems, warnings: [] },
  };
  const submissions = await findSubmissions([student], { ...wanted, encoding: chosenEncoding() });
  return { submissions, given: await readExtraFiles(flags.with ?? []) };
}

const isProgram = ({ isWanted, main }: Submission): boolean => isWanted && typeof main !== 'string';

/** The work at some paths. For an autograder, a folder with one program in it is one student's, whatever else it holds. */
export async function readWork(
  paths: readonly string[],
  flags: MarkFlags,
  own: readonly string[],
  wanted: Wanted,
  known: Scheme | undefined,
): Promise<Class> {
  if (paths.length === 0) return { submissions: [], given: {} };
  if (flags.oneStudent) return readOne(paths, flags, own, wanted);
  const read = await readClass(paths, { ...flags, own, known }, wanted);
  const { submissions, copies } = await splitOffCopies(read.submissions);
  for (const file of copies) warn({ file, message: 'this is a copy of a class. To merge it, name the file itself.' });
  const found = { ...read, submissions };
  if (submissions.length < 2 || !['gradescope', 'autolab', 'junit'].includes(flags.for ?? '')) return found;
  const isDownload = submissions.some(({ identity }) => identity.downloadId !== null);
  if (!isDownload && submissions.filter(isProgram).length < 2) return readOne(paths, flags, own, wanted);
  if (flags.for === 'junit') return found;
  throw new InputError(
    `--for ${flags.for} marks one submission, and there are ${submissions.length} here. If the files are all one student’s, add --one-student.`,
  );
}
