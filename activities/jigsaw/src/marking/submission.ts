import { InputError } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import { mostSourceBytes } from '@tortile/python';
import { decodeText, quote, refuseOver } from '@tortile/read';
import { byName, isProgram, stemOf, type Student, type StudentFile } from '@tortile/read/submissions';
import { type Author, authorOf, definitionLine, importsIn } from './source.ts';

/** A student, and which of their files is the one to mark. */
export interface Submission {
  readonly student: Student;
  /** The file that defines `draw_attempt`, or the reason that there is none to run. */
  readonly main: StudentFile | string;
  readonly author: Author;
  readonly imports: readonly string[];
  readonly isJigsaw: boolean;
  readonly warnings: readonly string[];
}

const mostPrograms = 200;

/** Browsers and editors add .txt to a program, or save it with no extension. */
const mayBeProgram = (name: string): boolean => isProgram(name) || /(?:\.txt|(?:^|\/)[^./]+)$/i.test(name);
const isSetAside = ({ name }: StudentFile): number =>
  Number(/(?:^|[\W_])(?:template|starter|old|backup)(?:[\W_\d]|$)/i.test(name));

function someNames(files: readonly StudentFile[]): string {
  const names = files.slice(0, 5).map(({ name }) => quote(name));
  return listOf(files.length > 5 ? [...names, countOf(files.length - 5, 'other')] : names);
}

async function textOf(file: StudentFile): Promise<string | InputError> {
  try {
    refuseOver(file.size, mostSourceBytes, 'a Python program');
    return decodeText(await file.read());
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Finds the file that defines `draw_attempt`. Of several it takes the last, and says so. */
export async function findSubmission(student: Student): Promise<Submission> {
  const sentAs = (file: string | undefined): string => quote(file?.split(/[\\/]/).at(-1) ?? '');
  const unread = student.problems.map(({ file, message }) => `${sentAs(file)} was not opened: ${message}`);
  const programs: { file: StudentFile; text: string; isJigsaw: boolean }[] = [];
  for (const file of student.files.filter(({ name }) => mayBeProgram(name)).slice(0, mostPrograms)) {
    const text = await textOf(file);
    const isJigsaw = typeof text === 'string' && definitionLine(text) !== undefined;
    if (!isJigsaw && !isProgram(file.name)) continue;
    if (typeof text === 'string') programs.push({ file, text, isJigsaw });
    else unread.push(`${quote(file.name)} was not read: ${text.problems[0].message}`);
  }
  // Canvas gives the order of uploading. Elsewhere the names must: jigsaw, jigsaw (1), jigsaw_v2.
  const byOrder = (a: StudentFile, b: StudentFile): number =>
    student.source === 'Canvas' ? 0 : byName(stemOf(a.name), stemOf(b.name));
  programs.sort(({ file: a }, { file: b }) => isSetAside(b) - isSetAside(a) || byOrder(a, b));
  const versions = programs.filter(({ isJigsaw }) => isJigsaw);
  const chosen = versions.at(-1) ?? programs.at(-1);
  if (!chosen) {
    const sent =
      student.files.length > 0 ? `No Python file was sent, only ${someNames(student.files)}.` : 'No file was sent.';
    return {
      student,
      main: unread.join(' ') || sent,
      author: {},
      imports: [],
      isJigsaw: false,
      warnings: student.warnings,
    };
  }
  const { file, text, isJigsaw } = chosen;
  const warnings = [...student.warnings, ...unread.slice(0, 5)];
  if (versions.length > 1)
    warnings.push(
      `${someNames(versions.map((version) => version.file))} each define draw_attempt. The last, ${quote(file.name)}, is taken.`,
    );
  if (!isProgram(file.name))
    warnings.push(`${quote(file.name)} is taken as the program, though its name does not end in .py.`);
  return {
    student,
    main: file,
    author: authorOf(text),
    imports: importsIn(text).map(({ module }) => module),
    isJigsaw,
    warnings,
  };
}

/** A loose file that another loose file imports is its helper, and not a student. */
function withLooseHelpers(all: readonly Submission[]): Submission[] {
  const loose = all.filter(({ student }) => student.source === 'file');
  const folderOf = ({ student }: Submission): string => student.file.replace(/[^\\/]*$/, '');
  const helpersOf = (user: Submission): Submission[] =>
    loose.filter(
      (other) =>
        !other.isJigsaw &&
        other !== user &&
        typeof other.main !== 'string' &&
        folderOf(other) === folderOf(user) &&
        user.imports.includes(stemOf(other.main.name)),
    );
  const helpers = new Map(loose.filter(({ isJigsaw }) => isJigsaw).map((user) => [user, helpersOf(user)]));
  const used = new Set([...helpers.values()].flat());
  return all
    .filter((submission) => !used.has(submission))
    .map((submission) => {
      const files = [submission, ...(helpers.get(submission) ?? [])].flatMap(({ student }) => student.files);
      return { ...submission, student: { ...submission.student, files } };
    });
}

/** The submission of each student of a class. Nothing is run. */
export async function findSubmissions(students: readonly Student[]): Promise<Submission[]> {
  const all: Submission[] = [];
  for (const student of students) all.push(await findSubmission(student));
  return withLooseHelpers(all);
}
