// The jigsaw's checks, as an assignment names them. Here they get their runs; `judge.ts` and `checks/` are pure.
import {
  type BuiltInCheck,
  type CheckSet,
  definitionLine,
  describeFault,
  LeftOpen,
  type Subject,
} from '@tortile/marking';
import { areAlike } from '@tortile/marking/measure';
import { importsIn, type RunResult } from '@tortile/python';
import { expandShorthand } from '../attempts/course.ts';
import { literalsIn } from '../attempts/read/python.ts';
import { checkAuthorship, checkDataSets, checkImports, checkSolution, type Variables } from './checks/file.ts';
import { judgeDrawings, type Judgement, type PictureCheckId, pictureChecks, withoutPictures } from './judge.ts';
import { type Drawn, entryPoint, Runner } from './runs.ts';
import { listNames, templateOf } from './template.ts';

/** Between them, these use every piece, place and path through most programs. */
const probes = ['A3 B2 C4 D5', 'A1x'].map((name) => ({ name, placements: expandShorthand(name) }));

function runnerOf(subject: Subject): Runner {
  return new Runner(subject, templateOf(subject.assignment));
}

/** A file that could not be run can still be judged by its text. */
function ifRun<Value>(run: Promise<Value>): Promise<Value | undefined> {
  return run.catch((error: Error) => (error instanceof LeftOpen ? undefined : Promise.reject(error)));
}

/** Why a file cannot be asked to draw, if the run to its end already shows that. */
function obstacleIn({ started, error }: RunResult, { source, program: { main } }: Subject): string | undefined {
  if (!started && error) return `Python cannot read the file. ${describeFault(error, main)}`;
  if (source.trim() === '') return 'The file is empty.';
  if (!source.includes(entryPoint)) return `The file does not define ${entryPoint}.`;
  // It would meet the same limit on every run, before it came to the call.
  const isBeforeCall =
    error?.type === 'LimitError' && error.stack.length > 0 && !error.stack.some(({ name }) => name === entryPoint);
  const line = error?.stack[0]?.line ?? 0;
  return isBeforeCall && line < (definitionLine(source, entryPoint) ?? 0)
    ? `The program does not finish. ${describeFault(error, main)}`
    : undefined;
}

/** The values that the program gave its lists. Where it did not get that far, what its text says stands in. */
async function variablesOf(subject: Subject): Promise<Variables> {
  const runner = subject.once(runnerOf);
  const whole = await ifRun(subject.whole());
  if (whole && !obstacleIn(whole, subject)) await ifRun(runner.start());
  const variables = new Map<string, NonNullable<ReturnType<Variables['get']>>>(literalsIn(subject.source));
  for (const [name, value] of Object.entries({ ...whole?.values, ...runner.values }))
    variables.set(name, { line: variables.get(name)?.line, value });
  return variables;
}

async function judgementOf(subject: Subject): Promise<Judgement> {
  const obstacle = obstacleIn(await subject.whole(), subject);
  if (obstacle !== undefined) return withoutPictures(obstacle);
  const runner = subject.once(runnerOf);
  const { solution } = checkSolution(await subject.once(variablesOf));
  const drawings = await runner.drawAll(solution);
  return typeof drawings === 'string'
    ? withoutPictures(drawings, runner.stopped ?? (await runner.start()))
    : judgeDrawings(drawings, solution);
}

function checkOf(title: string, run: BuiltInCheck['run']): BuiltInCheck {
  // A template with a mistake is refused before any student is run.
  return { title, run, prepare: (options, { assignment }) => (templateOf(assignment), options) };
}

function pictureCheck(id: PictureCheckId): BuiltInCheck {
  return checkOf(pictureChecks[id], async (subject) => {
    const { checks, ...shown } = await subject.once(judgementOf);
    return { ...checks[id], ...shown };
  });
}

async function drawProbes(subject: Subject): Promise<Drawn[]> {
  const runner = subject.once(runnerOf);
  const drawn = [await runner.start()];
  for (const set of probes)
    if (drawn.every(({ wasCalled, isStopped }) => wasCalled && !isStopped)) drawn.push(await runner.draw(set));
  return drawn;
}

async function dependsOnPython(subject: Subject, other: Subject): Promise<boolean> {
  const whole = await subject.whole();
  if (obstacleIn(whole, subject) || whole.stopped || subject.once(runnerOf).stopped) return false;
  const ours = await drawProbes(subject);
  const theirs = await drawProbes(other);
  const clean = (all: readonly Drawn[]): number => all.filter(({ error }) => !error).length;
  if (!theirs[0].wasCalled || clean(theirs) < clean(ours)) return false;
  return theirs.length !== ours.length || theirs.some(({ sketch }, index) => !areAlike(sketch, ours[index].sketch));
}

/** The checks that an assignment names as `jigsaw/fit` and the like. */
export const jigsawChecks: CheckSet = {
  checks: {
    ...Object.fromEntries(Object.keys(pictureChecks).map((id) => [id, pictureCheck(id as PictureCheckId)])),
    authorship: checkOf('The name and number are filled in', ({ source }) => checkAuthorship(source)),
    imports: checkOf('It imports only what the template does', async (subject) => {
      const whole = await ifRun(subject.whole());
      const ofRun = whole?.started ? whole.imports.filter(({ file }) => file === subject.program.main) : undefined;
      return checkImports(ofRun ?? importsIn(subject.source), templateOf(subject.assignment));
    }),
    dataSets: checkOf('The data sets are unchanged', async (subject) =>
      checkDataSets(await subject.once(variablesOf), templateOf(subject.assignment)),
    ),
    solution: checkOf('The solution is a complete list, and solves the puzzle', async (subject) => {
      const { result } = checkSolution(await subject.once(variablesOf));
      // Code may make the list, so its text alone cannot fail it.
      await subject.whole();
      if (!subject.source.includes(entryPoint)) return (await subject.once(judgementOf)).solution;
      return result.passed ? { ...(await subject.once(judgementOf)).solution, line: result.line } : result;
    }),
  },
  revision: 2,
  failsTemplate: true,
  reads: (assignment) => listNames(templateOf(assignment)),
  dependsOnPython,
};
