import { Canvas, defaultWindow } from '../canvas.ts';
import type { DrawEvent } from '../drawing.ts';
import { limitMessage } from '../errors.ts';
import type { Limits, PythonError, RunOptions, RunResult, Stopped } from '../run.ts';
import type { Connection } from './connection.ts';
import type { PackedProgram } from './program.ts';
import { drawEventOf, readReply, type Reply, type SentEvent } from './replies.ts';

/** How long past its limit a run may stay silent, and how long it may then take to send its picture. */
const silentMs = 4000;
const reportingMs = 60_000;

/** A run with every choice made. */
export interface Plan extends Omit<RunOptions, 'python' | 'limits'> {
  readonly python: 2 | 3;
  readonly limits: Limits;
  readonly isLive?: boolean;
  readonly traceSteps?: number;
}

/** One run of a program in one version of Python. */
export class Attempt {
  readonly #connection: Connection;
  readonly #program: PackedProgram;
  readonly #plan: Plan;
  readonly #canvas: Canvas;
  #finish: (result: RunResult) => void = () => undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #deadline = Infinity;
  #room: number;
  /** Hears each batch of events, and the change to the drawing that each stands for. */
  onEvents?: (events: readonly SentEvent[], changes: readonly (DrawEvent | undefined)[]) => void;

  constructor(connection: Connection, program: PackedProgram, plan: Plan) {
    this.#connection = connection;
    this.#program = program;
    this.#plan = plan;
    this.#canvas = new Canvas({ ...defaultWindow, ...plan.size });
    this.#room = plan.isLive ? Infinity : 1e8 + 100 * plan.limits.points + 12 * plan.limits.output;
  }

  /** The result of a run that sent none. */
  unreported(cause: Stopped | Pick<PythonError, 'type' | 'message'> | null): RunResult {
    const stopped = typeof cause === 'string' ? cause : null;
    const fault =
      typeof cause === 'string' ? { type: 'LimitError', message: limitMessage(cause, this.#plan.limits) } : cause;
    return {
      python: this.#plan.python,
      started: !this.#program.fault,
      drawing: this.#canvas.drawing(),
      output: '',
      stopped,
      error: fault && { file: this.#program.main, line: null, stack: [], ...fault },
      warnings: [],
      imports: [],
      call: null,
      values: {},
    };
  }

  /** Runs in a connection that is ready. */
  run(): Promise<RunResult> {
    const {
      python,
      limits,
      seed = 0,
      answers = [],
      size = defaultWindow,
      read = [],
      call,
      isLive,
      traceSteps,
    } = this.#plan;
    const { main, decoded } = this.#program;
    const [points, output] = [limits.points, limits.output].map((limit) => Math.min(limit, Number.MAX_SAFE_INTEGER));
    const request = {
      main,
      decoded,
      python,
      seed,
      answers,
      size: [size.width, size.height],
      points,
      output,
      read,
      call,
      traceSteps,
    };
    const seconds = limits.seconds < 1e6 ? limits.seconds : null;
    this.#deadline = performance.now() + (seconds ?? 1e6) * 1000;
    return new Promise((resolve, reject) => {
      this.#finish = (result) => {
        clearTimeout(this.#watchdog);
        this.#connection.end();
        resolve(result);
      };
      this.#watch();
      const megabytes = Math.min(limits.megabytes, 4096);
      this.#connection.begin(
        this.#program,
        { type: isLive ? 'live' : 'run', request: JSON.stringify(request), seconds, megabytes },
        {
          message: (text) => this.#hear(text),
          failed: (error) => {
            clearTimeout(this.#watchdog);
            if (error.name === 'AbortError') reject(error);
            else this.abandon(error instanceof RangeError ? 'memory' : crash);
          },
        },
      );
    });
  }

  /** Ends the worker, and the run with the picture so far. */
  abandon(cause: Parameters<Attempt['unreported']>[0]): void {
    this.#connection.terminate();
    this.#finish(this.unreported(cause));
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const left = this.#deadline - performance.now();
    // If this thread was busy, the result may be waiting unread. The second timer lets it in first.
    const check = (): void => void (this.#watchdog = setTimeout(() => this.abandon('time'), 500));
    this.#watchdog = setTimeout(check, Math.max(0, left) + silentMs);
    if (left < -reportingMs) this.abandon('time');
  }

  #hear(text: string): void {
    if ((this.#room -= text.length) < 0) return this.abandon('points');
    const reply = readReply(text);
    if (reply?.type === 'result') return this.#finish(this.#resultOf(reply));
    if (reply?.type === 'broken') return this.abandon(brokenCauses.get(reply.interruption) ?? crash);
    if (reply?.type !== 'events') return this.abandon(crash);
    const changes = reply.events.map((event) => drawEventOf(event, this.#program));
    for (const change of changes) if (change) this.#canvas.apply(change);
    this.#watch();
    this.onEvents?.(reply.events, changes);
  }

  #resultOf({ type: _, ...result }: Extract<Reply, { type: 'result' }>): RunResult {
    const { stopped } = result;
    const place = { file: this.#program.main, line: null, stack: [], ...result.error };
    const error = stopped
      ? { ...place, type: 'LimitError', message: limitMessage(stopped, this.#plan.limits) }
      : result.error;
    return { python: this.#plan.python, drawing: this.#canvas.drawing(), ...result, error };
  }
}

const crash = { type: 'SystemError', message: 'the program made Python itself fail' };

const brokenCauses = new Map<string, Parameters<Attempt['unreported']>[0]>([
  ['time', 'time'],
  ['stack', { type: 'RecursionError', message: 'maximum recursion depth exceeded' }],
]);
