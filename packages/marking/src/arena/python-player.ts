// A student's `def move(view)`, in a realm that lasts from game to game.
import { InputError } from '@tortile/core';
import { countOf, type Plain } from '@tortile/engine';
import { defaultLimits, type DriveOptions, type Driver, type Moment } from '@tortile/python';
import type { PythonError, PythonValue } from '@tortile/python';
import { reprOf } from '../checks/values.ts';
import type { Answer, Fault, Player } from './game.ts';

/** Starts the player's program, as a sandbox's `drive` does. */
export type Drive = (options: DriveOptions, work: (driver: Driver) => Promise<void>) => Promise<void>;

/** How a player is run. */
export interface PlayerOptions {
  /** The name of its main file. */
  readonly main: string;
  /** Of processor time, for each move. */
  readonly seconds?: number;
  /** Seeds its own `random`. It must have nothing to do with the deals. */
  readonly seed?: number;
  readonly onPrint?: (text: string) => void;
}

/** The seconds that a move may take unless others are given. */
export const moveSeconds: number = 5;

/** A player has stalled once it has been too slow in every game for so many seconds, and at least in five. */
const stallSeconds = 60;
const fewestSlowGames = 5;

const mostPrinted = 50_000_000;

/** What is no move in any game becomes null. */
function plainOf(value: PythonValue): Plain {
  if (value === null || typeof value !== 'object') return value;
  if ('int' in value) return Number(value.int);
  const parts = 'list' in value ? value.list : 'tuple' in value ? value.tuple : undefined;
  return parts?.map(plainOf) ?? null;
}

/** A view as Python source, which a student can paste into a call of their own. */
export function pythonText(value: Plain): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (value === null) return 'None';
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(pythonText).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, part]) => `"${key}": ${pythonText(part)}`);
  return `{${pairs.join(', ')}}`;
}

/** A program that defines `move`. Call `close` when it has played all its games. */
export class PythonPlayer implements Player {
  private readonly drive: Drive;
  private readonly options: PlayerOptions;
  private running: { driver: Driver; close(): Promise<void> } | undefined;
  /** The line of `def move`. */
  private line: number | null = null;
  private slowGames: number = 0;
  /** Once it is set, every move is this fault. */
  retired: Fault | undefined;

  constructor(drive: Drive, options: PlayerOptions) {
    this.drive = drive;
    this.options = options;
  }

  async move(view: Plain): Promise<Answer> {
    const driver = this.retired ? undefined : (this.running?.driver ?? (await this.start()));
    if (!driver || this.retired) return { fault: this.retired as Fault };
    const moment = this.heard(await driver.call('move(__given__)', { seconds: this.seconds, given: view }));
    const { state, returned, errors } = moment;
    if (returned !== undefined && errors.length === 0)
      return { move: plainOf(returned), text: reprOf(returned).slice(0, 80) };
    if (state === 'asking') {
      this.heard(await driver.answer(null));
      if (driver.moment.state === 'asking') await this.close();
      return { fault: this.fault('error', 'move called input(), and nobody is there to type. Return the move.') };
    }
    const isOvertime = state === 'stopped' && (await driver.end()).stopped === 'time';
    if (state !== 'ended') await this.close();
    const error = errors.at(-1);
    const place = error?.line ? error : {};
    if (isOvertime || error?.type === 'TooSlow')
      return { fault: this.fault('slow', `the move took more than ${countOf(this.seconds, 'second')}.`, place) };
    if (!error) return { fault: this.fault('error', 'move did not return.') };
    return { fault: { kind: 'error', error: { ...error, line: error.line ?? this.line } } };
  }

  illegal(message: string): Fault {
    return this.fault('illegal', message);
  }

  endGame(fault: Fault | undefined): void {
    this.slowGames = fault?.kind === 'slow' ? this.slowGames + 1 : 0;
  }

  get hasStalled(): boolean {
    return this.slowGames >= Math.max(fewestSlowGames, stallSeconds / this.seconds);
  }

  /** Ends its program. Another move would start it afresh. */
  async close(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.close();
  }

  private get seconds(): number {
    return this.options.seconds ?? moveSeconds;
  }

  private fault(kind: Fault['kind'], message: string, place: Partial<PythonError> = {}): Fault {
    const error = { file: this.options.main, line: this.line, stack: [], ...place, type: 'InputError', message };
    return { kind, error };
  }

  /** What the machine did is no fault of the player's. */
  private heard(moment: Moment): Moment {
    if (moment.output) this.options.onPrint?.(moment.output);
    const lost = moment.errors.find(({ type }) => type === 'MachineError');
    if (lost) throw new Error(lost.message);
    if (moment.state === 'unsupported') throw new InputError('this browser cannot run the player. Use Chrome or Edge.');
    return moment;
  }

  private async start(): Promise<Driver> {
    const limits = { seconds: Math.max(defaultLimits.seconds, this.seconds), output: mostPrinted };
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    let ended: Promise<void> | undefined;
    const driver = await new Promise<Driver>((resolve, reject) => {
      ended = this.drive({ start: 'definitions', seed: this.options.seed, limits }, (started) => {
        resolve(started);
        return released;
      }).catch(reject);
    });
    this.running = { driver, close: async () => (release(), ended) };
    const [error] = this.heard(driver.moment).errors;
    const { returned } = await driver.call(
      `getattr(getattr(move, '__code__', 0), 'co_firstlineno', 0) if callable(globals().get('move')) else None`,
    );
    const line = plainOf(returned ?? null);
    if (typeof line === 'number') this.line = line || null;
    else if (error) this.retired = { kind: 'unplayable', error };
    else this.retired = this.fault('unplayable', 'there is no function called move. Write "def move(view):".');
    return driver;
  }
}
