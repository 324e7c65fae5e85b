import { InputError, type Problem } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import { chooseMain, type GatheredProgram, type Program, programAmong, sourceOf } from '@tortile/python';
import { quote } from '@tortile/read';
import { byName, isProgram, type Scheme, stemOf, type Student, type StudentFile } from '@tortile/read/submissions';
import { authorOf } from './header.ts';
import { identify, type Identity, type Signed } from './identity.ts';
import { withLooseHelpers } from './loose-files.ts';
import type { ReadFile, Work } from './types.ts';
import { type ReadOptions, readWork } from './work.ts';

/** A student, and which of their files is the one to mark. */
export interface Submission {
  readonly identity: Identity;
  /** Their name as the download has it, whatever their header says. */
  readonly sentName: string;
  /** The file to mark, or the reason that there is none. */
  readonly main: StudentFile | string;
  /** Whether it defines what was wanted, if anything was. */
  readonly isWanted: boolean;
  /** Each file that is a program, and not only another's helper. */
  readonly programs: readonly StudentFile[];
  /** All that their programs may see. */
  readonly files: readonly StudentFile[];
  /** What they sent that could not be opened or read. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
  /** The encoding that was chosen for the class, if one was. */
  readonly encoding?: string;
}

/** How to find each student's program. */
export interface SubmissionOptions extends ReadOptions {
  /** All of a student's programs will run, and the caller reports their `problems`, so neither needs a warning. */
  readonly isEveryProgram?: boolean;
}

type Chosen = Omit<Submission, 'identity'> & { readonly signed: Signed };

function someNames(files: readonly StudentFile[]): string {
  const names = files.slice(0, 5).map(({ name }) => quote(name));
  return listOf(files.length > 5 ? [...names, countOf(files.length - 5, 'other')] : names);
}

/** The text is let go, since a class's would otherwise be held for as long as it is marked. */
function withoutText(file: ReadFile): StudentFile {
  return { ...file, ...{ text: undefined } };
}

function choose(work: Work, helpers: readonly ReadFile[], options: SubmissionOptions): Chosen {
  const { problems, isAnonymous } = work;
  // Where the download does not give the order of uploading, the names must: jigsaw, jigsaw (1), jigsaw_v2.
  const sources = work.files
    .filter((file): file is ReadFile & { text: string } => file.text !== undefined)
    .sort((a, b) => byName(a.upload ?? '', b.upload ?? '') || byName(stemOf(a.name), stemOf(b.name)));
  const choice = chooseMain(sources, options);
  const files = [...work.files, ...helpers].map(withoutText);
  const student = { ...work, files };
  const shared = { sentName: work.name, files, problems, encoding: options.encoding };
  const unread = problems
    .slice(0, 5)
    .map(({ file = '', message }) => `${quote(file.replace(/.*[\\/]/, ''))} was not read: ${message}`);
  if (!choice) {
    const sent = files.length > 0 ? `No Python file was sent, only ${someNames(files)}.` : 'No file was sent.';
    const main = unread.join(' ') || sent;
    return { ...shared, main, isWanted: false, programs: [], warnings: work.warnings, signed: { student, author: {} } };
  }
  const { definers, holders, equals } = choice;
  const names = [options.defines ?? []].flat();
  const main = withoutText(choice.main);
  const warnings = [...work.warnings];
  if (!options.isEveryProgram) {
    warnings.push(...unread);
    if (definers.length > 1)
      warnings.push(`${someNames(definers)} each define ${listOf(names)}. ${quote(main.name)} is taken.`);
    else if (holders.length > 0)
      warnings.push(`${quote(main.name)} is taken, but some of what is asked for is only in ${someNames(holders)}.`);
    else if (equals.length > 1)
      warnings.push(`${someNames(equals)} could each be the program. The last, ${quote(main.name)}, is taken.`);
  }
  if (!isProgram(main.name))
    warnings.push(`${quote(main.name)} is taken as the program, though its name does not end in .py.`);
  return {
    ...shared,
    main,
    isWanted: names.length === 0 || definers.length > 0,
    programs: choice.programs.map(withoutText),
    warnings,
    signed: { student, main, author: isAnonymous ? {} : authorOf(choice.main.text) },
  };
}

/**
 * The submission of each student of a class. Nothing is run. An anonymous student's files come with their name masked.
 *
 *     const submissions = await findSubmissions(await findStudents(await unpack(files)), { defines: 'draw_star' });
 */
export async function findSubmissions(
  students: readonly Student[],
  options: SubmissionOptions = {},
): Promise<Submission[]> {
  const byKey = new Map<string, Chosen>();
  const loose: Work[] = [];
  for (const student of students) {
    const work = await readWork(student, options);
    if (student.source === 'file') loose.push(work);
    else byKey.set(student.key, choose(work, [], options));
  }
  for (const [work, helpers] of withLooseHelpers(loose, options)) byKey.set(work.key, choose(work, helpers, options));
  const all = students.flatMap(({ key }) => byKey.get(key) ?? []);
  const identities = identify(all.map(({ signed }) => signed));
  return all.map(({ signed: _, ...chosen }, index) => ({ ...chosen, identity: identities[index] }));
}

function speaksOfPictures(content: string | Uint8Array): boolean {
  try {
    return /png|jpe?g|bmp|listdir|glob\(/i.test(sourceOf(content));
  } catch (error) {
    // The fault is reported when the file is run.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * A submission as the sandbox takes it. `given` are files that every program can see, such as a module of the course's.
 * Throws an `InputError` if there is nothing to run.
 */
export async function programOf(submission: Submission, given?: Program['files']): Promise<GatheredProgram> {
  const { main, files, identity, encoding } = submission;
  if (typeof main === 'string') throw new InputError({ file: identity.file, message: main });
  const program = await programAmong(main, files, given);
  // Students send screenshots with their work, and a page would have to keep them all. A name may be put together as the
  // program runs, so one that speaks of any such file gets every one.
  const entries = Object.entries(program.files);
  const kept = entries.filter(([name]) => !/\.(?:png|jpe?g|bmp)$/i.test(name));
  const usesPictures = ([name, content]: (typeof entries)[number]): boolean =>
    (name === main.name || isProgram(name)) && speaksOfPictures(content);
  const isWhole = kept.length === entries.length || kept.some(usesPictures);
  return { ...program, files: isWhole ? program.files : Object.fromEntries(kept), encoding };
}

const plainSchemes: Partial<Record<Scheme, string>> = { folder: 'by subfolder', file: 'by file' };

/** Says how a class's students were told apart: `Found 31 students: 30 by Canvas's anonymous names and 1 by file.` */
export function describeDownload(submissions: readonly Pick<Submission, 'identity'>[]): string {
  const counts = new Map<string, number>();
  for (const { scheme, isAnonymous } of submissions.flatMap(({ identity }) => identity.origin ?? [])) {
    const way = plainSchemes[scheme] ?? `by ${scheme}'s ${isAnonymous ? 'anonymous ' : ''}names`;
    counts.set(way, (counts.get(way) ?? 0) + 1);
  }
  const ways = [...counts].sort((a, b) => b[1] - a[1]);
  const found = `Found ${countOf(submissions.length, 'student')}`;
  if (ways.length < 2) return `${[found, ...counts.keys()].join(', ')}.`;
  return `${found}: ${listOf(ways.map(([way, count]) => `${count} ${way}`))}.`;
}
