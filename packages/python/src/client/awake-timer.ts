const tickMs = 500;

/** A timer that stands still while the machine sleeps or this thread is held up, since it counts only its own ticks. */
export class AwakeTimer {
  readonly #interval: ReturnType<typeof setInterval>;
  #ms = 0;
  isPaused: boolean = false;

  constructor(limitMs: number, onEnd: () => void) {
    this.#interval = setInterval(() => {
      if (this.isPaused || (this.#ms += tickMs) < limitMs) return;
      this.cancel();
      onEnd();
    }, tickMs);
  }

  restart(): void {
    this.#ms = 0;
    this.isPaused = false;
  }

  cancel(): void {
    clearInterval(this.#interval);
  }
}
