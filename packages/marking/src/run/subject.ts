import { InputError } from '@tortile/core';
import { capitalised } from '@tortile/engine';
import {
  type DriveOptions,
  type Driver,
  type Moment,
  type Overtime,
  type Program,
  type RunOptions,
  type RunResult,
  sourceOf,
} from '@tortile/python';
import { LeftOpen, type Materials, type Subject } from '../check.ts';
import type { Lanes } from './lanes.ts';

/** A file that is not text has none. Its run says why. */
function textOf({ main, files, encoding }: Program): string {
  try {
    return sourceOf(files[main], encoding);
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

function machineFault(): LeftOpen {
  return new LeftOpen('machine', 'The machine could not run the program. Mark it again.');
}

/** A program under one version of Python. */
export class RunningSubject implements Subject {
  readonly program: Program;
  readonly source: string;
  readonly assignment: Materials;
  /** The first time limit that a run met. */
  overtime: Overtime | undefined;
  private readonly lanes: Lanes;
  private readonly options: RunOptions;
  private readonly done: Map<unknown, unknown> = new Map();
  private started: Promise<RunResult> | undefined;

  /** `options` are those of the first run. Later ones have them too, but for `read`. */
  constructor(lanes: Lanes, program: Program, assignment: Materials, options: RunOptions) {
    this.lanes = lanes;
    this.program = program;
    this.source = textOf(program);
    this.assignment = assignment;
    this.options = options;
  }

  /** The same program under another version. */
  under(python: 2 | 3): RunningSubject {
    return new RunningSubject(this.lanes, this.program, this.assignment, { ...this.options, python });
  }

  first(): Promise<RunResult> {
    return (this.started ??= this.runWith(this.options));
  }

  async whole(): Promise<RunResult> {
    return this.vetted(await this.first());
  }

  async run(options: RunOptions = {}): Promise<RunResult> {
    return this.vetted(await this.runWith(await this.optionsWith(options)));
  }

  async drive<Value>(options: DriveOptions, work: (driver: Driver) => Promise<Value>): Promise<Value> {
    const all = await this.optionsWith(options);
    return this.lanes.take((session) =>
      this.played(
        (play) => session.drive(all, play),
        work,
        (result) => this.vetted(result),
      ),
    );
  }

  driveAnother<Value>(
    program: Program,
    options: DriveOptions,
    work: (driver: Driver) => Promise<Value>,
  ): Promise<Value> {
    const { sandbox, seconds } = this.lanes.track;
    const { read: _, ...usual } = this.options;
    const all = {
      ...usual,
      ...options,
      seed: options.seed ?? usual.seed,
      limits: { ...usual.limits, seconds, ...options.limits },
    };
    const vet = ({ isLost }: RunResult): void => {
      if (isLost) throw machineFault();
    };
    return this.played((play) => sandbox.drive(program, all, play), work, vet);
  }

  whenDone(close: () => Promise<void>): void {
    this.lanes.closers.push(close);
  }

  once<Value>(work: (subject: Subject) => Value): Value {
    if (!this.done.has(work)) this.done.set(work, work(this));
    return this.done.get(work) as Value;
  }

  private async optionsWith<Options extends RunOptions>(options: Options): Promise<Options> {
    const { read: _, ...usual } = this.options;
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const limits = { ...usual.limits, ...options.limits };
    return { ...usual, python: (await this.first()).python, ...(Object.fromEntries(given) as Options), limits };
  }

  private runWith(options: RunOptions): Promise<RunResult> {
    return this.lanes.take((session) =>
      session.run(options).catch((error: Error) => {
        this.noteFailure(error);
        throw error;
      }),
    );
  }

  /** Gives `work` a driver that throws `LeftOpen` at a moment which says nothing of the program. */
  private async played<Value>(
    drive: (play: (driver: Driver) => Promise<Value>) => Promise<Value>,
    work: (driver: Driver) => Promise<Value>,
    vet: (result: RunResult) => unknown,
  ): Promise<Value> {
    let thrown: unknown;
    const play = async (driver: Driver): Promise<Value> => {
      const checked = async (next: Moment | Promise<Moment>): Promise<Moment> => {
        const moment = await next;
        if (moment.state === 'unsupported')
          throw new LeftOpen(
            'machine',
            'This browser cannot play the program. Mark it in Chrome or Edge, or with the tortile command.',
          );
        if (moment.state === 'stopped' || moment.errors.some(({ type }) => type === 'MachineError'))
          vet(await driver.end());
        return moment;
      };
      await checked(driver.moment);
      return work({
        get moment() {
          return driver.moment;
        },
        python: driver.python,
        do: (script) => checked(driver.do(script)),
        call: (code, terms) => checked(driver.call(code, terms)),
        answer: (text) => checked(driver.answer(text)),
        choose: (among, picks) => driver.choose(among, picks),
        end: () => driver.end(),
      });
    };
    try {
      return await drive((driver) => play(driver).catch((error: Error) => Promise.reject((thrown = error))));
    } catch (error) {
      if (error !== thrown || (error as Error).name === 'AbortError') this.noteFailure(error as Error);
      throw error;
    }
  }

  /** Options that make no sense are a check's fault. Any other failure is the sandbox's, and ends the marking. */
  private noteFailure(error: Error): void {
    if (error.name !== 'InputError') this.lanes.fail(error);
  }

  /** What the machine did, and a lack of time, cost no marks. */
  private vetted(result: RunResult): RunResult {
    const { isLost, overtime, error } = result;
    if (isLost) throw machineFault();
    this.overtime ??= overtime;
    if (overtime && (overtime.isSlow || overtime.limit === 'session'))
      throw new LeftOpen('slow', capitalised(error?.message ?? 'it ran out of time.'));
    return result;
  }
}
