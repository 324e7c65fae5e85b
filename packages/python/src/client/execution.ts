import { defaultWindow } from '../canvas.ts';
import type { Drawing } from '../drawing.ts';
import { limitMessage, overtimeMessage } from '../errors.ts';
import type { Limits, PythonError, RunOptions, RunResult, Stopped } from '../run.ts';
import type { LiveCommand } from '../runtime/messages.ts';
import { readScript } from '../script.ts';
import { AwakeTimer } from './awake-timer.ts';
import type { Connection } from './connection.ts';
import { mayBeEndless } from './endless.ts';
import { EventReader, type RunEvent } from './events.ts';
import { Pictures } from './pictures.ts';
import type { PackedProgram } from './program.ts';
import { readReply, type Reply } from './replies.ts';

/**
 * The worker enforces the time limit. A run that takes this many times as long on the clock, and a minute more, has
 * stalled. That loses the run: the clock never finds fault with a program.
 */
const stallFactor = 20;

/** A run with every choice made. */
export interface Plan extends Omit<RunOptions, 'python' | 'limits'> {
  readonly python: 2 | 3;
  readonly limits: Limits;
  readonly isLive?: boolean;
  readonly traceSteps?: number;
  /** Of a driven run. */
  readonly start?: 'program' | 'definitions';
  readonly skipped?: readonly number[];
}

/** One run of a program in one version of Python. */
export class Execution {
  readonly #connection: Connection;
  readonly #program: PackedProgram;
  readonly #plan: Plan;
  readonly #reader = new EventReader();
  readonly #pictures: Pictures;
  #finish: (result: RunResult) => void = () => undefined;
  #stall: AwakeTimer | undefined;
  #room: number;
  /** The processor time that it has used. */
  seconds: number = 0;
  /** Whether it ended with the loss of its worker, so that another try may go better. */
  isWorthRetrying: boolean = false;
  /** Whether an error or a limit ended it. */
  hasFailed: boolean = false;
  /** Hears each batch of events. */
  onEvents?: (events: readonly RunEvent[]) => void;

  constructor(connection: Connection, program: PackedProgram, plan: Plan) {
    this.#connection = connection;
    this.#program = program;
    this.#plan = plan;
    this.#pictures = new Pictures({ ...defaultWindow, ...plan.size });
    this.#room = plan.isLive ? Infinity : 1e8 + 100 * plan.limits.points + 12 * plan.limits.output;
  }

  /** The result of a run that sent none. */
  unreported(cause: Stopped | Pick<PythonError, 'type' | 'message'> | null): RunResult {
    const stopped = typeof cause === 'string' ? cause : null;
    const fault = typeof cause === 'string' ? null : cause;
    return this.#withErrorsListed({
      python: this.#plan.python,
      started: !this.#program.fault,
      ...this.#pictures.atEnd(false),
      isEndless: false,
      dialogs: [],
      errors: [],
      output: '',
      stopped,
      error: fault && { file: this.#program.main, line: null, stack: [], ...fault },
      warnings: [],
      imports: [],
      call: null,
      values: {},
      ...(fault?.type === 'MachineError' && { isLost: true }),
    });
  }

  /** Runs in a connection that is ready. */
  run(): Promise<RunResult> {
    const { limits, isLive, start, size = defaultWindow, script, ...plan } = this.#plan;
    const { main, decoded, libraries } = this.#program;
    const [points, output] = [limits.points, limits.output].map((limit) => Math.min(limit, Number.MAX_SAFE_INTEGER));
    const request = {
      main,
      decoded,
      libraries,
      python: plan.python,
      seed: plan.seed ?? 0,
      answers: plan.answers ?? [],
      size: [size.width, size.height],
      seconds: Math.min(limits.seconds, 1e6),
      points,
      output,
      read: plan.read ?? [],
      choices: plan.choices ?? {},
      film: plan.film ?? false,
      stopsAtErrors: plan.stopsAtErrors ?? isLive ?? false,
      steps: script === undefined ? undefined : readScript(script),
      call: plan.call,
      traceSteps: plan.traceSteps,
      start,
      skipped: plan.skipped,
    };
    const seconds = limits.seconds < 1e6 ? limits.seconds : null;
    return new Promise((resolve, reject) => {
      this.#finish = (result) => {
        this.#stall?.cancel();
        this.#connection.end();
        resolve(this.#program.explain(result));
      };
      const stallMs = (stallFactor * limits.seconds + 60) * 1000;
      this.#stall = new AwakeTimer(stallMs, () => this.#fail(new Error('it stalled')));
      const megabytes = Math.min(limits.megabytes, 4096);
      this.#connection.begin(
        this.#program,
        { type: isLive || start ? 'live' : 'run', request: JSON.stringify(request), seconds, megabytes },
        {
          message: (text) => this.#hear(text),
          spent: (seconds) => (this.seconds = seconds),
          failed: (error) => {
            this.#stall?.cancel();
            if (error.name === 'AbortError') reject(error);
            else this.#fail(error);
          },
        },
      );
    });
  }

  /** The windows as they have been reported so far. */
  look(): { drawing: Drawing; windows: Drawing[] } {
    return this.#pictures.now();
  }

  /** Notes that the program waits for the next `send`, which may take as long as it likes. */
  noteBlocked(): void {
    if (this.#stall) this.#stall.isPaused = true;
  }

  /** Passes a message to a live run. */
  send(command: LiveCommand): void {
    this.#stall?.restart();
    this.#connection.send(command);
  }

  /** Ends the worker, and the run with the picture so far. */
  abandon(cause: Parameters<Execution['unreported']>[0]): void {
    this.#connection.terminate();
    this.#finish(this.unreported(cause));
  }

  #fail({ name, message }: Error): void {
    if (name === 'TimeoutError') return this.abandon('time');
    this.isWorthRetrying = true;
    const lost = { type: 'MachineError', message: `this machine could not finish the run: ${message}. Try it again.` };
    this.abandon(name === 'RangeError' ? 'memory' : name === 'CrashError' ? crash : lost);
  }

  #hear(text: string): void {
    if ((this.#room -= text.length) < 0) return this.abandon('points');
    const reply = readReply(text);
    if (reply?.type === 'result') return this.#finish(this.#resultOf(reply));
    if (reply?.type === 'broken' && reply.interruption === 'machine') return this.#fail(new Error('memory ran short'));
    if (reply?.type === 'broken') return this.abandon(brokenCauses.get(reply.interruption) ?? crash);
    if (reply?.type !== 'events') return this.abandon(crash);
    const events = this.#reader.read(reply.events);
    if (!events) return this.abandon(crash);
    for (const event of events) this.#pictures.add(event);
    this.onEvents?.(events);
  }

  #resultOf({ type: _, ms, ...result }: Extract<Reply, { type: 'result' }>): RunResult {
    const pictures = this.#pictures.atEnd(result.isEndless, this.#plan.film ? ms : undefined);
    return this.#withErrorsListed({ python: this.#plan.python, ...pictures, ...result });
  }

  /** `given.errors` are those of handlers. */
  #withErrorsListed(given: RunResult): RunResult {
    const result = this.#withLimitNamed(given);
    this.hasFailed = result.error !== null;
    const errors = result.error ? [...result.errors, result.error] : result.errors;
    return { ...result, errors, error: result.error ?? errors[0] ?? null };
  }

  #withLimitNamed(result: RunResult): RunResult {
    const { stopped } = result;
    if (!stopped) return result;
    const { limits } = this.#plan;
    const error = { file: this.#program.main, line: null, stack: [], ...result.error, type: 'LimitError' };
    if (stopped !== 'time') return { ...result, error: { ...error, message: limitMessage(stopped, limits) } };
    const isSlow = !mayBeEndless(this.#program, error.stack);
    const overtime = { limit: 'run', seconds: limits.seconds, isSlow } as const;
    return { ...result, overtime, error: { ...error, message: overtimeMessage(overtime) } };
  }
}

const crash = { type: 'SystemError', message: 'the program made Python itself fail' };

const brokenCauses = new Map<string, Parameters<Execution['unreported']>[0]>([
  ['time', 'time'],
  ['stack', { type: 'RecursionError', message: 'maximum recursion depth exceeded' }],
]);
