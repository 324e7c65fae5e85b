import { InputError, pixelSize } from '@tortile/core';
import { overtimeMessage } from '../errors.ts';
import { defaultLimits, type Limits, type RunOptions, type RunResult } from '../run.ts';
import type { Session } from '../sandbox.ts';
import { type Connection, mostTries } from './connection.ts';
import { Execution } from './execution.ts';
import type { PackedProgram } from './program.ts';
import { inBestVersion } from './version.ts';

/** A run's limits, with the defaults filled in. Refuses options that make no sense. */
export function limitsOf({ limits = {}, seed = 0, size }: RunOptions, defaults: Limits = defaultLimits): Limits {
  const given = Object.entries(limits).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of given) if (!(limit > 0)) throw new InputError(`the limit on ${name} must be above 0.`);
  if (!Number.isSafeInteger(seed)) throw new InputError('the seed must be a whole number.');
  if (size && !(Number.isInteger(size.width) && Number.isInteger(size.height) && pixelSize(size))) {
    throw new InputError("the window's size must be in whole pixels.");
  }
  return { ...defaults, ...Object.fromEntries(given) };
}

/** A session, as the pool holds it. */
export interface OpenSession extends Session {
  /** Refuses further runs and waits for those begun, so that none reaches the next program's realm. */
  end(): Promise<unknown>;
}

/** The runs of one program on one connection, within `seconds` of processor time in all. */
export function openSession(connection: Connection, program: PackedProgram, seconds: number): OpenSession {
  let secondsLeft = seconds;
  let secondsOfFinished = 0;
  let lost: RunResult | undefined;
  let isEnded = false;
  let last: Promise<unknown> = Promise.resolve();

  /** Runs in one worker after another, until one lasts. Only that run's time counts. */
  async function runToEnd(create: () => Execution): Promise<RunResult> {
    for (let tries = 1; ; tries++) {
      await connection.ready();
      const execution = create();
      const result = await execution.run();
      if (execution.isWorthRetrying && tries < mostTries) continue;
      secondsLeft -= Math.max(execution.seconds, result.overtime?.seconds ?? 0);
      if (!result.stopped) secondsOfFinished += execution.seconds;
      if (result.isLost) lost = result;
      return result;
    }
  }

  async function runAs(python: 2 | 3, options: RunOptions): Promise<RunResult> {
    const limits = limitsOf(options);
    const isLastRun = secondsLeft < limits.seconds;
    const plan = { ...options, python, limits: isLastRun ? { ...limits, seconds: secondsLeft } : limits };
    const create = (): Execution => new Execution(connection, program, plan);
    if (program.fault) return create().unreported(program.fault);
    const result = lost ?? (secondsLeft > 0 ? await runToEnd(create) : create().unreported('time'));
    if (!(isLastRun && result.overtime && result.error)) return result;
    const isSlow = result.overtime.isSlow || secondsOfFinished > seconds / 2;
    const overtime = { limit: 'session', seconds, isSlow } as const;
    return { ...result, overtime, error: { ...result.error, message: overtimeMessage(overtime) } };
  }

  return {
    end: () => ((isEnded = true), last),
    run(options = {}) {
      if (isEnded) return Promise.reject(new Error('This session has ended.'));
      const result = last
        .then(() =>
          options.python ? runAs(options.python, options) : inBestVersion((python) => runAs(python, options)),
        )
        // If the run under one version was lost, the choice of the other means nothing.
        .then((chosen) => lost ?? chosen);
      last = result.catch(() => undefined);
      return result;
    },
  };
}
