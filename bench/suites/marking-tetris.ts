import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marker, readAssignment, scoreOf } from '@tortile/marking';
import type { Driver, Sandbox, Session } from '@tortile/python';
import { nodeSandbox } from '@tortile/python/node';
import { tetrisChecks } from '@tortile/tetris/marking';
import { root, scratchFolder, speedRow } from '../measure.ts';
import type { Suite } from '../suite.ts';
import { markWithCommand, memoryRow } from './marking/command.ts';
import { onEveryCore } from './python.display.ts';
import { fillsOf, type Play, playInTk, tetrisFile } from './tkinter.play.ts';

const students = 30;
const sampleEvery = 2;

/** The example, and copies with one edit each: another timer, a score that is not the square, and a clockwise turn. */
const edits: readonly (readonly [string, string])[] = [
  ['', ''],
  ['DELAY = 400', 'DELAY = 250'],
  ['removed**2', 'removed'],
  ['data.piece[row][cols - 1 - col]', 'data.piece[rows - 1 - row][col]'],
  ['CELL = 24', 'CELL = 30'],
];

/** A sandbox that notes each play of a marking in `plays`. */
function noting(sandbox: Sandbox, file: string, plays: Play[]): Sandbox {
  const noted = (session: Session): Session => ({
    run: (options) => session.run(options),
    drive: (options, work) =>
      session.drive(options, async (driver) => {
        const steps = Object.entries(options.choices ?? {}).map(
          ([among, picks]) => `choose ${among} ${picks.join(' ')}`,
        );
        const watched: Driver = {
          get moment() {
            return driver.moment;
          },
          python: driver.python,
          do: (script) => (steps.push(script), driver.do(script)),
          choose: (among, picks) => (steps.push(`choose ${among} ${picks.join(' ')}`), driver.choose(among, picks)),
          call: (code) => driver.call(code),
          answer: (text) => driver.answer(text),
          end: () => driver.end(),
        };
        // A tick of no length parts the first choices from those that come once the program has started.
        steps.push('tick 0');
        const value = await work(watched);
        plays.push({ file, seed: options.seed ?? 0, script: steps.join('; '), fills: fillsOf(driver.moment.drawing) });
        return value;
      }),
  });
  return {
    ...sandbox,
    session: (program, work, options) => sandbox.session(program, (own) => work(noted(own)), options),
  };
}

/** The plays that marking makes of each file, and the totals that it gives. */
async function playsOf(files: readonly string[]): Promise<{ plays: Play[]; totals: number[] }> {
  const read = (name: string): [string, Buffer] => [name, readFileSync(join(root, 'assignments/tetris', name))];
  const given = Object.fromEntries(['assignment.yaml', 'starter.py'].map(read));
  const assignment = await readAssignment(given, { checkSets: { tetris: () => tetrisChecks } });
  const sandbox = nodeSandbox();
  const plays = files.map((): Play[] => []);
  const totals = await Promise.all(
    files.map(async (file, index) => {
      const marker = new Marker(noting(sandbox, file, plays[index]), assignment);
      const marking = await marker.mark({ main: 'tetris.py', files: { 'tetris.py': readFileSync(file) } });
      return scoreOf(assignment.rubric, marking).total;
    }),
  );
  sandbox.close();
  return { plays: plays.flat(), totals };
}

export const suite: Suite = {
  title: 'Marking Tetris',
  method:
    `The class is ${edits.length} versions of \`examples/tkinter/tetris.py\`, two of them faulty. \`tortile mark tetris\` plays ` +
    'each, judges every move, and writes the report. The peer only plays: it is CPython and Tk on every core, on a clock ' +
    'that never waits, with one command for each of the scripts that the marking sent, and must end with the same board. ' +
    `It plays one in ${sampleEvery} of each version's scripts, and its time is scaled up. Memory is the peak of all processes together.`,
  async run() {
    const folder = join(scratchFolder(), 'class');
    mkdirSync(folder);
    const source = readFileSync(tetrisFile, 'utf8');
    const files = Array.from({ length: students }, (_, index) => {
      const file = join(folder, `student${index}_${100 + index}_1_tetris.py`);
      writeFileSync(file, `# Student ${index}\n${source.replace(...edits[index % edits.length])}`);
      return file;
    });
    const { plays, totals } = await playsOf(files.slice(0, edits.length));
    const marked = await markWithCommand('tetris', folder);
    const expected = files.map((_, index) => totals[index % edits.length]);
    if (
      marked.totals.toSorted().join() !== expected.sort().join() ||
      totals.filter((total) => total === 100).length !== 3
    )
      throw new Error(`The class was marked wrongly: ${marked.totals.join(', ')}.`);
    // Plays differ much in length, so the sample is spread over them by it.
    const sample = plays
      .toSorted((a, b) => a.script.length - b.script.length)
      .filter((_, index) => index % sampleEvery === 0);
    const all = (plays.length * students) / edits.length;
    const theirs = ((await onEveryCore(sample, (play, env) => playInTk(play, env))) * all) / sample.length;
    const work = `A class of ${students}, ${Math.round(all / students)} plays each`;
    return [
      speedRow(work, marked.ms, 'CPython and Tk', theirs, 5),
      memoryRow(`A class of ${students}, memory`, marked),
    ];
  },
};
