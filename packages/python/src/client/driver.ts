import { InputError } from '@tortile/core';
import type { CallTerms, DriveOptions, Driver, Moment } from '../driver.ts';
import type { Dialog, Picks, PythonError, RunOptions, RunResult } from '../run.ts';
import type { LiveCommand } from '../runtime/messages.ts';
import type { Session } from '../sandbox.ts';
import { readScript } from '../script.ts';
import type { RunEvent } from './events.ts';
import type { Execution, Plan } from './execution.ts';

/** A run that a session has made ready. `isLast` is false if it was lost, and is to be tried again. */
export interface Prepared {
  readonly execution: Execution;
  run(tries: number): Promise<{ result: RunResult; isLast: boolean }>;
}

/** So many of a file's statements may be left out because they never end. */
const mostSkipped = 2;

/** Refuses answers that `random` could not give. */
export function checkPicks(among: number, picks: Picks): void {
  if (
    !Number.isSafeInteger(among) ||
    !picks.every((pick) => pick === null || (Number.isInteger(pick) && pick >= 0 && pick < among))
  )
    throw new InputError(`a choice among ${among} things needs whole numbers from 0 to ${among - 1}.`);
}

class RunningDriver implements Driver {
  readonly #execution: Execution;
  readonly python: 2 | 3;
  readonly outcome: ReturnType<Prepared['run']>;
  /** Settles at the moment that was last asked for. */
  latest: Promise<Moment>;
  moment!: Moment;
  #arrive: (moment: Moment) => void = () => undefined;
  #fail: (error: unknown) => void = () => undefined;
  #since = { output: '', errors: [] as PythonError[], dialogs: [] as Dialog[] };
  #result: RunResult | undefined;
  #failure: { error: unknown } | undefined;
  #isUnsupported = false;

  constructor({ execution, run }: Prepared, python: 2 | 3, tries: number) {
    this.#execution = execution;
    this.python = python;
    execution.onEvents = (events) => events.forEach((event) => this.#hear(event));
    this.outcome = run(tries).then((outcome) => (this.#finish(outcome.result), outcome));
    this.outcome.catch((error: unknown) => ((this.#failure = { error }), this.#fail(error)));
    this.latest = this.#next();
  }

  do(script: string): Promise<Moment> {
    return this.#send(() => ({ type: 'do', steps: readScript(script) }));
  }

  call(code: string, { seconds, given }: CallTerms = {}): Promise<Moment> {
    return this.#send(() => ({ type: 'call', seconds, code, given }));
  }

  answer(text: string | null): Promise<Moment> {
    return this.#send(() => ({ type: 'answer', text }));
  }

  choose(among: number, picks: Picks): void {
    checkPicks(among, picks);
    this.latest = this.latest.then((moment) => {
      if (!this.#result) this.#execution.send({ type: 'choose', among, picks });
      this.#execution.noteBlocked();
      return moment;
    });
  }

  async end(): Promise<RunResult> {
    await this.latest;
    if (!this.#result) this.#execution.send({ type: 'stop' });
    return (await this.outcome).result;
  }

  async #send(make: () => LiveCommand): Promise<Moment> {
    const command = make();
    return (this.latest = this.latest.then(() => {
      if (this.#failure) throw this.#failure.error;
      if (this.#result) return (this.moment = { ...this.moment, output: '', errors: [], dialogs: [] });
      const next = this.#next();
      this.#execution.send(command);
      return next;
    }));
  }

  #next(): Promise<Moment> {
    return new Promise((resolve, reject) => {
      this.#arrive = resolve;
      this.#fail = reject;
    });
  }

  #reach({ state, ms, question, returned }: Pick<Moment, 'state' | 'ms' | 'question' | 'returned'>): void {
    const { drawing, windows } = this.#execution.look();
    const { output, errors, dialogs } = this.#since;
    this.moment = { drawing, windows, output, errors, dialogs, state, ms, question, returned };
    this.#since = { output: '', errors: [], dialogs: [] };
    this.#arrive(this.moment);
  }

  #hear(event: RunEvent): void {
    if (event.type === 'print' && !event.isEcho) this.#since.output += event.text;
    else if (event.type === 'error') this.#since.errors.push(event.error);
    else if (event.type === 'dialog') this.#since.dialogs.push(event.dialog);
    else if (event.type === 'unsupported') this.#isUnsupported = true;
    else if (event.type === 'moment') {
      this.#execution.noteBlocked();
      this.#reach(event);
    }
  }

  #finish(result: RunResult): void {
    this.#result = result;
    // An error that ended the run was no event.
    if ((this.#execution.hasFailed || result.isLost) && result.error) this.#since.errors.push(result.error);
    const state = this.#isUnsupported ? 'unsupported' : result.started ? 'stopped' : 'ended';
    this.#reach({ state, ms: (this.moment as Moment | undefined)?.ms ?? 0 });
  }
}

/** A session's `drive`. It remembers what it learns of the program, so that only the first drive pays for that. */
export function driving(
  prepare: (plan: Omit<Plan, 'limits'> & Pick<RunOptions, 'limits'>) => Promise<Prepared>,
  run: (options: RunOptions) => Promise<RunResult>,
): Session['drive'] {
  const skipped: number[] = [];
  let version: 2 | 3 | undefined;

  async function start(options: DriveOptions, tries: number): Promise<RunningDriver> {
    const python = options.python ?? version ?? 3;
    const driver = new RunningDriver(await prepare({ start: 'program', ...options, python, skipped }), python, tries);
    const { state, errors } = await driver.latest;
    if (state === 'ended' && errors.length > 0 && !options.python && !version) {
      await driver.end();
      const { start: _, ...undriven } = options;
      version = (await run({ ...undriven, film: false, script: '' })).python;
      return start(options, tries);
    }
    if (state !== 'stopped' || options.start !== 'definitions' || skipped.length === mostSkipped) return driver;
    const { stopped, error } = await driver.end();
    const line = stopped ? error?.stack[0]?.line : undefined;
    if (line === undefined) return driver;
    skipped.push(line);
    return start(options, tries);
  }

  return async (options, work) => {
    for (let tries = 1; ; tries++) {
      const driver = await start(options, tries);
      const [settled] = await Promise.allSettled([work(driver)]);
      await driver.end();
      if (!(await driver.outcome).isLast) continue;
      if (settled.status === 'rejected') throw settled.reason;
      return settled.value;
    }
  };
}
