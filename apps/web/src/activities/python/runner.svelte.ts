import type { LiveEvent, LiveRun, Question, RunResult, UserInput } from '@tortile/python';
import { programOf, type PythonDocument, PythonRecording, studioLimits, traceOf } from '@tortile/python-studio';
import { attempt, look } from '../../kit/index.ts';
import { python } from '../../parts/python/loader.svelte.ts';
import { Playback } from '../../parts/studio/playback.svelte.ts';
import { Player } from './player.ts';

/** In milliseconds. */
const spareAfter = 1000;
const slowFrame = 100;
const longestRest = 3000;

/** The debugger over a program that may still be running. At the end of what is recorded, it follows the program. */
export class Runner extends Playback {
  recording: PythonRecording = $state.raw(new PythonRecording());
  /** The version of the document that was run. */
  ran: PythonDocument | undefined = $state.raw();
  phase: 'idle' | 'starting' | 'alive' | 'ended' | 'stopped' = $state('idle');
  result: RunResult | undefined = $state.raw();
  question: Question | undefined = $state.raw();
  /** What the program has handlers for. */
  listening: { readonly keys: readonly string[]; readonly pointer: boolean } = $state.raw({ keys: [], pointer: false });
  /** Whether the picture keeps up with the program. */
  isFollowing: boolean = $state(false);
  private readonly document: () => PythonDocument;
  /** Counts runs, so that one which has been replaced has no more to say. */
  private runs: number = 0;
  /** Whether the recording has grown since `trace` was made. */
  private isBehind: boolean = false;
  private live: LiveRun | undefined;
  /** The step to pause at, as soon as it is recorded; `Infinity` after a jump to the end. */
  private awaited: number | undefined;
  private readonly player: Player = new Player((events) => this.record(events));

  constructor(document: () => PythonDocument) {
    super(traceOf(new PythonRecording()));
    this.document = document;
  }

  get isActive(): boolean {
    return this.phase === 'starting' || this.phase === 'alive';
  }

  /** Whether the program has been edited since it was run. */
  get isStale(): boolean {
    const { files, pictures, seed } = this.document();
    return (
      this.ran !== undefined && (files !== this.ran.files || pictures !== this.ran.pictures || seed !== this.ran.seed)
    );
  }

  private get needsRun(): boolean {
    return this.ran === undefined || this.isStale || (!this.isActive && this.trace.steps === 0);
  }

  /** Forgets the run, for another program. */
  reset(): void {
    this.abandon();
    this.clear(this.trace);
  }

  override goTo(step: number): void {
    if (this.isBehind) this.show();
    super.goTo(step);
    this.isFollowing = false;
    this.awaited = undefined;
    this.live?.pause(true);
    this.player.skip();
  }

  override toggle(direction: 1 | -1): void {
    const isAtEnd = this.step === this.trace.steps;
    if (direction > 0 && (this.needsRun || (isAtEnd && !this.isActive))) this.start();
    else if (direction > 0 && isAtEnd && this.direction === 0) this.follow();
    // The last step is under way, so a pause is before it.
    else if (direction > 0 && this.isFollowing && !this.recording.isFull) this.goTo(this.step - 1);
    else super.toggle(direction);
  }

  override stepBy(steps: 1 | -1): void {
    const wanted = this.needsRun ? 0 : this.step + 1;
    if (steps > 0 && this.needsRun) this.start();
    else if (steps > 0 && this.isActive && wanted >= this.trace.steps && !this.recording.isFull) this.follow();
    else return super.stepBy(steps);
    this.awaited = wanted;
  }

  /** Jumps to the end, past any breakpoints, and runs the program first if need be. */
  override goToEnd(): void {
    if (this.needsRun) this.start();
    else if (this.isActive) this.follow();
    else return super.goToEnd();
    this.awaited = Infinity;
    this.live?.hurry();
    this.player.skip();
  }

  /** Ends the program, and keeps its picture and its trace. */
  stop(): void {
    if (this.phase === 'starting') return this.abandon();
    this.phase = 'stopped';
    this.live?.stop();
    this.player.skip();
  }

  send(input: UserInput): void {
    this.live?.send(input);
  }

  answer(text: string | null): void {
    this.question = undefined;
    if (!this.isFollowing) this.follow();
    this.live?.answer(text);
  }

  protected override reachEnd(): void {
    if (this.isActive) this.follow();
    else super.reachEnd();
  }

  private abandon(): void {
    this.runs++;
    this.live?.stop();
    this.live = undefined;
    this.player.drop();
    this.recording = new PythonRecording();
    this.trace = traceOf(this.recording);
    this.phase = 'idle';
    this.ran = this.result = this.question = undefined;
    this.listening = { keys: [], pointer: false };
    this.goTo(0);
  }

  /** Runs the program from its beginning. */
  start(): void {
    this.abandon();
    this.ran = this.document();
    this.phase = 'starting';
    this.follow();
    const { runs, ran } = this;
    void attempt(() =>
      this.run(ran, () => this.runs === runs).catch((error: unknown) => {
        if (this.runs !== runs) return;
        this.abandon();
        throw error;
      }),
    );
  }

  private async run(document: PythonDocument, isCurrent: () => boolean): Promise<void> {
    const sandbox = await python.sandbox();
    if (!isCurrent()) return;
    const live = sandbox.live(programOf(document), {
      seed: document.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
      traceSteps: studioLimits.steps,
      onEvents: (events) => isCurrent() && this.receive(events),
    });
    this.live = live;
    if (this.awaited === Infinity) live.hurry();
    if (!this.isFollowing) live.pause(true);
    // A program that goes on, as a game does, is often run again at once. A second Python is then waiting.
    const sparing = setTimeout(() => void sandbox.ready().catch(() => undefined), spareAfter);
    const result = await live.result.finally(() => clearTimeout(sparing));
    if (!isCurrent()) return;
    this.live = undefined;
    if (this.phase !== 'stopped') this.phase = 'ended';
    this.player.skip();
    this.recording.glide = undefined;
    this.result = result;
    this.question = undefined;
    this.show();
    if (this.isFollowing) this.goTo(this.trace.steps);
  }

  private receive(events: readonly LiveEvent[]): void {
    if (this.phase === 'starting') this.phase = 'alive';
    if (events[0]?.type === 'restart') {
      this.player.drop();
      this.recording = new PythonRecording();
      this.trace = traceOf(this.recording);
      if (!this.isFollowing) this.goTo(0);
    }
    this.player.add(events);
    if (!this.isFollowing || this.awaited !== undefined) this.player.skip();
  }

  /** Adds to the trace, and moves on with it as far as a breakpoint. */
  private record(events: readonly LiveEvent[]): void {
    const seen = this.recording.steps.length;
    this.recording.add(events);
    for (const event of events) {
      if (event.type === 'ask') this.question = event;
      else if (event.type === 'listening') this.listening = event;
    }
    this.isBehind = true;
    if (!this.isFollowing) return this.show();
    const last = this.recording.steps.length - 1;
    const pause = this.awaited ?? traceOf(this.recording).findBreakpoint(this.breakpoints, seen - 1, last);
    if (pause !== undefined && pause <= last) this.goTo(pause);
  }

  private show(): void {
    this.isBehind = false;
    const { recording } = this;
    const length = look.reducedMotion ? 0 : (recording.glide?.ms ?? 0);
    const progress = length > 0 ? Math.min(1, (performance.now() - this.player.glideStart) / length) : 1;
    this.trace = traceOf(recording, { isAlive: this.isActive, progress });
    if (this.isFollowing) this.position = this.step = this.trace.steps;
  }

  private follow(): void {
    super.goTo(this.trace.steps);
    this.direction = 1;
    this.isFollowing = true;
    this.awaited = undefined;
    this.live?.pause(false);
    let shownAt: number | undefined;
    let restUntil = 0;
    this.animate(() => {
      const now = performance.now();
      // A picture that is slow to paint is painted less often, so that the page has time for the person.
      const cost = now - (shownAt ?? now);
      if (cost > slowFrame) restUntil = now + Math.min(longestRest, 2 * cost);
      shownAt = now >= restUntil && (this.isBehind || this.recording.glide) ? now : undefined;
      if (shownAt !== undefined) this.show();
    });
  }
}
