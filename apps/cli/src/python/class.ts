import { resolve } from 'node:path';
import { describeDownload, findSubmissions, type Submission, type SubmissionOptions } from '@tortile/marking/download';
import type { Scheme } from '@tortile/read/submissions';
import { chosenEncoding } from '../input.ts';
import { isCollection, readStudents } from '../submissions.ts';
import { tell } from '../terminal.ts';
import { type Files, programBeside, readExtraFiles } from './programs.ts';

/** The submissions to run, and the files that each of them can see besides its own. */
export interface Class {
  readonly submissions: readonly Submission[];
  readonly given: Files;
}

/** The files that are nobody's submission. */
export interface OwnFiles {
  /** The folder that this run writes to. */
  readonly output?: string;
  /** Every program sees these. */
  readonly with?: readonly string[];
  /** Any others, such as a template. */
  readonly own?: readonly string[];
  /** The scheme of the class that these join. */
  readonly known?: Scheme;
}

/** Reads the class in some files, folders and zips, and says how its students were told apart. */
export async function readClass(
  paths: readonly string[],
  { output, known, own = [], with: extra = [] }: OwnFiles,
  options: SubmissionOptions = {},
): Promise<Class> {
  const given = await readExtraFiles(extra);
  const ours = new Set([...extra, ...own].map((file) => resolve(file)));
  const isAlone = paths.length === 1 && !isCollection(paths[0]);
  const students = (await readStudents(paths, output, known)).filter(
    ({ source, file }) => isAlone || source !== 'file' || !ours.has(resolve(file)),
  );
  const submissions = await findSubmissions(students, { ...options, encoding: chosenEncoding() });
  if (!isAlone && submissions.length > 0) tell(describeDownload(submissions));
  const [first] = submissions;
  if (!isAlone || paths[0] === '-' || typeof first?.main !== 'object' || first.identity.origin?.scheme !== 'file')
    return { submissions, given };
  // A file that is given alone sees the files beside it.
  const { main, files } = await programBeside(paths[0], given);
  return { submissions, given: Object.fromEntries(Object.entries(files as Files).filter(([name]) => name !== main)) };
}
