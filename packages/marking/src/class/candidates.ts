import { InputError } from '@tortile/core';
import type { Program } from '@tortile/python';
import pMap from 'p-map';
import { type Identity, programOf, type Submission } from '../download/index.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import { Cancelled } from '../run/lanes.ts';
import type { Marker } from '../run/marker.ts';
import { unmarked } from '../run/marking.ts';

/** A student who is waiting to be marked. */
export interface Candidate {
  readonly identity: Identity;
  readonly warnings: readonly string[];
  /** Gives the program, or the reason that there is none. */
  readonly load: () => Promise<Program | string>;
}

/** The candidates of a class. `given` are files that every program can see, such as a module of the course's. */
export function candidatesOf(submissions: readonly Submission[], given?: Program['files']): Candidate[] {
  return submissions.map((submission) => {
    const { identity, main, warnings } = submission;
    const load = async (): Promise<Program | string> => {
      try {
        return typeof main === 'string' ? main : await programOf(submission, given);
      } catch (error) {
        if (error instanceof InputError) return `The file cannot be used: ${error.problems[0].message}`;
        throw error;
      }
    };
    return { identity, warnings, load };
  });
}

/** One student's row, whatever they sent. */
async function markCandidate(marker: Marker, candidate: Candidate): Promise<MarkedStudent> {
  const program = await candidate.load();
  const marking =
    typeof program === 'string' ? unmarked(marker.assignment.rubric, program) : await marker.mark(program);
  return { ...marking, ...candidate.identity, warnings: [...new Set([...candidate.warnings, ...marking.warnings])] };
}

/**
 * Marks a class on every core, and hands over each student as they finish, with their place in the class. It ends
 * quietly if it is cancelled.
 *
 *     const submissions = await findSubmissions(await findStudents(await unpack(files)), assignment);
 *     await markClass(marker, candidatesOf(submissions), (student) => console.log(student.name));
 */
export async function markClass(
  marker: Marker,
  candidates: readonly Candidate[],
  onMarked: (student: MarkedStudent, index: number) => void | Promise<void>,
): Promise<void> {
  try {
    const markOne = async (candidate: Candidate, index: number): Promise<void> =>
      onMarked(await markCandidate(marker, candidate), index);
    await pMap(candidates, markOne, { concurrency: marker.atOnce });
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
