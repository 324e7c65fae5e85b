import { InputError } from '@tortile/core';
import { inTurns, mentionsOf, type Program, programAmong, type Sandbox } from '@tortile/python';
import { identify } from './identity.ts';
import { Cancelled, type MarkOptions, markProgram, unmarked } from './program.ts';
import type { Submission } from './submission.ts';
import type { Identity, MarkedStudent } from './types.ts';

/** A student who is waiting to be marked. */
export interface Candidate {
  readonly identity: Identity;
  readonly warnings: readonly string[];
  /** Gives the program, or the reason that there is none. */
  load(): Promise<Program | string>;
}

/** Students send screenshots with their work, and a page would have to keep them all. */
function withoutScreenshots({ main, files }: Program): Program {
  const mentions = mentionsOf(files[main] as Uint8Array);
  return {
    main,
    files: Object.fromEntries(Object.entries(files).filter(([name]) => !/\.png$/i.test(name) || mentions(name))),
  };
}

/** The candidates of a class. `given` are files that every program can see, such as a module of the course's. */
export function candidatesOf(submissions: readonly Submission[], given?: Program['files']): Candidate[] {
  return identify(submissions).map((identity, index) => {
    const { main, student, warnings } = submissions[index];
    const load = async (): Promise<Program | string> => {
      try {
        return typeof main === 'string' ? main : withoutScreenshots(await programAmong(main, student.files, given));
      } catch (error) {
        if (error instanceof InputError) return `The file cannot be used: ${error.problems[0].message}`;
        throw error;
      }
    };
    return { identity, warnings, load };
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
