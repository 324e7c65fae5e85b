import { InputError } from '@tortile/core';
import * as download from '@tortile/marking/download';
import { inTurns, type Program, type Sandbox } from '@tortile/python';
import { Cancelled, type MarkOptions, markProgram, unmarked } from './program.ts';
import type { Identity, MarkedStudent } from './types.ts';

/** A student who is waiting to be marked. */
export interface Candidate {
  readonly identity: Identity;
  readonly warnings: readonly string[];
  /** Gives the program, or the reason that there is none. */
  load(): Promise<Program | string>;
}

/** The file to mark is the one that draws an attempt. */
export const wanted: download.Wanted = { defines: 'draw_attempt' };

/** The submission of each student of a class. Nothing is run. */
export function findSubmissions(students: readonly download.Student[]): Promise<download.Submission[]> {
  return download.findSubmissions(students, wanted);
}

/** The candidates of a class. `given` are files that every program can see, such as a module of the course's. */
export function candidatesOf(submissions: readonly download.Submission[], given?: Program['files']): Candidate[] {
  return submissions.map((submission) => {
    const { main, identity, warnings } = submission;
    const load = async (): Promise<Program | string> => {
      try {
        return typeof main === 'string' ? main : await download.programOf(submission, given);
      } catch (error) {
        if (error instanceof InputError) return `The file cannot be used: ${error.problems[0].message}`;
        throw error;
      }
    };
    const { key, name, number, downloadId, late, file, folder } = identity;
    const flags = identity.flags.map(download.describeIdentityFlag);
    return { identity: { key, name, number, downloadId, late, file, folder, flags }, warnings, load };
  });
}

/**
 * Marks a class on every core, and hands over each student as they finish, with their place in the class. It ends
 * quietly if it is cancelled.
 *
 *     const submissions = await findSubmissions(await findStudents(await unpack(files)));
 *     await markClass(sandbox, candidatesOf(submissions), (student) => console.log(student.name, student.marks));
 */
export async function markClass(
  sandbox: Sandbox,
  candidates: readonly Candidate[],
  onMarked: (student: MarkedStudent, index: number) => void | Promise<void>,
  options: MarkOptions = {},
): Promise<void> {
  try {
    await inTurns(candidates, sandbox.size + 1, async (candidate, index) => {
      const program = await candidate.load();
      const marking = typeof program === 'string' ? unmarked(program) : await markProgram(sandbox, program, options);
      await onMarked(
        { ...candidate.identity, ...marking, warnings: [...candidate.warnings, ...marking.warnings] },
        index,
      );
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
