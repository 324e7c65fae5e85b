// One student's files, read and ready to choose from. Nothing is run.
import { InputError, type Problem } from '@tortile/core';
import { countDefined, importsIn, mentionsOf, mostProgramBytes, sourceOf, type Wanted } from '@tortile/python';
import { refuseOver } from '@tortile/read';
import { isProgram, type Student, type StudentFile } from '@tortile/read/submissions';
import { anonymised } from './anonymity.ts';
import type { ReadFile, Work } from './types.ts';

/** What a class is read for. */
export interface ReadOptions extends Wanted {
  /** The encoding of programs that are not Unicode, if it is not to be guessed. */
  readonly encoding?: string;
}

/** The most that is read of one student's files to find their program. */
export const readLimits = { files: 200, bytes: 50_000_000 } as const;

/** Browsers and editors add .txt to a program, or save it with no extension. */
const mayBeProgram = (name: string): boolean => /(?:\.txt|(?:^|\/)[^./]+)$/i.test(name);
const isNote = (name: string): boolean => /(?:^|\/)read.?me[^/]*$|\.md$/i.test(name);
const depthOf = ({ name }: StudentFile): number => name.split('/').length;

async function textOf(file: StudentFile, encoding?: string): Promise<string | InputError> {
  try {
    refuseOver(file.size, mostProgramBytes(file.name), 'a Python program');
    return sourceOf(await file.read(), encoding);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Reads the likeliest first, so that a library which a student has copied in cannot crowd out their own file. */
async function readTexts(student: Student, encoding?: string): Promise<Map<StudentFile, string | InputError>> {
  const texts = new Map<StudentFile, string | InputError>();
  const likeliest = student.files
    .filter(({ name }) => isProgram(name) || mayBeProgram(name) || isNote(name))
    .sort((a, b) => Number(isProgram(b.name)) - Number(isProgram(a.name)) || depthOf(a) - depthOf(b));
  let room: number = readLimits.bytes;
  for (const file of likeliest.slice(0, readLimits.files)) {
    if (room < 0) break;
    texts.set(file, await textOf(file, encoding));
    if (file.size <= mostProgramBytes(file.name)) room -= file.size;
  }
  return texts;
}

/** Gives back the names that the student's programs know their files by: `data.txt` for `data-1.txt`, `art.py` for `art.py.txt`. */
function withOwnNames(files: readonly ReadFile[]): ReadFile[] {
  const plainOf = ({ name, plainName }: ReadFile): string =>
    plainName ?? name.replace(/(?<=\.pyw?|\.ipynb)\.txt$/i, '');
  if (files.every((file) => plainOf(file) === file.name)) return [...files];
  const tests = files.flatMap(({ text }) => (text === undefined ? [] : mentionsOf(text)));
  const isNamed = (name: string): boolean => tests.some((mentions) => mentions(name));
  const taken = new Set(files.map(({ name }) => name));
  return files
    .toReversed()
    .map((file) => {
      const plain = plainOf(file);
      const isWanted = file.text === undefined ? isNamed(plain) || isNote(plain) : file.plainName === undefined;
      if (taken.has(plain) || isNamed(file.name) || !isWanted) return file;
      taken.add(plain);
      return { ...file, name: plain };
    })
    .reverse();
}

/** Reads a student's programs. A file with another name is one if it defines what is wanted, or is all the Python that they sent. */
export async function readWork(student: Student, options: ReadOptions): Promise<Work> {
  const texts = await readTexts(student, options.encoding);
  const named = student.files.filter(({ name }) => isProgram(name));
  const isPython = (file: StudentFile, text: string): boolean =>
    isProgram(file.name) ||
    (!isNote(file.name) &&
      (countDefined(text, options) > 0 ||
        (named.length === 0 &&
          importsIn(text).some(({ module }) => /^(?:turtle|tkinter|random|math)$/i.test(module)))));
  const problems: Problem[] = [...student.problems];
  const notes = new Map<string, string>();
  const files = student.files.map((file): ReadFile => {
    const text = texts.get(file);
    if (typeof text === 'string' && isPython(file, text)) return { ...file, text };
    if (typeof text === 'string' && isNote(file.name)) notes.set(file.file, text);
    if (text instanceof InputError && isProgram(file.name))
      problems.push({ file: file.file, message: text.problems[0].message });
    return file;
  });
  const unread = named.filter((file) => !texts.has(file)).length;
  const tooMany = `There are ${named.length} Python files. The main one is chosen from the ${named.length - unread} nearest the top.`;
  const work = {
    ...student,
    files: withOwnNames(files),
    problems,
    warnings: [...student.warnings, ...(unread > 0 ? [tooMany] : [])],
  };
  return student.isAnonymous ? anonymised(work, notes) : work;
}
