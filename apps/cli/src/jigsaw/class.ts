import { resolve } from 'node:path';
import { findSubmissions, type Submission } from '@tortile/jigsaw/marking';
import { isProgram } from '@tortile/read/submissions';
import { type Files, programBeside, readExtraFiles } from '../python/programs.ts';
import { isCollection, readStudents } from '../submissions.ts';

/** The submissions to run, and the files that each of them can see besides its own. */
export interface Class {
  readonly submissions: readonly Submission[];
  readonly given: Files;
}

/** The flags that name files which are nobody's submission. */
interface OwnFiles {
  readonly output?: string;
  readonly template?: string;
  readonly with?: readonly string[];
}

export async function readClass(
  paths: readonly string[],
  { output, template, with: extra = [] }: OwnFiles,
): Promise<Class> {
  const given = await readExtraFiles(extra);
  const ours = new Set([...extra, ...(template ? [template] : [])].map((file) => resolve(file)));
  const isAlone = paths.length === 1 && !isCollection(paths[0]);
  const students = (await readStudents(paths, output)).filter(
    ({ source, file }) => isAlone || source !== 'file' || !ours.has(resolve(file)),
  );
  const submissions = await findSubmissions(students);
  if (!isAlone || !isProgram(paths[0]) || typeof submissions.at(0)?.main !== 'object') return { submissions, given };
  return { submissions, given: (await programBeside(paths[0], given)).files as Files };
}
