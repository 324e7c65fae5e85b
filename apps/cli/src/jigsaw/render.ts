import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { InputError, pixelSize } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import {
  type AttemptOptions,
  builtInLettering,
  chooseSet,
  courseAttempts,
  drawAttempt,
  drawContactSheet,
  type Picture,
  pictures,
  type SheetEntry,
  solutionOf,
} from '@tortile/jigsaw';
import { didYouMean, fileNames, quote } from '@tortile/read';
import { type Command, Option } from 'commander';
import { withExamples } from '../options.ts';
import { writeOutput } from '../output.ts';
import { encodePicture, formatOf, forSheet, withPictureOptions, writePicture } from '../picture.ts';
import { addPythonOptions } from '../python/options.ts';
import { isCollection, isFolder } from '../submissions.ts';
import { print, reportFailure, showProgress, warn } from '../terminal.ts';
import type { RenderOptions } from './render-options.ts';
import { readSubmissions, type Submission } from './submissions.ts';
import { startSweeping } from './sweep.ts';

/** Every attempt is the same four pieces, so their bitmaps are kept, and their work needs no reckoning. */
const ownPicture = { keepBitmaps: true, workLimit: Infinity };

/** An attempt to draw. `path` is its place in a folder of pictures, without an extension. */
interface Job extends SheetEntry {
  readonly path: string;
}

/** While one picture is drawn, others are encoded on the thread pool. It has four threads, and more pictures than cores only cost memory. */
const picturesAtOnce = Math.min(4, availableParallelism());

function pictureNamed(name: string): Picture {
  const names = pictures.map((picture) => picture.name);
  const found = pictures.find((picture) => picture.name === name.trim().toLowerCase());
  if (found) return found;
  throw new InputError(`unknown picture ${quote(name)}.${didYouMean(name, names)} The pictures are ${listOf(names)}.`);
}

/** What stands in for a file when none is given: the course's sets, and the solution unless all are wanted. */
function builtInSubmission(all: boolean | undefined): Submission {
  const named = all ? courseAttempts : [...courseAttempts, { name: 'solution', placements: solutionOf() }];
  const sets = named.map((set) => ({ ...set, errors: [] }));
  return { sets, lettering: builtInLettering, drawn: ['solution'], warnings: [], file: '', folder: '', label: '' };
}

function jobsOf(submission: Submission, isClass: boolean, options: RenderOptions, look: AttemptOptions): Job[] {
  const { file, folder, label, sets } = submission;
  const wanted = new Set(options.all ? sets : [chooseSet(submission, options.set)]);
  const names = fileNames(sets.map(({ name }) => name));
  return sets.flatMap((set, index) => {
    const { name, placements, errors, lettering = submission.lettering } = set;
    if (!wanted.has(set)) for (const error of errors) warn({ ...error, file });
    else if (errors.length > 0) reportFailure(new InputError(errors).inFile(file));
    else {
      const [owner, path] = isClass ? [label, join(folder, names[index])] : [undefined, names[index]];
      return { ...look, lettering, placements, owner, caption: name, path };
    }
    return [];
  });
}

async function drawAll(jobs: readonly Job[], folder: string, options: RenderOptions, sweep: () => void): Promise<void> {
  const { format = 'png', scale } = options;
  const { width, height } = pixelSize(drawAttempt([]), scale);
  const waiting = jobs.values();
  let [done, written] = [0, 0];
  let isStopped = false;
  const work = async (): Promise<void> => {
    for (const job of waiting) {
      if (isStopped) return;
      try {
        const content = await encodePicture(drawAttempt(job.placements, job), format, { ...ownPicture, ...options });
        writeOutput(join(folder, `${job.path}.${format}`), content);
        written++;
      } catch (error) {
        // A full disk would fail every picture that is left in the same way.
        if (!isStopped) reportFailure(error);
        isStopped ||= !(error instanceof InputError);
      }
      sweep();
      showProgress('Drawing', ++done, jobs.length);
    }
  };
  await Promise.all(Array.from({ length: width * height > 1e7 ? 1 : picturesAtOnce }, work));
  if (options.sheet !== '-') print(`Drew ${countOf(written, 'attempt')} in ${folder}`);
}

function checkOutputs({ output, sheet, format }: RenderOptions, isBatch: boolean): void {
  if (output === undefined && sheet === undefined)
    throw new InputError(`say where to write: add ${isBatch ? '-o FOLDER' : '-o FILE.png'}, or --sheet FILE.png.`);
  if (sheet !== undefined) formatOf({ output: sheet, format: sheet === '-' ? format : undefined });
  if (output === undefined) return;
  if (sheet !== undefined && resolve(sheet) === resolve(output))
    throw new InputError('-o and --sheet have the same name. Change one of them.');
  if (!isBatch) return void formatOf({ output, format });
  if (isFolder(output)) return;
  if (
    output === '-' ||
    /^\.(?:png|svg|json)$/i.test(extname(output)) ||
    statSync(resolve(output), { throwIfNoEntry: false })
  )
    throw new InputError(
      `several pictures need a folder, and ${quote(output)} is not one. For one picture of them all, use --sheet.`,
    );
}

async function render(paths: readonly string[], options: RenderOptions): Promise<void> {
  const { output, sheet, scale, guides, outline } = options;
  const isClass = paths.length > 1 || paths.some(isCollection);
  const isBatch = isClass || Boolean(options.all);
  const look = { picture: pictureNamed(options.picture), guides, outline };
  checkOutputs(options, isBatch);
  if (output !== undefined) pixelSize(drawAttempt([]), scale);

  if (options.run) {
    if (paths.length === 0) throw new InputError('--run needs a program. Give a .py file, a folder or a zip.');
    return (await import('./render-run.ts')).renderOwnDrawings(paths, isClass, options);
  }
  // It starts before the files are read, since a long one would enlarge the young generation for good.
  const sweep = isBatch && startSweeping(64);
  const submissions =
    paths.length > 0 ? await readSubmissions(paths, { fail: reportFailure, warn }) : [builtInSubmission(options.all)];
  const jobs = submissions.flatMap((submission) => {
    try {
      return jobsOf(submission, isClass, options, look);
    } catch (error) {
      reportFailure(error instanceof InputError && submission.file ? error.inFile(submission.file) : error);
      return [];
    }
  });
  if (jobs.length === 0) return;

  if (sheet !== undefined) await writePicture(drawContactSheet(jobs), { ...ownPicture, ...forSheet(options, sheet) });
  if (output === undefined) return;
  if (sweep) await drawAll(jobs, output, options, sweep);
  else await writePicture(drawAttempt(jobs[0].placements, jobs[0]), { ...ownPicture, ...options });
}

export function defineRender(command: Command): void {
  command
    .summary('draw attempts as pictures')
    .description(
      "Draws a file's placements with Tortile's own picture, and runs no code. With --run, it runs the student's " +
        'Python in a sandbox, and gives their own drawing.\n\n' +
        "With no file it draws the solution, or the course's 34 sets with --all or --set. " +
        'With --all, several files, a folder or a zip, -o names a folder.',
    )
    .argument('[file...]', 'a .py file, JSON, CSV or plain lines; a folder or a zip of them; or - for stdin');
  withPictureOptions(command, 'optional')
    .addOption(new Option('--set <name>', 'the set to draw, if not the one passed to draw_attempt').conflicts('all'))
    .option('--all', 'draw every set')
    .option('--sheet <file>', 'draw the attempts on one labelled contact sheet')
    .option('--picture <name>', `one of ${pictures.map(({ name }) => name).join(', ')}`, pictures[0].name)
    .option('--no-guides', 'leave out the template, the box and their coordinates')
    .option('--no-outline', 'leave out the line around each piece')
    .addOption(new Option('--run', "draw with the student's own code").conflicts(['picture', 'outline']));
  const before = command.options.length;
  addPythonOptions(command.optionsGroup('With --run:'));
  const needRun = command.options.slice(before);
  command.hook('preAction', () => {
    const given = needRun.find((option) => command.getOptionValue(option.attributeName()) !== undefined);
    if (given && !command.getOptionValue('run'))
      throw new InputError(`${given.long} is for running Python. Add --run.`);
  });
  withExamples(command, [
    'jigsaw render -o solution.png',
    'jigsaw render --all -o course/ --sheet course.png',
    'jigsaw render jigsaw.py --set attempt_12 -o attempt.svg',
    'jigsaw render jigsaw.py --run --all -o own/',
    'jigsaw render submissions/ --all -o pictures/',
  ]);
  command.action(render);
}
