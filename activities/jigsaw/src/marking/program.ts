import {
  definitionLine,
  importsIn,
  type Program,
  type RunOptions,
  type RunResult,
  type Sandbox,
  type Session,
} from '@tortile/python';
import { decodeText } from '@tortile/read';
import { courseAttempts } from '../attempts/course.ts';
import { literalsIn } from '../attempts/read/python.ts';
import {
  checkAuthorship,
  checkDataSets,
  checkImports,
  checkRuns,
  checkSolution,
  type Variables,
} from './checks/file.ts';
import { notMade } from './checks/result.ts';
import { judgeDrawings, type Judgement, withoutPictures } from './judge.ts';
import { areAlike, TooDetailed } from './measure/sketch.ts';
import { describeFault, type Drawn, entryPoint, Runner } from './runs.ts';
import { uncommentedStretches } from './source.ts';
import { courseTemplate, type Template } from './template.ts';
import { type CheckId, checkIds, type CheckResult, criterionIds, type Marking } from './types.ts';

/** How programs are marked. */
export interface MarkOptions extends Pick<RunOptions, 'python' | 'seed' | 'limits' | 'answers'> {
  /** The course's own unless given. */
  readonly template?: Template;
  /** The time for all the runs of one student; 60 unless given. */
  readonly seconds?: number;
  /** Asked before each run. If it gives true, the marking rejects with `Cancelled`. */
  readonly isCancelled?: () => boolean;
}

/** How a marking ends that is no longer wanted. */
export class Cancelled extends Error {}

/** A program that is being marked. */
interface Subject {
  readonly main: string;
  readonly source: string;
  readonly template: Template;
}

/** Between them, these use every piece, place and path through most programs. */
const probes = [13, 28, 32].map((index) => courseAttempts[index]);

/** The marking of a student with no program that can be run. */
export function unmarked(reason: string): Marking {
  const judgement = withoutPictures(reason);
  const checks = Object.fromEntries(checkIds.map((id) => [id, notMade(reason)])) as Marking['checks'];
  const marks = { ...judgement.marks, picture: null, solution: 0, quality: null };
  return { ...judgement, python: null, checks, marks: inGuideOrder(marks), main: '', source: '', uncommented: [] };
}

function inGuideOrder(marks: Marking['marks']): Marking['marks'] {
  return Object.fromEntries(criterionIds.map((id) => [id, marks[id]])) as Marking['marks'];
}

/** The values that the program gave its lists. Where it did not get that far, what its text says stands in. */
function variablesOf(source: string, ...runs: RunResult['values'][]): Variables {
  const variables = new Map<string, NonNullable<ReturnType<Variables['get']>>>(literalsIn(source));
  for (const [name, value] of runs.flatMap((values) => Object.entries(values)))
    variables.set(name, { line: variables.get(name)?.line, value });
  return variables;
}

/** Why a file cannot be asked to draw, if the run to its end already shows that. */
function obstacleIn({ started, error }: RunResult, { source, main }: Subject): string | undefined {
  if (!started && error) return `Python cannot read the file. ${describeFault(error, main)}`;
  if (source.trim() === '') return 'The file is empty.';
  if (!source.includes(entryPoint)) return `The file does not define ${entryPoint}.`;
  // It would meet the same limit on every run, before it came to the call.
  const isBeforeCall =
    error?.type === 'LimitError' && error.stack.length > 0 && !error.stack.some(({ name }) => name === entryPoint);
  const line = error?.stack[0]?.line ?? 0;
  return isBeforeCall && line < (definitionLine(source, 'draw_attempt') ?? 0)
    ? `The program does not finish. ${describeFault(error, main)}`
    : undefined;
}

async function markWith(runner: Runner, whole: RunResult, subject: Subject): Promise<Marking> {
  const { source, main, template } = subject;
  const obstacle = obstacleIn(whole, subject);
  const solutionNow = (): ReturnType<typeof checkSolution> =>
    checkSolution(variablesOf(source, whole.values, runner.values));
  let judgement: Judgement;
  try {
    const empty = obstacle === undefined ? await runner.start() : undefined;
    const { solution } = solutionNow();
    const drawings = obstacle ?? (await runner.drawAll(solution));
    judgement =
      typeof drawings === 'string'
        ? withoutPictures(drawings, runner.stopped ?? empty)
        : judgeDrawings(drawings, solution);
  } catch (error) {
    if (!(error instanceof TooDetailed)) throw error;
    judgement = withoutPictures('The drawings have too much detail to measure.');
  }
  const found: Record<CheckId, CheckResult> = {
    runs: source.trim() === '' ? { passed: false, detail: 'The file is empty.' } : checkRuns(whole, main),
    authorship: checkAuthorship(source),
    imports: checkImports(
      whole.started ? whole.imports.filter(({ file }) => file === main) : importsIn(source),
      template,
    ),
    dataSets: checkDataSets(variablesOf(source, whole.values, runner.values), template),
    solution: solutionNow().result,
    ...judgement.checks,
  };
  const line = definitionLine(source, 'draw_attempt');
  const withLine = (result: CheckResult): CheckResult =>
    result.passed === false ? { ...result, line: result.line ?? line } : result;
  return {
    ...judgement,
    python: whole.python,
    warnings: [
      ...whole.warnings.slice(0, 5).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)),
      ...judgement.warnings,
    ],
    checks: Object.fromEntries(checkIds.map((id) => [id, withLine(found[id])])) as Marking['checks'],
    marks: inGuideOrder({ ...judgement.marks, picture: null, solution: found.solution.passed ? 2 : 0, quality: null }),
    main,
    source,
    uncommented: uncommentedStretches(source),
  };
}

/** Whether the other Python draws something else, and does so with no more errors. */
async function isRival(first: Runner, second: Runner): Promise<boolean> {
  const draw = async (runner: Runner): Promise<Drawn[]> => {
    const drawn = [await runner.start()];
    for (const set of probes)
      if (drawn.every(({ wasCalled, isStopped }) => wasCalled && !isStopped)) drawn.push(await runner.draw(set));
    return drawn;
  };
  const [ours, theirs] = [await draw(first), await draw(second)];
  const clean = (all: readonly Drawn[]): number => all.filter(({ error }) => !error).length;
  if (!theirs[0].wasCalled || clean(theirs) < clean(ours)) return false;
  return theirs.length !== ours.length || theirs.some(({ sketch }, index) => !areAlike(sketch, ours[index].sketch));
}

/** The marks, and then the checks passed, as one number. */
function worthOf({ marks, checks }: Marking): number {
  const total = criterionIds.reduce((sum, id) => sum + (marks[id] ?? 0), 0);
  return 1000 * total + checkIds.filter((id) => checks[id].passed).length;
}

async function markIn(session: Session, subject: Subject, options: RunOptions): Promise<Marking> {
  const runnerOf = (python: RunOptions['python']): Runner =>
    new Runner(session, { ...options, python }, subject.template);
  const whole = await runnerOf(options.python).runWhole();
  const runner = runnerOf(whole.python);
  const first = await markWith(runner, whole, subject);
  if (options.python !== undefined || obstacleIn(whole, subject) || whole.stopped || runner.stopped) return first;

  const rival = runnerOf(whole.python === 3 ? 2 : 3);
  const differs = await isRival(runner, rival).catch((error: unknown) =>
    error instanceof TooDetailed ? false : Promise.reject(error as Error),
  );
  if (!differs) return first;
  const isPerfect = checkIds.every((id) => first.checks[id].passed);
  const second = isPerfect ? first : await markWith(rival, await rival.runWhole(), subject);
  const best = worthOf(second) > worthOf(first) ? second : first;
  const warning = `It draws differently under Python 2 and 3. It is marked under ${best.python}, which does ${worthOf(first) === worthOf(second) ? 'no worse' : 'better'}.`;
  return { ...best, warnings: [warning, ...best.warnings] };
}

/**
 * Runs a submission in the sandbox about sixty times, and makes every check.
 *
 *     const { checks, marks } = await markProgram(sandbox, { main: 'jigsaw.py', files: { 'jigsaw.py': source } });
 */
export function markProgram(sandbox: Sandbox, program: Program, options: MarkOptions = {}): Promise<Marking> {
  const { template = courseTemplate, seconds, isCancelled, ...run } = options;
  const subject = { main: program.main, source: decodeText(program.files[program.main]), template };
  const watched = (session: Session): Session => ({
    run: (each) => (isCancelled?.() ? Promise.reject(new Cancelled()) : session.run(each)),
  });
  return sandbox.session(program, (session) => markIn(watched(session), subject, run), { seconds });
}
