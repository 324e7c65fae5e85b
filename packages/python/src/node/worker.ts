import { createInterface } from 'node:readline';
import { workerError } from '../errors.ts';
import type { Worker, WorkerListener } from '../sandbox.ts';
import { watchProcessorTime } from './processor-time.ts';
import type { Snapshots } from './snapshot.ts';
import { type Child, release } from './spawn.ts';

/** WebAssembly's memory never shrinks, so a child that has grown past this is replaced. */
const mostIdleMegabytes = 300;

/** The processor time that a child has to heed an interruption, before it is killed. */
const heedingMs = 5000;

/** What the signal that ended a child says of its program. V8 aborts when its own heap is full. */
function failureOf(signal: NodeJS.Signals | null): Error {
  const message = 'its process ended';
  if (signal === 'SIGABRT') return new RangeError(message);
  return ['SIGSEGV', 'SIGILL', 'SIGTRAP'].includes(signal ?? '')
    ? workerError('CrashError', message)
    : new Error(message);
}

/** A child process, as a `Worker`. */
export class ChildWorker implements Worker {
  readonly #snapshots: Snapshots;
  readonly #listener: WorkerListener;
  #child: Child | undefined;
  /** What was sent before there was a child. */
  readonly #early: string[] = [];
  #realm = 0;
  #canRenew = true;
  #isEnded = false;
  #failure: Error | undefined;
  #alarm: NodeJS.Timeout | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(snapshots: Snapshots, listener: WorkerListener) {
    this.#snapshots = snapshots;
    this.#listener = listener;
    snapshots.startChild().then(
      (child) => this.#adopt(child),
      (error: Error) => this.#fail(error),
    );
  }

  send(message: string): void {
    if (/^\{"type":"(run|live)"/.test(message)) this.#canRenew = false;
    if (this.#child) this.#write(message);
    else this.#early.push(message);
  }

  renew(): boolean {
    if (!this.#canRenew || !this.#child || this.#isEnded) return false;
    this.#realm++;
    this.#write('renew');
    return true;
  }

  terminate(): void {
    this.#isEnded = true;
    clearTimeout(this.#alarm);
    this.#stopWatching?.();
    this.#child?.kill('SIGKILL');
  }

  #write(line: string): void {
    clearTimeout(this.#alarm);
    this.#child?.stdin.write(`${line}\n`);
  }

  #adopt(child: Child): void {
    this.#child = child;
    child.on('error', (error) => this.#fail(error));
    if (this.#isEnded) return this.terminate();
    release(child);
    for (const message of this.#early.splice(0)) this.#write(message);
    createInterface({ input: child.stdout }).on('line', (line) => this.#read(line));
    child.on('close', (_, signal) => this.#fail(this.#failure ?? failureOf(signal)));
  }

  #read(line: string): void {
    if (this.#isEnded) return;
    const [word] = line.slice(0, 10).split(' ');
    const rest = line.slice(word.length + 1);
    const ofThisRealm = `${this.#realm} `;
    if (word === 'message' && rest.startsWith(ofThisRealm)) {
      this.#listener.message(rest.slice(ofThisRealm.length));
    } else if (word === 'busy') {
      const [from, until] = rest.split(' ').map(Number);
      this.#failure = undefined;
      this.#watch(from, until, () => this.#interrupt(until));
    } else if (word === 'done') {
      const [megabytes, seconds] = rest.split(' ').map(Number);
      this.#failure = undefined;
      this.#stopWatching?.();
      this.#canRenew = megabytes < mostIdleMegabytes;
      this.#listener.spent(seconds);
    } else if (word === 'wait') {
      clearTimeout(this.#alarm);
      this.#alarm = setTimeout(() => this.#write(''), Math.min(Number(rest), 2 ** 30));
    } else if (word === 'damaged') {
      this.#snapshots.noteDamage();
      this.#fail(new Error('its snapshot is damaged'));
    } else if (word === 'memory' || word === 'failed') {
      this.#failure = word === 'memory' ? new RangeError('it ran out of memory') : new Error(rest);
    }
  }

  #watch(from: number, until: number, onPassed: () => void): void {
    this.#stopWatching?.();
    const pid = this.#child?.pid;
    if (pid !== undefined && until < Infinity) this.#stopWatching = watchProcessorTime(pid, from, until, onPassed);
  }

  /** Windows has no signals, so there this ends the child, and its picture is not kept. */
  #interrupt(ms: number): void {
    const failure = (this.#failure = workerError('TimeoutError', 'it went past its time'));
    this.#child?.kill('SIGINT');
    this.#watch(ms, ms + heedingMs, () => this.#fail(failure));
  }

  #fail(error: Error): void {
    if (this.#isEnded) return;
    this.terminate();
    this.#listener.failed(error);
  }
}
