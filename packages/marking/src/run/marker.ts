import { InputError, type Problem } from '@tortile/core';
import { defaultLimits, type Program, type RunOptions, type Sandbox } from '@tortile/python';
import { type Assignment, type PlannedCheck, teachersChecks } from '../assignment/assignment.ts';
import { LeftOpen } from '../check.ts';
import type { Marking, Verdict } from '../marks/results.ts';
import { casesOf, scoreOf } from '../marks/score.ts';
import { digestOf, digestOfFiles } from './digest.ts';
import { judge, type ReadyCheck } from './judge.ts';
import { Lanes, type Track } from './lanes.ts';
import { type Found, markingOf } from './marking.ts';
import { RunningSubject } from './subject.ts';

/** How programs are marked. What is given here replaces what the assignment says. */
export interface MarkOptions extends Pick<RunOptions, 'python' | 'seed' | 'limits' | 'answers'> {
  /** The time for all the runs of one student; six times that of one run unless given, and at least 60. */
  readonly seconds?: number;
  /** Asked before each run. If it gives true, the marking rejects with `Cancelled`. */
  readonly isCancelled?: () => boolean;
}

/** A mistake in an assignment that shows only when its model, its template or its checks are run. */
export class AssignmentError extends InputError {}

/** Raise it when a verdict of the common checks could change, so that stored results are made again. */
const revision = 1;
const emptyProgram: Program = { main: 'empty.py', files: { 'empty.py': '' } };

function areSame(bytes: Uint8Array, file: Uint8Array | string): boolean {
  return bytes.length === file.length && bytes.every((byte, index) => byte === file[index]);
}

/** Whether running a check again could change nothing. */
function isSettled(verdict: Verdict | undefined, fingerprint: string | undefined): boolean {
  if (!verdict || verdict.fingerprint !== fingerprint) return false;
  return casesOf(verdict).every(({ cause }) => cause !== 'machine' && cause !== 'pending');
}

/**
 * Marks programs against one assignment. Ask for as many at once as you like: they queue for the sandbox's places.
 *
 *     const marking = await new Marker(sandbox, assignment).mark({ main: 'stars.py', files: { 'stars.py': source } });
 *     console.log(scoreOf(assignment.rubric, marking).total);
 */
export class Marker {
  readonly assignment: Assignment;
  /** How many programs to ask for at once, so that no place of the sandbox waits. */
  readonly atOnce: number;
  private readonly track: Track;
  private readonly options: RunOptions;
  private readonly fingerprints: ReadonlyMap<string, string>;
  private checks: Promise<ReadyCheck[]> | undefined;

  constructor(sandbox: Sandbox, assignment: Assignment, options: MarkOptions = {}) {
    const { python = assignment.python, seed, answers, isCancelled } = options;
    const limits = {
      ...options.limits,
      seconds: options.limits?.seconds ?? assignment.timeLimit ?? defaultLimits.seconds,
    };
    const seconds = options.seconds ?? assignment.studentTimeLimit ?? Math.max(60, 6 * limits.seconds);
    this.assignment = assignment;
    this.atOnce = sandbox.size + 1;
    this.track = { sandbox, seconds, isCancelled, inUse: 0 };
    this.options = { python, seed, answers, limits };
    const files = Object.entries(assignment.files).filter(([name]) => name !== assignment.main);
    const materials = [digestOfFiles(Object.fromEntries(files)), assignment.model?.main, assignment.template];
    const shared = digestOf(JSON.stringify([revision, this.options, seconds, materials]));
    this.fingerprints = new Map(
      assignment.checks.map(({ id, definition }) => [id, digestOf(`${shared} ${this.isFlag(id)} ${definition}`)]),
    );
  }

  /** Runs the model and the template, where a check needs them. `mark` does so before it first runs a student. */
  async ready(): Promise<void> {
    await this.readyChecks();
  }

  /** Given the `earlier` marking of the same student, it runs only the checks that have changed, if their files have not. */
  async mark(given: Program, earlier?: Marking): Promise<Marking> {
    const program = this.withGiven(given);
    const digest = digestOf(JSON.stringify([digestOfFiles(program.files), program.main, program.encoding]));
    const isStale = ({ id }: { id: string }): boolean => !isSettled(same?.checks[id], this.fingerprints.get(id));
    const same = earlier?.digest === digest ? earlier : undefined;
    if (same && !this.assignment.checks.some(isStale)) return same;
    const checks = (await this.readyChecks()).filter(isStale);
    const kept = checks.length < this.assignment.checks.length ? same : undefined;
    const sets = new Set(this.assignment.checks.map(({ set }) => set));
    const read = [...sets].flatMap((set) => set?.reads?.(this.assignment) ?? []);
    const marking = await this.withSubject(program, { read }, (subject) =>
      kept?.python ? this.markOnce(subject.under(kept.python), checks, kept) : this.markInBestPython(subject, checks),
    );
    return { ...marking, digest };
  }

  private isFlag(id: string): boolean {
    return this.assignment.rubric.flags.some((flag) => flag.id === id);
  }

  /**
   * The assignment's shared files go beside the program, in place of any with their names. Its secret ones are taken out:
   * a program that is marked alone sees its folder, which may be the assignment's.
   */
  private withGiven(program: Program): Program {
    const { given, files, main, model } = this.assignment;
    const secrets = [main, model?.main ?? '', teachersChecks].flatMap((name) => (name in files ? [files[name]] : []));
    const own = Object.entries(program.files).filter(([, file]) => !secrets.some((secret) => areSame(secret, file)));
    const folder = program.main.replace(/[^/]*$/, '');
    const shared = Object.entries(given).map(([name, bytes]) => [folder + name, bytes] as const);
    return { ...program, files: Object.fromEntries([...own, ...shared, [program.main, program.files[program.main]]]) };
  }

  private async withSubject<Value>(
    program: Program,
    options: RunOptions,
    work: (subject: RunningSubject) => Promise<Value>,
  ): Promise<Value> {
    const lanes = new Lanes(this.track, program);
    try {
      const value = await work(new RunningSubject(lanes, program, this.assignment, { ...this.options, ...options }));
      if (lanes.failure) throw lanes.failure;
      return value;
    } catch (error) {
      throw lanes.failure ?? error;
    } finally {
      await lanes.close();
    }
  }

  private async markOnce(subject: RunningSubject, checks: readonly ReadyCheck[], kept?: Marking): Promise<Marking> {
    const found = checks.map(async (check): Promise<Found> => {
      return { id: check.id, fingerprint: this.fingerprints.get(check.id) ?? '', finding: await judge(subject, check) };
    });
    return markingOf(subject, await Promise.all(found), kept);
  }

  private async markInBestPython(subject: RunningSubject, checks: readonly ReadyCheck[]): Promise<Marking> {
    const first = await this.markOnce(subject, checks);
    const set = this.assignment.checks.find((check) => check.set?.dependsOnPython)?.set;
    if (!set || this.options.python !== undefined || subject.overtime) return first;
    const other = subject.under(first.python === 3 ? 2 : 3);
    if (!(await set.dependsOnPython?.(subject, other).catch(() => false))) return first;
    const isPerfect = Object.values(first.checks).every(({ passed }) => passed);
    const second = isPerfect ? first : await this.markOnce(other, checks);
    const gain = this.rankingScore(second) - this.rankingScore(first);
    const best = gain > 0 ? second : first;
    const warning = `It draws differently under Python 2 and 3. It is marked under ${best.python}, which does ${gain === 0 ? 'no worse' : 'better'}.`;
    return { ...best, warnings: [warning, ...best.warnings] };
  }

  /** The marks, and then the checks passed, as one number. */
  private rankingScore(marking: Marking): number {
    const { total, checks } = scoreOf(this.assignment.rubric, marking);
    return 1e6 * total + Object.values(checks).filter(({ passed }) => passed).length;
  }

  private readyChecks(): Promise<ReadyCheck[]> {
    return (this.checks ??= this.prepare().then((checks) => this.withTemplate(checks)));
  }

  private prepare(): Promise<ReadyCheck[]> {
    return this.withSubject(this.withGiven(this.assignment.model ?? emptyProgram), {}, async (model) => {
      const problems: Problem[] = [];
      const prepareCase = async (each: PlannedCheck['cases'][number]): Promise<ReadyCheck['cases'][number]> => {
        const { kind, options, weight, place } = each;
        try {
          return { kind, weight, prepared: kind.prepare ? await kind.prepare(options, model) : options };
        } catch (error) {
          if (error instanceof LeftOpen)
            problems.push({ ...place, message: `the model was not run. ${error.message}` });
          else if (!(error instanceof InputError)) throw error;
          else problems.push(...error.problems.map((problem) => (problem.file ? problem : { ...problem, ...place })));
          return { kind, prepared: undefined };
        }
      };
      const checks: ReadyCheck[] = [];
      for (const { id, cases } of this.assignment.checks)
        checks.push({ id, cases: await Promise.all(cases.map(prepareCase)) });
      const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
      if (distinct.size > 0) throw new AssignmentError([...distinct.values()].slice(0, 10));
      return checks;
    });
  }

  /** A case that the empty template passes earns nothing by itself, so the template is marked too. */
  private async withTemplate(checks: ReadyCheck[]): Promise<ReadyCheck[]> {
    const { template, templateName: main = 'template.py', checks: planned } = this.assignment;
    if (template === undefined) return checks;
    const isSkipped = (index: number): boolean =>
      planned[index].set?.failsTemplate === true || this.isFlag(checks[index].id);
    return this.withSubject(this.withGiven({ main, files: { [main]: template } }), {}, (subject) =>
      Promise.all(
        checks.map(async (check, index) =>
          isSkipped(index) ? check : { ...check, ofTemplate: await judge(subject, check) },
        ),
      ),
    );
  }
}
