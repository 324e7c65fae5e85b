import type { Driver, Moment } from '@tortile/python';

/** One thing to do to a running program. */
export type Turn = (driver: Driver) => Promise<Moment> | Moment;

/**
 * A driven program that is told what to do from outside, a turn at a time. If the machine loses its run, the turns so far
 * are taken again.
 */
export class Conversation {
  private readonly turns: { turn: Turn; resolve(moment: Moment): void }[] = [];
  private readonly ended: Promise<void>;
  private wake: () => void = () => undefined;
  private isClosed: boolean = false;

  constructor(drive: (work: (driver: Driver) => Promise<void>) => Promise<void>) {
    this.ended = drive((driver) => this.serve(driver));
    // A turn that waits is told of the failure.
    this.ended.catch(() => undefined);
  }

  take(turn: Turn): Promise<Moment> {
    return new Promise((resolve, reject) => {
      this.turns.push({ turn, resolve });
      this.ended.then(() => reject(new Error('the run has ended.')), reject);
      this.wake();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.wake();
    await this.ended.catch(() => undefined);
  }

  private async serve(driver: Driver): Promise<void> {
    for (let at = 0; at < this.turns.length || !this.isClosed;) {
      if (at === this.turns.length) await new Promise<void>((wake) => (this.wake = wake));
      else {
        const { turn, resolve } = this.turns[at++];
        resolve(await turn(driver));
      }
    }
  }
}
