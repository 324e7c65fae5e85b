// `tortile turtle` on several programs, a folder or a zip.
import { dirname, join } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { countOf, drawSheet, refuseLargeSheet, type SheetCell } from '@tortile/engine';
import { defaultWindow, drawingScene, type RunOptions, type RunResult, type Sandbox } from '@tortile/python';
import { fileNames } from '@tortile/read';
import { isProgram, stemOf, type Student, type StudentFile } from '@tortile/read/submissions';
import { startSweeping } from '../jigsaw/sweep.ts';
import { writeOutput } from '../output.ts';
import { encodePicture, type PictureOptions, writePicture } from '../picture.ts';
import { readStudents } from '../submissions.ts';
import { print, printJson, reportFailure, showProgress, warn } from '../terminal.ts';
import { type Files, programAmong, programBeside, type ReadProgram } from './programs.ts';
import { reportRun, runJson } from './report.ts';

/** The flags that a batch reads. */
export interface BatchOptions extends PictureOptions {
  readonly sheet?: string;
  readonly fit?: boolean;
}

/** A program to run, or a student who has none. `path` is its place in the folder of pictures, without an extension. */
interface Job {
  readonly student: Student;
  readonly main?: StudentFile;
  readonly path: string;
}

const thumbnail = { width: 320, height: 300 };
const blank = drawingScene({ ...defaultWindow, items: [] });

function jobsOf(students: readonly Student[]): Job[] {
  const folders = fileNames(students.map(({ name }) => name));
  return students.flatMap((student, index): Job[] => {
    const programs = student.files.filter(({ name }) => isProgram(name));
    const names = fileNames(programs.map(({ name }) => stemOf(name)));
    // A picture or a note among loose files is nobody's submission.
    if (programs.length === 0)
      return student.source === 'file' && student.problems.length === 0 ? [] : [{ student, path: '' }];
    return programs.map((main, at) => ({
      student,
      main,
      path: programs.length > 1 ? join(folders[index], names[at]) : folders[index],
    }));
  });
}

/** Leaves out each file that another of its student's imports. */
async function withoutHelpers(student: Student): Promise<Student & { all: readonly StudentFile[] }> {
  const programs = student.files.filter(({ name, size }) => isProgram(name) && size < 1e6);
  const imported = new Set<string>();
  for (const program of programs.length > 1 ? programs : []) {
    const text = Buffer.from(await program.read().catch(() => [])).toString('latin1');
    for (const [, module] of text.matchAll(/^[ \t]*(?:from|import)[ \t]+([\w.]+)/gm)) {
      const path = `${program.name.replace(/[^/]*$/, '')}${module.replaceAll('.', '/')}.py`;
      if (path !== program.name && module !== 'turtle') imported.add(path);
    }
  }
  const mains = student.files.filter(({ name }) => !imported.has(name));
  return { ...student, all: student.files, files: mains.some(({ name }) => isProgram(name)) ? mains : student.files };
}

/** A small copy of a picture, so that a sheet of long drawings does not hold them all. */
async function shrunk(picture: Scene): Promise<Scene> {
  const { width, height, background } = picture;
  const scale = 2 * Math.min(thumbnail.width / width, thumbnail.height / height);
  const source = `data:image/png;base64,${Buffer.from(await encodePicture(picture, 'png', { scale })).toString('base64')}`;
  return {
    width,
    height,
    background,
    root: { type: 'group', children: [{ type: 'image', x: 0, y: 0, width, height, source }] },
  };
}

function noteOf({ error, stopped, python }: RunResult): Pick<SheetCell, 'note' | 'tone'> {
  if (!error) return python === 2 ? { note: 'Python 2' } : {};
  return { note: stopped ? `${stopped} limit` : error.type.slice(0, 24), tone: 'bad' };
}

/** Draws every program, and reports each one's faults without stopping for them. */
export async function drawPrograms(
  paths: readonly string[],
  sandbox: Sandbox,
  run: RunOptions,
  extra: Files,
  options: BatchOptions,
): Promise<void> {
  const { output, sheet, format = 'png', scale, fit, json } = options;
  const students: Awaited<ReturnType<typeof withoutHelpers>>[] = [];
  for (const student of await readStudents(paths, output)) students.push(await withoutHelpers(student));
  const filesOf = new Map<Student, readonly StudentFile[]>(students.map((student) => [student, student.all]));
  const jobs = jobsOf(students);
  if (jobs.length === 0 && !process.exitCode)
    throw new InputError('there are no Python files here. Give .py files, or a folder or zip of them.');
  if (sheet !== undefined) refuseLargeSheet(jobs.length, 'program');
  for (const { file, problems, warnings } of students) {
    for (const problem of problems) reportFailure(new InputError(problem));
    for (const message of warnings) warn({ file, message });
  }

  /** A loose file shares its folder with its helpers. A student sees only their own files. */
  function read({ student }: Job, main: StudentFile): Promise<ReadProgram> {
    if (student.source !== 'file') return programAmong(main, filesOf.get(student) ?? [], extra);
    if (main.path.length === 1) return programBeside(main.file, extra);
    const loose = students.filter(({ source, file }) => source === 'file' && dirname(file) === dirname(main.file));
    return programAmong(
      main,
      loose.flatMap(({ all }) => all),
      extra,
    );
  }

  const rows: object[] = [];
  const cells: SheetCell[] = [];
  let [done, written] = [0, 0];

  async function draw(job: Job, index: number): Promise<void> {
    const { student, main, path } = job;
    const file = main?.file ?? student.file;
    const row = { file, student: student.name, picture: null };
    const label =
      student.source === 'file' ? { caption: student.name } : { owner: student.name, caption: main?.name ?? '' };
    try {
      if (!main) throw new InputError(student.problems[0] ?? { file, message: `${student.name} sent no Python file.` });
      const program = await read(job, main);
      program.warnings.forEach(warn);
      const result = await sandbox.run(program, run);
      reportRun(result, (own) =>
        own === program.main ? file : (filesOf.get(student)?.find(({ name }) => name === own)?.file ?? own),
      );
      const scene = drawingScene(result.drawing, { fit });
      const picture = output !== undefined && result.started ? join(output, `${path}.${format}`) : null;
      if (picture) writeOutput(picture, await encodePicture(scene, format, { scale }));
      if (sheet !== undefined) cells[index] = { picture: await shrunk(scene), ...label, ...noteOf(result) };
      if (json) rows[index] = { ...row, picture, ...runJson(result) };
      written += Number(result.started);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (main || student.problems.length === 0) reportFailure(error.inFile(file));
      const fault = { type: 'InputError', message: error.problems[0].message, line: null };
      rows[index] = {
        ...row,
        python: null,
        width: null,
        height: null,
        items: 0,
        output: '',
        stopped: null,
        error: fault,
        warnings: [],
      };
      cells[index] = { picture: blank, ...label, note: main ? 'not drawn' : 'no program', tone: 'bad' };
    }
  }

  const sweep = startSweeping();
  const waiting = jobs.entries();
  // One more than there are places, so that the cores stay busy while a picture is encoded.
  await Promise.all(
    Array.from({ length: sandbox.size + 1 }, async () => {
      for (const [index, job] of waiting) {
        await draw(job, index);
        sweep();
        showProgress('Drawing', ++done, jobs.length);
      }
    }),
  );
  if (sheet !== undefined && cells.length > 0) {
    await writePicture(drawSheet(cells, thumbnail, 'program'), {
      output: sheet,
      scale,
      format: sheet === '-' ? options.format : undefined,
    });
  }
  if (json) printJson({ programs: rows });
  else if (sheet !== '-')
    print(`Drew ${written} of ${countOf(jobs.length, 'program')}${output === undefined ? '' : ` in ${output}`}`);
}
