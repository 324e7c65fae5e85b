// `tortile turtle` on several programs, a folder or a zip.
import { join } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { countOf, drawSheet, refuseLargeSheet, type SheetCell } from '@tortile/engine';
import {
  defaultWindow,
  drawingScene,
  inTurns,
  programAmong,
  type RunOptions,
  type RunResult,
  type Sandbox,
} from '@tortile/python';
import { startSweeping } from '../jigsaw/sweep.ts';
import { writeOutput } from '../output.ts';
import { encodePicture, forSheet, type PictureOptions, writePicture } from '../picture.ts';
import { isCollection, readStudents } from '../submissions.ts';
import { print, printJson, reportFailure, showProgress, warn } from '../terminal.ts';
import { type Job, jobsOf } from './jobs.ts';
import { drawResult } from './picture.ts';
import { type Files, programBeside } from './programs.ts';
import { reportRun, runJson } from './report.ts';

/** The flags that a batch reads. */
export interface BatchOptions extends PictureOptions {
  readonly sheet?: string;
  readonly fit?: boolean;
}

const thumbnail = { width: 320, height: 300 };
const blank = drawingScene({ ...defaultWindow, items: [] });

/** A small copy of a picture, so that a sheet of long drawings does not hold them all. */
async function shrunk(picture: Scene, { workLimit }: PictureOptions): Promise<Scene> {
  const { width, height, background } = picture;
  const scale = 2 * Math.min(thumbnail.width / width, thumbnail.height / height);
  const source = `data:image/png;base64,${Buffer.from(await encodePicture(picture, 'png', { scale, workLimit })).toString('base64')}`;
  return {
    width,
    height,
    background,
    root: { type: 'group', children: [{ type: 'image', x: 0, y: 0, width, height, source }] },
  };
}

function noteOf({ error, stopped, python, drawing }: RunResult): Pick<SheetCell, 'note' | 'tone'> {
  if (!error && drawing.items.length === 0) return { note: 'drew nothing', tone: 'bad' };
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
  const { output, sheet, format = 'png', json } = options;
  const sceneOf = ({ drawing }: RunResult): Scene => drawingScene(drawing, options);
  const students = await readStudents(paths, output);
  const jobs = await jobsOf(students);
  const isAlone = paths.length === 1 && !isCollection(paths[0]);
  if (!jobs.some(({ main, student }) => main ?? student.source !== 'file') && !process.exitCode)
    throw new InputError('there are no Python files here. Give .py files, or a folder or zip of them.');
  if (sheet !== undefined) refuseLargeSheet(jobs.length, 'program');
  for (const { file, problems, warnings } of students) {
    for (const problem of problems) reportFailure(new InputError(problem));
    for (const message of warnings) warn({ file, message });
  }

  const rows: object[] = [];
  const cells: SheetCell[] = [];
  let [done, written] = [0, 0];

  async function draw(job: Job, index: number): Promise<void> {
    const { student, main, files, path } = job;
    const file = main?.file ?? student.file;
    const row = { file, student: student.name, picture: null };
    const label =
      student.source === 'file' ? { caption: student.name } : { owner: student.name, caption: main?.name ?? '' };
    try {
      if (!main) throw new InputError(student.problems[0] ?? { file, message: 'there is no Python file to run.' });
      const program = await (isAlone ? programBeside(paths[0], extra) : programAmong(main, files, extra));
      program.warnings.forEach(warn);
      const result = await sandbox.run(program, run);
      reportRun(result, (own) => (own === program.main ? file : (files.find(({ name }) => name === own)?.file ?? own)));
      const picture = output !== undefined && result.started ? join(output, `${path}.${format}`) : null;
      await drawResult(result, file, sceneOf, async (scene) => {
        if (picture) writeOutput(picture, await encodePicture(scene, format, options));
        if (sheet !== undefined) cells[index] = { picture: await shrunk(scene, options), ...label, ...noteOf(result) };
      });
      if (json) rows[index] = { ...row, picture, ...runJson(result) };
      written += Number(result.started);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (main) reportFailure(error.inFile(file));
      else if (student.problems.length === 0) warn(error.problems[0]);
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
  // One more than there are places, so that the cores stay busy while a picture is encoded.
  await inTurns(jobs, sandbox.size + 1, async (job, index) => {
    await draw(job, index);
    sweep();
    showProgress('Drawing', ++done, jobs.length);
  });
  if (sheet !== undefined && cells.length > 0)
    await writePicture(drawSheet(cells, thumbnail, 'program'), forSheet(options, sheet));
  if (json) printJson({ programs: rows });
  else if (sheet !== '-')
    print(`Drew ${written} of ${countOf(jobs.length, 'program')}${output === undefined ? '' : ` in ${output}`}`);
}
