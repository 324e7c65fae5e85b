// Which files of a class are programs to draw, and which are their helpers.
import { dirname, join } from 'node:path';
import { InputError } from '@tortile/core';
import { mentionsOf, mostSourceBytes } from '@tortile/python';
import { fileNames } from '@tortile/read';
import { isProgram, stemOf, type Student, type StudentFile } from '@tortile/read/submissions';

/** A program to run, or a student who has none. */
export interface Job {
  readonly student: Student;
  readonly main?: StudentFile;
  /** The files that it may see. */
  readonly files: readonly StudentFile[];
  /** Its place in the folder of pictures, without an extension. */
  readonly path: string;
}

/** For each program among some files, the others that it imports or names, and those that they do. */
async function usesAmong(files: readonly StudentFile[]): Promise<Map<StudentFile, Set<StudentFile>>> {
  const uses = new Map<StudentFile, Set<StudentFile>>();
  for (const program of files.length > 1 ? files : []) {
    if (!isProgram(program.name) || program.size > mostSourceBytes) continue;
    try {
      const mentions = mentionsOf(await program.read());
      uses.set(program, new Set(files.filter((other) => other !== program && mentions(other.name))));
    } catch (error) {
      // It is reported when it is run.
      if (!(error instanceof InputError)) throw error;
    }
  }
  for (const used of uses.values()) for (const helper of used) uses.get(helper)?.forEach((more) => used.add(more));
  return uses;
}

/** A student sees their own files. A loose file is a student too, and sees only the loose files that it names. */
export async function jobsOf(students: readonly Student[]): Promise<Job[]> {
  const groups = new Map<Student | string, StudentFile[]>();
  for (const student of students) {
    const key = student.source === 'file' ? dirname(student.file) : student;
    groups.set(key, [...(groups.get(key) ?? []), ...student.files]);
  }
  const uses = new Map<StudentFile, Set<StudentFile>>();
  for (const files of groups.values()) for (const [program, used] of await usesAmong(files)) uses.set(program, used);
  // Of files that import each other, none is only a helper.
  const helpers = new Set([...uses].flatMap(([user, used]) => [...used].filter((file) => !uses.get(file)?.has(user))));

  const folders = fileNames(students.map(({ name }) => name));
  return students.flatMap((student, index): Job[] => {
    const own = student.files.filter((file) => !helpers.has(file));
    const programs = own.filter(({ name }) => isProgram(name));
    if (programs.length === 0)
      return own.length === 0 && student.files.length > 0 ? [] : [{ student, files: [], path: '' }];
    const names = fileNames(programs.map(({ name }) => stemOf(name)));
    return programs.map((main, at) => ({
      student,
      main,
      files: student.source === 'file' ? [...(uses.get(main) ?? [])] : student.files,
      path: programs.length > 1 ? join(folders[index], names[at]) : folders[index],
    }));
  });
}
