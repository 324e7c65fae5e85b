import type { Parts } from '../activity.ts';
import { actionsOf, moveCount, play, rewind, type Session } from '../session.ts';
import { Stopwatch, type Timer } from './timer.ts';

const timeOf = <P extends Parts>({ activity, state }: Session<P>): number => activity.status(state).time ?? 0;

/** A game played back. A real-time one goes at its own pace, and any other a move at a time. */
export class Replay<P extends Parts> {
  /** The game at the move on show, and its clock. */
  session: Session<P>;
  time: number;
  readonly length: number;
  private readonly whole: Session<P>;
  private readonly actions: readonly P['action'][];
  private readonly clock: Stopwatch;
  private readonly onchange: (before?: Session<P>) => void;
  private coming: Session<P> | undefined;

  /** `onchange` hears of every change, and gets the game as it was if the change is one move forward. */
  constructor(whole: Session<P>, timer: Timer, onchange: (before?: Session<P>) => void) {
    this.whole = this.session = whole;
    this.time = timeOf(whole);
    this.actions = actionsOf(whole);
    this.length = this.actions.length;
    this.clock = new Stopwatch(timer);
    this.onchange = onchange;
  }

  get move(): number {
    return moveCount(this.session);
  }

  get isPlaying(): boolean {
    return this.clock.isRunning;
  }

  /** Stops, and shows the game after some moves. */
  seek(move: number): void {
    this.clock.run(false);
    if (move === this.move + 1 && move <= this.length) return this.stepForward();
    this.session = rewind(this.whole, Math.max(0, move));
    this.coming = undefined;
    this.time = timeOf(this.session);
    this.onchange();
  }

  play(): void {
    if (this.move === this.length) this.seek(0);
    this.clock.set(this.whole.activity.wait ? this.time : 0);
    this.clock.run(this.length > 0);
    this.onchange();
  }

  pause(): void {
    this.clock.run(false);
    this.onchange();
  }

  /** Plays the moves that are due. */
  tick(): void {
    if (!this.isPlaying) return;
    const now = this.clock.now();
    if (this.whole.activity.wait) {
      while (this.move < this.length && timeOf(this.next()) <= now) this.stepForward();
      if (this.move < this.length) this.time = now;
      this.onchange();
    } else if (now >= Math.max(30, Math.min(900, 30_000 / this.length))) {
      this.clock.set(0);
      this.stepForward();
    }
    if (this.move === this.length) this.pause();
  }

  private stepForward(): void {
    const before = this.session;
    this.session = this.next();
    this.coming = undefined;
    this.time = timeOf(this.session);
    this.onchange(before);
  }

  private next(): Session<P> {
    if (this.coming) return this.coming;
    const result = play(this.session, this.actions[this.move]);
    return (this.coming = result.ok ? result.state : this.whole);
  }
}
