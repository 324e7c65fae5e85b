// `tortile run` on several programs, a folder or a zip.
import { join } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { countOf, drawSheet, refuseLargeSheet, type SheetCell } from '@tortile/engine';
import { programOf, type Submission } from '@tortile/marking/download';
import { defaultWindow, drawingScene, type RunOptions, type RunResult, type Sandbox } from '@tortile/python';
import { fileNames, terminalLine } from '@tortile/read';
import { stemOf } from '@tortile/read/submissions';
import { writeOutput } from '../output.ts';
import { encodePicture, forSheet, writePicture } from '../picture.ts';
import { print, printJson, reportFailure, warn } from '../terminal.ts';
import { runBatch } from './batch.ts';
import { readClass } from './class.ts';
import { drawResult, encodeRun, type RunPictureOptions } from './picture.ts';
import { reportRun, runJson } from './report.ts';

/** The flags that a batch reads. */
export interface BatchOptions extends RunPictureOptions {
  readonly sheet?: string;
  readonly with?: readonly string[];
}

/** A program to run, or a student who has none. */
interface Job extends Submission {
  /** Its place in the folder of pictures, without an extension. */
  readonly path: string;
}

/** What came of a job. */
interface Row {
  readonly outcome: 'drawn' | 'failed' | 'missing';
  readonly json?: object;
  readonly cell?: SheetCell;
}

const thumbnail = { width: 320, height: 300 };
const blank = drawingScene({ ...defaultWindow, items: [] });

/** A small copy of a picture, so that a sheet of long drawings does not hold them all. */
async function shrunk(picture: Scene, { workLimit }: RunPictureOptions): Promise<Scene> {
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
  if (!error && drawing.items.length === 0 && !drawing.widgets?.some(({ face, items }) => face.length || items?.length))
    return { note: 'drew nothing', tone: 'bad' };
  if (!error) return python === 2 ? { note: 'Python 2' } : {};
  return { note: stopped ? `${stopped} limit` : error.type.slice(0, 24), tone: 'bad' };
}

/** Each of a student's programs is drawn, and not only the one that would be marked. */
function jobsOf(submissions: readonly Submission[]): Job[] {
  const folders = fileNames(submissions.map(({ sentName }) => sentName));
  return submissions.flatMap((submission, index): Job[] => {
    const { programs } = submission;
    if (programs.length < 2) return [{ ...submission, path: folders[index] }];
    const names = fileNames(programs.map(({ name }) => stemOf(name)));
    return programs.map((main, at) => ({ ...submission, main, path: join(folders[index], names[at]) }));
  });
}

const fileOf = ({ main, identity }: Job): string => (typeof main === 'string' ? identity.file : main.file);

function labelOf({ main, identity, sentName }: Job): Pick<SheetCell, 'owner' | 'caption'> {
  if (identity.origin?.scheme === 'file') return { caption: sentName };
  return { owner: sentName, caption: typeof main === 'string' ? '' : main.name };
}

function rowOfFailure(job: Job, error: InputError): Row {
  const isMissing = typeof job.main === 'string' && job.problems.length === 0;
  if (isMissing) warn(error.problems[0]);
  else if (typeof job.main !== 'string') reportFailure(error.inFile(fileOf(job)));
  const fault = { type: 'InputError', message: error.problems[0].message, line: null };
  const nothing = { python: null, width: null, height: null, items: 0, output: '', stopped: null };
  const none = { errors: [fault], warnings: [], dialogs: [], windows: [], endless: false };
  return {
    outcome: isMissing ? 'missing' : 'failed',
    json: { file: fileOf(job), student: job.sentName, picture: null, ...nothing, error: fault, ...none },
    cell: { picture: blank, ...labelOf(job), note: isMissing ? 'no program' : 'not drawn', tone: 'bad' },
  };
}

/** A program that ends at an error is not counted as drawn, though its picture so far is written. */
function summaryOf(rows: readonly Row[], folder: string | undefined): string {
  const [drawn, failed, missing] = ['drawn', 'failed', 'missing'].map(
    (wanted) => rows.filter(({ outcome }) => outcome === wanted).length,
  );
  return [
    `Drew ${drawn} of ${countOf(drawn + failed, 'program')}${folder === undefined ? '' : ` in ${terminalLine(folder)}`}`,
    ...(failed > 0 ? [`${failed} stopped at an error or a limit`] : []),
    ...(missing > 0 ? [`${countOf(missing, 'student')} sent none`] : []),
  ].join('; ');
}

/** Draws every program, and reports each one's faults without stopping for them. */
export async function drawPrograms(
  paths: readonly string[],
  sandbox: Sandbox,
  run: RunOptions,
  options: BatchOptions,
): Promise<void> {
  const { output, sheet, format = 'png', json } = options;
  const { submissions, given } = await readClass(paths, options, { isEveryProgram: true });
  const jobs = jobsOf(submissions);
  const isStudent = ({ main, identity, problems }: Job): boolean =>
    typeof main !== 'string' || problems.length > 0 || identity.origin?.scheme !== 'file';
  if (!jobs.some(isStudent) && !process.exitCode)
    throw new InputError('there are no Python files here. Give .py files, or a folder or zip of them.');
  if (sheet !== undefined) refuseLargeSheet(jobs.length, 'program');
  for (const { identity, problems, warnings } of submissions) {
    for (const problem of problems) reportFailure(new InputError(problem));
    for (const message of warnings) warn({ file: identity.file, message });
  }

  // Programs are read one after another, so that they start in their order and none waits behind a later, endless one.
  let lastRead: Promise<unknown> = Promise.resolve();

  async function draw(job: Job): Promise<Row> {
    const file = fileOf(job);
    const reading = lastRead.then(() => programOf(job, given));
    lastRead = reading.catch(() => undefined);
    const program = await reading;
    program.warnings.forEach(warn);
    const result = await sandbox.run(program, { ...run, film: format === 'gif' && output !== undefined });
    reportRun(result, (own) => job.files.find(({ name }) => name === own)?.file ?? own);
    const picture = output !== undefined && result.started ? join(output, `${job.path}.${format}`) : null;
    const cell = await drawResult(result, file, async (shown) => {
      if (picture) writeOutput(picture, await encodeRun(shown, format, options));
      return sheet === undefined
        ? undefined
        : { picture: await shrunk(drawingScene(shown.drawing, options), options), ...labelOf(job), ...noteOf(result) };
    });
    return {
      outcome: result.error ? 'failed' : 'drawn',
      json: json ? { file, student: job.sentName, picture, ...runJson(result) } : undefined,
      cell,
    };
  }

  // One more than there are places, so that the cores stay busy while a picture is encoded.
  const rows = await runBatch(jobs, { verb: 'Drawing', atOnce: sandbox.size + 1, work: draw, failed: rowOfFailure });
  const cells = rows.flatMap(({ cell }) => cell ?? []);
  if (sheet !== undefined && cells.length > 0)
    await writePicture(drawSheet(cells, thumbnail, 'program'), forSheet(options, sheet));
  if (json) printJson({ programs: rows.map((row) => row.json) });
  else if (sheet !== '-') print(summaryOf(rows, output));
}
