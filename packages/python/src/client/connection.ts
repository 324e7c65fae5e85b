import type { Command } from '../runtime/messages.ts';
import type { StartWorker, Worker } from '../sandbox.ts';
import { AwakeTimer } from './awake-timer.ts';
import type { PackedProgram } from './program.ts';

/** Generous, since a slow machine may be making its snapshot, or a page downloading Python. */
const mostLoadingMs = 600_000;

/** How many workers are tried, for a start or for a run, before the machine is given up on. */
export const mostTries: number = 3;

/** What a run hears from its connection. */
export interface Hearer {
  message(text: string): void;
  spent?(seconds: number): void;
  failed(error: Error): void;
}

/** The error of work that was cut short by `close`. */
export function abortError(): Error {
  return Object.assign(new Error('The Python sandbox was closed.'), { name: 'AbortError' });
}

/** One place in the pool: a worker, which is replaced whenever it fails or is ended. */
export class Connection {
  readonly #startWorker: StartWorker;
  #worker: Worker | undefined;
  #ready: Promise<void> = Promise.resolve();
  #program: PackedProgram | undefined;
  #hearer: Hearer | undefined;
  #isClosed = false;
  #hasStarted = false;

  constructor(startWorker: StartWorker) {
    this.#startWorker = startWorker;
  }

  /** Resolves when a realm is waiting. If Python has started before and now cannot, it is the next run that is lost. */
  async ready(): Promise<void> {
    for (let tries = 1; !this.#isClosed; tries++) {
      if (!this.#worker) this.#start();
      // The timer also keeps a Node process alive, which an idle worker does not.
      const timer = new AwakeTimer(mostLoadingMs, () => this.#fail(new Error('it took too long to load')));
      try {
        await this.#ready;
        this.#hasStarted = true;
        break;
      } catch (error) {
        if (tries < mostTries) continue;
        if (this.#hasStarted) break;
        throw error;
      } finally {
        timer.cancel();
      }
    }
    if (this.#isClosed) throw abortError();
  }

  /** Starts a run in a realm that is ready. */
  begin(program: PackedProgram, command: Command, hearer: Hearer): void {
    if (!this.#worker) return hearer.failed(new Error('Python could not start'));
    this.#hearer = hearer;
    if (this.#program !== program) this.send({ type: 'load', files: program.files });
    this.#program = program;
    this.send(command);
  }

  send(command: Command): void {
    this.#worker?.send(JSON.stringify(command));
  }

  /** Stops listening to the run. */
  end(): void {
    this.#hearer = undefined;
  }

  /** Drops the realm, if a program has been in it, and starts to load the next. */
  renew(): void {
    if (this.#isClosed || (this.#worker && !this.#program)) return;
    this.#program = undefined;
    if (this.#worker?.renew?.()) return this.#expectReady();
    this.terminate();
    this.#start();
  }

  terminate(): void {
    this.#worker?.terminate();
    this.#worker = this.#program = this.#hearer = undefined;
  }

  close(): void {
    this.#isClosed = true;
    this.#fail(abortError());
  }

  #fail(error: Error): void {
    const hearer = this.#hearer;
    this.terminate();
    hearer?.failed(error);
  }

  #expectReady(): void {
    this.#ready = new Promise((resolve, reject) => {
      this.#hearer = {
        message: () => resolve(),
        failed: (error) =>
          reject(
            error.name === 'AbortError'
              ? error
              : new Error(`Python could not start: ${error.message}`, { cause: error }),
          ),
      };
    });
    // Nobody may be waiting yet.
    this.#ready.catch(() => undefined);
  }

  #start(): void {
    this.#expectReady();
    const worker: Worker = this.#startWorker({
      message: (text) => void (this.#worker === worker && this.#hearer?.message(text)),
      spent: (seconds) => void (this.#worker === worker && this.#hearer?.spent?.(seconds)),
      failed: (error) => void (this.#worker === worker && this.#fail(error)),
    });
    this.#worker = worker;
  }
}
