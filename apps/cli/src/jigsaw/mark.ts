import { basename, join, resolve } from 'node:path';
import { countOf } from '@tortile/engine';
import { jigsawAttemptsLimits } from '@tortile/jigsaw';
import {
  candidatesOf,
  checkIds,
  flagsOf,
  markClass,
  type MarkedStudent,
  measuredMarks,
  readTemplate,
  totalOf,
  wanted,
} from '@tortile/jigsaw/marking';
import { decodeText, terminalLine } from '@tortile/read';
import { readInput } from '../input.ts';
import { readClass } from '../python/class.ts';
import { type PythonOptions, runOptionsOf } from '../python/options.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, printJson, reportFailure, showProgress, tell } from '../terminal.ts';
import { ReportFolder } from './mark-folder.ts';

/** The flags of `jigsaw mark`. */
export interface MarkFlags extends PythonOptions {
  readonly output?: string;
  readonly template?: string;
  readonly studentTimeLimit?: number;
  readonly json?: boolean;
}

function jsonOf(student: MarkedStudent): object {
  const { name, number, downloadId, late, file, folder, python, checks, marks, warnings, flags } = student;
  const results = checkIds.map(
    (id) => [id, { passed: checks[id].passed, detail: checks[id].detail, line: checks[id].line }] as const,
  );
  return {
    ...{ name, number, id: downloadId, late, file, folder, python },
    checks: Object.fromEntries(results),
    marks,
    total: totalOf(marks),
    flags: flagsOf(student),
    warnings: [...warnings, ...flags],
  };
}

function printStudent(student: MarkedStudent): void {
  const { name, number, late, python, checks, marks, warnings } = student;
  const facts = [number, late && 'late', python && `Python ${python}`].filter(Boolean).join(', ');
  print(terminalLine(`${name}${facts && ` (${facts})`}: ${totalOf(marks)} of ${measuredMarks}`));
  const failed = checkIds.filter((id) => checks[id].passed === false).map((id) => `${id}: ${checks[id].detail}`);
  for (const line of new Set([...failed, ...flagsOf(student), ...warnings.map((warning) => `note: ${warning}`)]))
    print(`  ${terminalLine(line)}`);
}

export async function mark(paths: readonly string[], flags: MarkFlags): Promise<void> {
  const folder = flags.output === undefined ? undefined : new ReportFolder(flags.output, paths);
  const kind = { what: 'a template', mostBytes: jigsawAttemptsLimits.bytes };
  const template =
    flags.template === undefined
      ? undefined
      : await readInput(flags.template, kind, (bytes) => readTemplate(decodeText(bytes)));
  const { submissions, given } = await readClass(
    paths,
    { ...flags, own: flags.template === undefined ? [] : [flags.template] },
    wanted,
  );
  const title = paths.length === 1 ? basename(resolve(paths[0])) : 'Jigsaw';
  const marked: MarkedStudent[] = [];
  const finished = (): MarkedStudent[] => marked.filter(Boolean);
  const keepFinished = (): void => {
    if (!folder || finished().length === 0) return;
    try {
      folder.writeClass(title, finished(), submissions.length);
      tell(
        `Stopped. ${finished().length} of ${countOf(submissions.length, 'student')} are kept in ${terminalLine(folder.path)}.`,
      );
    } catch (error) {
      reportFailure(error);
    }
  };

  if (submissions.length > 0) {
    const options = { ...runOptionsOf(flags), template, seconds: flags.studentTimeLimit };
    process.once('exit', keepFinished);
    await withSandbox((sandbox) =>
      markClass(
        sandbox,
        candidatesOf(submissions, given),
        async (student, index) => {
          await folder?.writeStudent(student);
          marked[index] = student;
          showProgress('Marking', finished().length, submissions.length);
        },
        options,
      ),
    );
    process.off('exit', keepFinished);
  }

  if (flags.json) printJson({ students: marked.map(jsonOf) });
  else marked.forEach(printStudent);
  if (marked.length === 0) return;
  folder?.writeClass(title, marked, submissions.length);
  await folder?.writeWall(marked);
  if (flags.json) return;
  const next = folder
    ? `Open ${terminalLine(join(folder.path, 'index.html'))} to see the pictures, and to give them.`
    : 'Add -o FOLDER for the pictures and the mark sheet.';
  print(`\nMarked ${countOf(marked.length, 'student')}. The other 6 marks are by eye. ${next}`);
}
