const leastGap = 300;

/** Saves when a game's view changes: at once for a switch, and only now and then while the camera moves. */
export class ViewSaver {
  /** Whether a change is yet to be saved. */
  isWaiting: boolean = $state(false);
  private readonly save: () => void;
  private latest: string | undefined;
  private timeout: number | undefined;

  constructor(save: () => void) {
    this.save = save;
  }

  follow(view: unknown): void {
    const json = JSON.stringify(view);
    const hasChanged = this.latest !== undefined && json !== this.latest;
    this.latest = json;
    if (!hasChanged) return;
    this.isWaiting = true;
    if (this.timeout === undefined) this.flush();
  }

  flush(): void {
    clearTimeout(this.timeout);
    this.timeout = undefined;
    if (!this.isWaiting) return;
    this.save();
    this.isWaiting = false;
    this.timeout = window.setTimeout(() => this.flush(), leastGap);
  }
}
