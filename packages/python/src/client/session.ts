import { InputError, pixelSize } from '@tortile/core';
import { overtimeMessage } from '../errors.ts';
import { defaultLimits, type Limits, type RunOptions, type RunResult } from '../run.ts';
import type { Session, SessionOptions } from '../sandbox.ts';
import { readScript } from '../script.ts';
import { type Connection, mostTries } from './connection.ts';
import { checkPicks, driving, type Prepared } from './driver.ts';
import { Execution, type Plan } from './execution.ts';
import type { PackedProgram } from './program.ts';
import { inBestVersion } from './version.ts';

/** A run's limits, with the defaults filled in. Refuses options that make no sense. */
export function limitsOf(
  { limits = {}, seed = 0, size, script, choices = {} }: RunOptions,
  defaults: Limits = defaultLimits,
): Limits {
  const given = Object.entries(limits).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of given) if (!(limit > 0)) throw new InputError(`the limit on ${name} must be above 0.`);
  if (!Number.isSafeInteger(seed)) throw new InputError('the seed must be a whole number.');
  if (size && !(Number.isInteger(size.width) && Number.isInteger(size.height) && pixelSize(size))) {
    throw new InputError("the window's size must be in whole pixels.");
  }
  if (script !== undefined) readScript(script);
  for (const [among, picks] of Object.entries(choices)) checkPicks(Number(among), picks);
  return { ...defaults, ...Object.fromEntries(given) };
}

/** A session, as the pool holds it. */
export interface OpenSession extends Session {
  /** Refuses further runs and waits for those begun, so that none reaches the next program's realm. */
  end(): Promise<unknown>;
}

/** The runs of one program on one connection, within `seconds` of processor time in all. */
export function openSession(
  connection: Connection,
  program: PackedProgram,
  { seconds = 60, spent = { all: 0, finished: 0 } }: SessionOptions,
): OpenSession {
  let lost: RunResult | undefined;
  let isEnded = false;
  let last: Promise<unknown> = Promise.resolve();

  /** Counts a run's time. One whose worker was lost is tried again in another, and is not counted. */
  function isLastTry(execution: Execution, result: RunResult, tries: number): boolean {
    if (execution.isWorthRetrying && tries < mostTries) return false;
    spent.all += Math.max(execution.seconds, result.overtime?.seconds ?? 0);
    if (!result.stopped) spent.finished += execution.seconds;
    if (result.isLost) lost = result;
    return true;
  }

  /** A run that is ready to start, within the time that is left. */
  async function prepare(plan: Omit<Plan, 'limits'> & Pick<RunOptions, 'limits'>): Promise<Prepared> {
    const limits = limitsOf(plan);
    const secondsLeft = seconds - spent.all;
    const isLastRun = secondsLeft < limits.seconds;
    const execution = new Execution(connection, program, {
      ...plan,
      limits: isLastRun ? { ...limits, seconds: secondsLeft } : limits,
    });
    const known = program.fault
      ? execution.unreported(program.fault)
      : (lost ?? (secondsLeft > 0 ? undefined : execution.unreported('time')));
    if (!known) await connection.ready();

    function withSessionLimit(result: RunResult): RunResult {
      if (!(isLastRun && result.overtime && result.error)) return result;
      const isSlow = result.overtime.isSlow || spent.finished > seconds / 2;
      const overtime = { limit: 'session', seconds, isSlow } as const;
      const error = { ...result.error, message: overtimeMessage(overtime) };
      return { ...result, overtime, error, errors: [...result.errors.slice(0, -1), error] };
    }

    return {
      execution,
      async run(tries) {
        const result = known ?? (await execution.run());
        const isLast = known !== undefined || isLastTry(execution, result, tries);
        return { result: withSessionLimit(result), isLast };
      },
    };
  }

  async function runAs(python: 2 | 3, options: RunOptions): Promise<RunResult> {
    for (let tries = 1; ; tries++) {
      const { result, isLast } = await (await prepare({ ...options, python })).run(tries);
      if (isLast) return result;
    }
  }

  async function run(options: RunOptions): Promise<RunResult> {
    const result = await (options.python
      ? runAs(options.python, options)
      : inBestVersion((python) => runAs(python, options)));
    // If the run under one version was lost, the choice of the other means nothing.
    return lost ?? result;
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (isEnded) return Promise.reject(new Error('This session has ended.'));
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  }

  const drive = driving(prepare, run);
  return {
    end: () => ((isEnded = true), last),
    run: (options = {}) => inTurn(() => run(options)),
    drive: (options, work) => inTurn(() => drive(options, work)),
  };
}
