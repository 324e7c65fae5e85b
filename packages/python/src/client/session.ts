import { InputError, pixelSize } from '@tortile/core';
import { defaultLimits, type Limits, type RunOptions, type RunResult } from '../run.ts';
import type { Session } from '../sandbox.ts';
import { Attempt } from './attempt.ts';
import type { Connection } from './connection.ts';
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

/** The runs of one program on one connection, within `seconds` in all. */
export function openSession(connection: Connection, program: PackedProgram, seconds: number): OpenSession {
  let secondsLeft = seconds;
  let isEnded = false;
  let last: Promise<unknown> = Promise.resolve();

  async function runAs(python: 2 | 3, options: RunOptions): Promise<RunResult> {
    const limits = limitsOf(options);
    const isLastRun = secondsLeft < limits.seconds;
    const plan = { ...options, python, limits: isLastRun ? { ...limits, seconds: secondsLeft } : limits };
    const attempt = new Attempt(connection, program, plan);
    if (program.fault) return attempt.unreported(program.fault);
    let result = attempt.unreported('time');
    if (secondsLeft > 0) {
      await connection.ready();
      const start = performance.now();
      result = await attempt.run();
      secondsLeft -= (performance.now() - start) / 1000;
    }
    if (!(isLastRun && result.stopped === 'time' && result.error)) return result;
    const message = `stopped at the time limit of ${seconds} s for all its runs. Look for a loop that never ends.`;
    return { ...result, error: { ...result.error, message } };
  }

  return {
    end: () => ((isEnded = true), last),
    run(options = {}) {
      if (isEnded) return Promise.reject(new Error('This session has ended.'));
      const result = last.then(() =>
        options.python ? runAs(options.python, options) : inBestVersion((python) => runAs(python, options)),
      );
      last = result.catch(() => undefined);
      return result;
    },
  };
}
