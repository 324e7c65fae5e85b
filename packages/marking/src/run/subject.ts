import { InputError } from '@tortile/core';
import { capitalised } from '@tortile/engine';
import { type Overtime, type Program, type RunOptions, type RunResult, sourceOf } from '@tortile/python';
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

  /** The first run, whatever came of it. */
  first(): Promise<RunResult> {
    return (this.started ??= this.runWith(this.options));
  }

  async whole(): Promise<RunResult> {
    return this.vetted(await this.first());
  }

  async run(options: RunOptions = {}): Promise<RunResult> {
    return this.vetted(await this.runWith(await this.optionsWith(options)));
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
        // Options that make no sense are a check's fault. Anything else is the sandbox's, and ends the marking.
        if (error.name !== 'InputError') this.lanes.fail(error);
        throw error;
      }),
    );
  }

  /** What the machine did, and a lack of time, cost no marks. */
  private vetted(result: RunResult): RunResult {
    const { isLost, overtime, error } = result;
    if (isLost) throw new LeftOpen('machine', 'The machine could not run the program. Mark it again.');
    this.overtime ??= overtime;
    if (overtime && (overtime.isSlow || overtime.limit === 'session'))
      throw new LeftOpen('slow', capitalised(error?.message ?? 'it ran out of time.'));
    return result;
  }
}
