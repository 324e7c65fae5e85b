// `jigsaw render --run`: the students' own drawings.
import { join } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { countOf, drawSheet, listOf, refuseLargeSheet, type SheetCell } from '@tortile/engine';
import { sheetThumbnail } from '@tortile/jigsaw';
import { drawSet, identify, sceneOfRun, setsToDraw, type SetToDraw, type Submission } from '@tortile/jigsaw/marking';
import {
  defaultWindow,
  drawingScene,
  inTurns,
  type Program,
  programAmong,
  type RunResult,
  type Session,
} from '@tortile/python';
import { decodeText, fileNames, terminalLine } from '@tortile/read';
import { writeOutput } from '../output.ts';
import { encodePicture, forSheet, writePicture } from '../picture.ts';
import { runOptionsOf } from '../python/options.ts';
import { drawResult } from '../python/picture.ts';
import { reportRun } from '../python/report.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, reportFailure, showProgress, tell, warn } from '../terminal.ts';
import { readClass } from './class.ts';
import type { RenderOptions } from './render-options.ts';
import { startSweeping } from './sweep.ts';

/** What takes each picture. Python goes on to the next set while it works. */
type Receiver = (set: SetToDraw, result: RunResult) => Promise<void>;

const blank = drawingScene({ ...defaultWindow, width: 1400, height: 800, background: '#d3d3d3', items: [] });

/** Draws one program's sets, and gives the Python that ran. Each error is told once, however many sets meet it. */
async function drawSets(
  session: Session,
  sets: readonly SetToDraw[],
  nameOf: (path: string) => string,
  options: RenderOptions,
  receive: Receiver,
): Promise<2 | 3> {
  const run = runOptionsOf(options);
  // The version is chosen once, by the fullest list: an empty one runs under either.
  const fullest = sets.reduce((best, set) => (set.placements.length > best.placements.length ? set : best));
  const first = await drawSet(session, fullest.argument, run);
  const told = new Set<string>();
  let writing: Promise<void> = Promise.resolve();
  let stops = 0;
  for (const set of [fullest, ...sets.filter((other) => other !== fullest)]) {
    const [result] =
      set === fullest
        ? [first]
        : await Promise.all([drawSet(session, set.argument, { ...run, python: first.python }), writing]);
    const faults = JSON.stringify([result.error?.message, result.error?.line, result.warnings]);
    if (!told.has(faults)) reportRun(result, nameOf);
    told.add(faults);
    if (result.call === null && !result.error) throw new InputError('the program ends before it calls draw_attempt.');
    if (result.started) writing = receive(set, result);
    if (result.call === null || (result.stopped && ++stops === 2)) break;
  }
  await writing;
  return first.python;
}

async function load({ main, student, warnings }: Submission, given: Program['files']): Promise<Program> {
  if (typeof main === 'string') throw new InputError({ file: student.file, message: main });
  for (const message of warnings) warn({ file: main.file, message });
  return programAmong(main, student.files, given);
}

export async function renderOwnDrawings(
  paths: readonly string[],
  isClass: boolean,
  options: RenderOptions,
): Promise<void> {
  const { output, sheet, format = 'png', all } = options;
  const { submissions, given } = await readClass(paths, options);
  const identities = identify(submissions);
  const cells: SheetCell[][] = submissions.map(() => []);
  const ran: (2 | 3 | undefined)[] = [];
  const sceneOf = (result: RunResult): Scene => sceneOfRun(result, options.guides);
  const sweep = startSweeping();
  let [written, planned] = [0, 0];

  await withSandbox((sandbox) =>
    inTurns(submissions, sandbox.size, async (submission, index) => {
      const { name, file, folder } = identities[index];
      const owner = isClass ? name : undefined;
      try {
        const program = await load(submission, given);
        const sets = setsToDraw(decodeText(program.files[program.main]), options, (problems) =>
          reportFailure(new InputError(problems).inFile(file)),
        );
        if (sets.length === 0) return;
        planned += sets.length;
        if (sheet !== undefined) refuseLargeSheet(planned, 'attempt');
        const names = fileNames(sets.map((set) => set.name));
        const nameOf = (path: string): string =>
          submission.student.files.find((own) => own.name === path)?.file ?? path;
        const receive: Receiver = async (set, result) => {
          const { error, stopped, python } = result;
          const at = sets.indexOf(set);
          const note = error ? (stopped ? `${stopped} limit` : error.type.slice(0, 20)) : `Python ${python}`;
          await drawResult(result, file, sceneOf, async (picture) => {
            if (sheet !== undefined)
              cells[index][at] = { picture, owner, caption: set.name, note, tone: error ? 'bad' : undefined };
            if (output !== undefined && !isClass && !all) await writePicture(picture, options);
            else if (output !== undefined)
              writeOutput(
                join(output, isClass ? folder : '', `${names[at]}.${format}`),
                await encodePicture(picture, format, options),
              );
          });
          sweep();
          showProgress('Drawing', isClass ? index : written, isClass ? submissions.length : sets.length);
          written++;
        };
        ran[index] = await sandbox.session(program, (session) => drawSets(session, sets, nameOf, options, receive));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        reportFailure(error.inFile(file));
      }
      if (cells[index].length === 0 && isClass)
        cells[index] = [{ picture: blank, owner, caption: '', note: 'not drawn', tone: 'bad' }];
    }),
  );

  if (sheet !== undefined && cells.flat().length > 0)
    await writePicture(drawSheet(cells.flat(), sheetThumbnail, 'jigsaw attempt'), forSheet(options, sheet));
  if (written === 0) return;
  const say = output === '-' || sheet === '-' ? tell : print;
  if (isClass)
    for (const [index, { name }] of identities.entries())
      say(`${terminalLine(name)}: ${cells[index].at(0)?.note === 'not drawn' ? 'not drawn' : `Python ${ran[index]}`}`);
  const versions = listOf([...new Set(ran.filter(Boolean))].sort().map(String));
  say(
    `Drew ${countOf(written, 'attempt')} with Python ${versions}${output === undefined || output === '-' ? '' : ` in ${terminalLine(output)}`}`,
  );
}
