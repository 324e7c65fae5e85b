import type { LiveEvent } from '@tortile/python';

/** A half-drawn frame of a game is held back for this many milliseconds at most. */
const longestHold = 200;

/** Hands a run's events on at the pace that they ask for, and a whole picture at a time. */
export class Player {
  /** When the latest movement began. */
  glideStart: number = 0;
  private readonly onplay: (events: readonly LiveEvent[]) => void;
  private readonly batches: { readonly events: readonly LiveEvent[]; readonly arrival: number }[] = [];
  /** The place in the first batch, and the events before it that make no whole picture yet. */
  private next: number = 0;
  private held: LiveEvent[] = [];
  private heldSince: number = 0;
  /** When the picture on show has had its time. */
  private due: number = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onplay: (events: readonly LiveEvent[]) => void) {
    this.onplay = onplay;
  }

  add(events: readonly LiveEvent[]): void {
    this.batches.push({ events, arrival: performance.now() });
    this.play();
  }

  /** Hands on everything now. */
  skip(): void {
    const events = this.held.concat(this.batches.flatMap(({ events }, at) => (at ? events : events.slice(this.next))));
    this.drop();
    if (events.length > 0) this.onplay(events);
  }

  drop(): void {
    clearTimeout(this.timer);
    this.batches.length = this.next = this.due = 0;
    this.held = [];
  }

  private play(): void {
    clearTimeout(this.timer);
    const now = performance.now();
    let whole = 0;
    while (this.batches.length > 0 && this.due <= now) {
      const [{ events, arrival }] = this.batches;
      const event = events[this.next++];
      if (this.next >= events.length) {
        this.batches.shift();
        this.next = 0;
      }
      if (!event) continue;
      if (this.held.length === whole) this.heldSince = now;
      this.held.push(event);
      if (event.type === 'ask') whole = this.held.length;
      if (event.type !== 'glide' && event.type !== 'frame') continue;
      whole = this.held.length;
      // Counted from when it was due, not from now, so that late timers never let the program get ahead.
      this.glideStart = Math.max(this.due, arrival);
      this.due = this.glideStart + event.ms;
    }
    const events = this.held.splice(0, now - this.heldSince >= longestHold ? Infinity : whole);
    const wake = this.batches.length > 0 ? this.due : this.held.length > 0 ? this.heldSince + longestHold : undefined;
    if (wake !== undefined) this.timer = setTimeout(() => this.play(), wake - now);
    if (events.length > 0) this.onplay(events);
  }
}
