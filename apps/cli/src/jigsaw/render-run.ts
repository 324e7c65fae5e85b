// `jigsaw render --run`: the students' own drawings.
import { join } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { countOf, drawSheet, listOf, refuseLargeSheet, type SheetCell } from '@tortile/engine';
import { sheetThumbnail } from '@tortile/jigsaw';
import { drawSet, sceneOfRun, setsToDraw, type SetToDraw, wanted } from '@tortile/jigsaw/marking';
import { programOf, type Submission } from '@tortile/marking/download';
import {
  defaultLimits,
  defaultWindow,
  drawingScene,
  type RunResult,
  type Sandbox,
  type Session,
  sourceOf,
} from '@tortile/python';
import { fileNames, terminalLine } from '@tortile/read';
import { writeOutput } from '../output.ts';
import { encodePicture, forSheet, writePicture } from '../picture.ts';
import { runBatch } from '../python/batch.ts';
import { readClass } from '../python/class.ts';
import { runOptionsOf } from '../python/options.ts';
import { drawResult } from '../python/picture.ts';
import { reportRun } from '../python/report.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, reportFailure, showProgress, tell, warn } from '../terminal.ts';
import type { RenderOptions } from './render-options.ts';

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

/** What came of one student's program. */
interface Drawn {
  readonly python?: 2 | 3;
  readonly pictures: number;
  /** How many of the pictures end at an error or a limit. */
  readonly faulty: number;
  readonly cells: readonly SheetCell[];
}

function describeDrawn({ python, pictures, faulty }: Drawn): string {
  if (pictures === 0) return 'not drawn';
  return `Python ${python}${faulty > 0 ? `, with an error in ${faulty} of ${pictures}` : ''}`;
}

export async function renderOwnDrawings(
  paths: readonly string[],
  isClass: boolean,
  options: RenderOptions,
): Promise<void> {
  const { output, sheet, format = 'png', all } = options;
  const { submissions, given } = await readClass(paths, options, wanted);
  const sceneOf = (result: RunResult): Scene => sceneOfRun(result, options.guides);
  let planned = 0;

  async function draw(sandbox: Sandbox, submission: Submission, sweep: () => void): Promise<Drawn> {
    const { name, file, folder } = submission.identity;
    const program = await programOf(submission, given);
    for (const message of submission.warnings) warn({ file, message });
    const sets = setsToDraw(sourceOf(program.files[program.main], program.encoding), options, (problems) =>
      reportFailure(new InputError(problems).inFile(file)),
    );
    const drawn = { pictures: 0, faulty: 0, cells: [] as SheetCell[] };
    if (sets.length === 0) return drawn;
    planned += sets.length;
    if (sheet !== undefined) refuseLargeSheet(planned, 'attempt');
    const names = fileNames(sets.map((set) => set.name));
    const nameOf = (path: string): string => submission.files.find((own) => own.name === path)?.file ?? path;
    const receive: Receiver = async (set, result) => {
      const { error, stopped, python } = result;
      const at = sets.indexOf(set);
      const note = error ? (stopped ? `${stopped} limit` : error.type.slice(0, 20)) : `Python ${python}`;
      const label = { owner: isClass ? name : undefined, caption: set.name, note };
      await drawResult(result, file, async (shown) => {
        const picture = sceneOf(shown);
        if (sheet !== undefined) drawn.cells[at] = { picture, ...label, tone: error ? 'bad' : undefined };
        if (output !== undefined && !isClass && !all) await writePicture(picture, options);
        else if (output !== undefined)
          writeOutput(
            join(output, isClass ? folder : '', `${names[at]}.${format}`),
            await encodePicture(picture, format, options),
          );
      });
      sweep();
      drawn.pictures++;
      if (error) drawn.faulty++;
      if (!isClass) showProgress('Drawing', drawn.pictures, sets.length);
    };
    const python = await sandbox.session(program, (session) => drawSets(session, sets, nameOf, options, receive), {
      seconds: 6 * (options.timeLimit ?? defaultLimits.seconds),
    });
    return { ...drawn, python };
  }

  const rows = await withSandbox((sandbox) =>
    runBatch(submissions, {
      verb: 'Drawing',
      atOnce: sandbox.size,
      work: (submission, _, sweep) => draw(sandbox, submission, sweep),
      failed({ identity }, error): Drawn {
        reportFailure(error.inFile(identity.file));
        return { pictures: 0, faulty: 0, cells: [] };
      },
    }),
  );

  const cells = rows.flatMap(({ pictures, cells }, index): SheetCell[] =>
    pictures === 0 && isClass
      ? [{ picture: blank, owner: submissions[index].identity.name, caption: '', note: 'not drawn', tone: 'bad' }]
      : cells.filter(Boolean),
  );
  if (sheet !== undefined && cells.length > 0)
    await writePicture(drawSheet(cells, sheetThumbnail, 'jigsaw attempt'), forSheet(options, sheet));
  const [pictures, faulty] = (['pictures', 'faulty'] as const).map((key) =>
    rows.reduce((sum, row) => sum + row[key], 0),
  );
  if (pictures === 0) return;
  const say = output === '-' || sheet === '-' ? tell : print;
  if (isClass)
    for (const [index, row] of rows.entries())
      say(`${terminalLine(submissions[index].identity.name)}: ${describeDrawn(row)}`);
  const versions = listOf([...new Set(rows.flatMap(({ python }) => python ?? []))].sort().map(String));
  const where = output === undefined || output === '-' ? '' : ` in ${terminalLine(output)}`;
  const faults = faulty > 0 ? `, and ${faulty} of them only as far as an error` : '';
  say(`Drew ${countOf(pictures, 'attempt')} with Python ${versions}${where}${faults}`);
}
