import { Experiment, type GrapherDocument, grapherLimits } from '@tortile/grapher';
import { attempt, look, WorkerClient } from '../../kit/index.ts';
import type { Counter, Counts } from './worker.ts';

/** How long the points that are drawn take to fall, in milliseconds. */
const fallTime = 3000;

/** While the rectangle is dragged, this many points follow it at once. */
const pointsInDrag = 5000;

/** Throws a document's points: those that are drawn fall frame by frame, and a worker counts any more. */
export class Rain {
  /** The latest document that had no fault. */
  document: GrapherDocument | undefined = $state.raw();
  counts: Counts = $state.raw({ progress: [], estimates: [] });
  state: 'falling' | 'paused' | 'stopped' | 'done' = $state('done');
  private readonly thread: WorkerClient<Counter> = new WorkerClient(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  private experiment: Experiment | undefined;
  private runs: number = 0;
  /** Only the latest loop goes on. */
  private loops: number = 0;
  private elapsed: number = 0;

  get thrown(): number {
    return this.counts.estimates[0]?.points ?? 0;
  }

  /** Starts afresh. Throws an `InputError`, and leaves the run as it was, if the document has a fault. */
  start(document: GrapherDocument, isDragged: boolean): void {
    this.experiment = new Experiment(document);
    this.document = document;
    this.thread.cancel();
    this.runs++;
    this.elapsed = 0;
    this.throwHere(this.experiment, isDragged ? pointsInDrag : 1);
    this.resume();
  }

  resume(): void {
    const { experiment, document } = this;
    if (!experiment || !document) return;
    this.state = 'falling';
    const loop = ++this.loops;
    void attempt(() => this.fall(experiment, document, () => loop === this.loops));
  }

  pause(): void {
    this.loops++;
    this.state = 'paused';
  }

  stop(): void {
    this.loops++;
    this.state = 'stopped';
    this.thread.close();
  }

  private throwHere(experiment: Experiment, most: number): void {
    experiment.advance(most);
    this.counts = { progress: experiment.progress(), estimates: experiment.estimates() };
  }

  private async fall(experiment: Experiment, document: GrapherDocument, isCurrent: () => boolean): Promise<void> {
    const drawn = Math.min(document.points, grapherLimits.pointsDrawn);
    for (let last = performance.now(); this.thrown < drawn;) {
      await new Promise(requestAnimationFrame);
      if (!isCurrent()) return;
      const now = performance.now();
      // A hidden tab gives no frames, and must not skip the fall.
      this.elapsed += Math.min(250, now - last);
      last = now;
      const share = look.reducedMotion ? 1 : Math.min(1, this.elapsed / fallTime) ** 2.5;
      this.throwHere(experiment, Math.max(drawn * share, Math.min(drawn, this.elapsed / 30)));
    }
    while (this.thrown < document.points) {
      const counts = await this.thread.call('count', this.runs, document, this.thrown);
      if (!counts || !isCurrent()) return;
      this.counts = counts;
    }
    this.state = 'done';
  }
}
