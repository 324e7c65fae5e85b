import { basename, join, resolve } from 'node:path';
import { countOf } from '@tortile/engine';
import {
  type Assignment,
  candidatesOf,
  describeMismatch,
  fullMarks,
  markCandidate,
  type MarkedStudent,
  Marker,
  measuredMarks,
  roundMark,
  type Rubric,
} from '@tortile/marking';
import { mostSourceBytes, sourceOf } from '@tortile/python';
import { terminalLine } from '@tortile/read';
import { readInput } from '../input.ts';
import { runBatch } from '../python/batch.ts';
import { readClass } from '../python/class.ts';
import { runOptionsOf } from '../python/options.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, printJson, reportFailure, tell, warn } from '../terminal.ts';
import { ReportFolder } from './folder.ts';
import { loadAssignment } from './load.ts';
import type { MarkFlags } from './options.ts';
import { jsonOf, printStudent } from './print.ts';

async function withTemplate(assignment: Assignment, file: string | undefined): Promise<Assignment> {
  if (file === undefined) return assignment;
  const template = await readInput(file, { what: 'a template', mostBytes: mostSourceBytes }, (bytes) =>
    sourceOf(bytes),
  );
  return { ...assignment, template, templateName: basename(file) };
}

function printSummary(rubric: Rubric, count: number, folder: ReportFolder | undefined): void {
  const byEye = roundMark(fullMarks(rubric) - measuredMarks(rubric));
  const rest =
    byEye > 0 && measuredMarks(rubric) > 0
      ? ` The other ${byEye === 1 ? 'mark is' : `${byEye} marks are`} by eye.`
      : '';
  const next = folder
    ? `Open ${terminalLine(join(folder.path, 'index.html'))} to see the evidence, and to finish the marking.`
    : 'Add -o FOLDER for the pictures and the mark sheet.';
  print(`\nMarked ${countOf(count, 'student')}.${rest} ${next}`);
}

export async function mark(
  source: Parameters<typeof loadAssignment>[0],
  paths: readonly string[],
  flags: MarkFlags,
): Promise<void> {
  const loaded = await loadAssignment(source);
  const assignment = await withTemplate(loaded.assignment, flags.template);
  const { rubric } = assignment;
  const folder = flags.output === undefined ? undefined : new ReportFolder(flags.output, paths, rubric);
  const own = [...loaded.paths, ...(flags.template === undefined ? [] : [flags.template])];
  const { submissions, given } = await readClass(paths, { ...flags, own }, assignment);
  const mismatch = describeMismatch(assignment, submissions, loaded.name);
  if (mismatch) warn(mismatch);
  const title = paths.length === 1 ? basename(resolve(paths[0])) : rubric.title;
  const marked: MarkedStudent[] = [];
  const keepFinished = (): void => {
    const finished = marked.filter(Boolean);
    if (!folder || finished.length === 0) return;
    try {
      folder.writeClass(title, finished, submissions.length);
      tell(
        `Stopped. ${finished.length} of ${countOf(submissions.length, 'student')} are kept in ${terminalLine(folder.path)}.`,
      );
    } catch (error) {
      reportFailure(error);
    }
  };

  process.once('exit', keepFinished);
  await withSandbox((sandbox) => {
    const marker = new Marker(sandbox, assignment, { ...runOptionsOf(flags), seconds: flags.studentTimeLimit });
    return runBatch(candidatesOf(submissions, given), {
      verb: 'Marking',
      atOnce: marker.atOnce,
      async work(candidate, index) {
        const student = await markCandidate(marker, candidate, folder?.readResults(candidate.identity));
        await folder?.writeStudent(student, candidate.warnings);
        marked[index] = student;
      },
      // Whatever a student sent gives a row, so this is a mistake in the assignment or in where the report goes.
      failed(_candidate, error) {
        throw loaded.locate(error);
      },
    });
  });
  process.off('exit', keepFinished);

  if (flags.json) printJson({ students: marked.map((student) => jsonOf(rubric, student)) });
  else for (const student of marked) printStudent(rubric, student);
  if (marked.length === 0) return;
  folder?.writeClass(title, marked, submissions.length);
  await folder?.writeWall(marked);
  if (!flags.json) printSummary(rubric, marked.length, folder);
}
