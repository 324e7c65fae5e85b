// The built-in assignment, for a program that marks jigsaws and nothing else.
import * as marking from '@tortile/marking';
import type { Program, Sandbox } from '@tortile/python';
import { assignmentText } from './assignment.generated.ts';
import { jigsawChecks } from './check-set.ts';
import { entryPoint } from './runs.ts';
import { starterFile } from './starter.ts';

/** Results, with the marks that they earn for each criterion. Those that are by eye are null. */
export type WithMarks<Results> = Results & { readonly marks: marking.Marks };

let assignment: Promise<marking.Assignment> | undefined;

/** The assignment of `assignments/jigsaw`. */
export function jigsawAssignment(): Promise<marking.Assignment> {
  const files = (): marking.AssignmentFiles => ({ 'assignment.yaml': assignmentText, 'starter.py': starterFile() });
  return (assignment ??= marking.readAssignment(files(), { checkSets: { jigsaw: () => jigsawChecks } }));
}

function withMarks<Results extends marking.Marking>(
  { assignment }: marking.Marker,
  results: Results,
): WithMarks<Results> {
  return { ...results, marks: marking.scoreOf(assignment.rubric, results).marks };
}

/**
 * Runs a submission in the sandbox about sixty times, and makes every check.
 *
 *     const { checks, marks } = await markProgram(sandbox, { main: 'jigsaw.py', files: { 'jigsaw.py': source } });
 */
export async function markProgram(
  sandbox: Sandbox,
  program: Program,
  options?: marking.MarkOptions,
): Promise<WithMarks<marking.Marking>> {
  const marker = new marking.Marker(sandbox, await jigsawAssignment(), options);
  return withMarks(marker, await marker.mark(program));
}

/** The file to mark is the one that draws an attempt. */
export const wanted: marking.Wanted = { defines: entryPoint };

/** The submission of each student of a class. Nothing is run. */
export function findSubmissions(students: readonly marking.Student[]): Promise<marking.Submission[]> {
  return marking.findSubmissions(students, wanted);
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
  candidates: readonly marking.Candidate[],
  onMarked: (student: WithMarks<marking.MarkedStudent>, index: number) => void | Promise<void>,
  options?: marking.MarkOptions,
): Promise<void> {
  const marker = new marking.Marker(sandbox, await jigsawAssignment(), options);
  await marking.markClass(marker, candidates, (student, index) => onMarked(withMarks(marker, student), index));
}
