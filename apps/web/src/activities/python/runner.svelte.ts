import { programOf, type PythonDocument, PythonRecording, studioLimits, traceOf } from '@tortile/python-studio';
import { attempt } from '../../kit/index.ts';
import { freshSeed, LiveProgram } from '../../parts/python/live-program.svelte.ts';
import { Playback } from '../../parts/studio/playback.svelte.ts';

const blank = new PythonRecording();

/** The debugger over a program that may still be running. At the end of what is recorded, it follows the program. */
export class Runner extends Playback {
  program: LiveProgram | undefined = $state.raw();
  /** The version of the document that was run. */
  ran: PythonDocument | undefined = $state.raw();
  /** Whether the picture keeps up with the program. */
  isFollowing: boolean = $state(false);
  private readonly document: () => PythonDocument;
  /** The step to pause at, as soon as it is recorded; `Infinity` after a jump to the end. */
  private awaited: number | undefined;
  /** A line that was added to the program, until the run has paused in the call that it makes. */
  private calling: number | undefined;

  constructor(document: () => PythonDocument) {
    super(traceOf(blank));
    this.document = document;
  }

  get recording(): PythonRecording {
    return this.program?.recording ?? blank;
  }

  get phase(): LiveProgram['phase'] | 'idle' {
    return this.program?.phase ?? 'idle';
  }

  get isActive(): boolean {
    return this.program?.isActive ?? false;
  }

  /** The seed of the run on show. */
  get seed(): number | undefined {
    return this.program?.options.seed;
  }

  /** Whether the program has been edited since it was run. */
  get isStale(): boolean {
    const { files, pictures } = this.document();
    return this.ran !== undefined && (files !== this.ran.files || pictures !== this.ran.pictures);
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
    if (this.program?.isBehind) this.show();
    super.goTo(step);
    this.isFollowing = false;
    this.awaited = undefined;
    this.program?.pause(true);
  }

  override toggle(direction: 1 | -1): void {
    const isAtEnd = this.step === this.trace.steps;
    if (direction > 0 && this.isFollowing) this.pause();
    else if (direction < 0 || this.direction > 0) super.toggle(direction);
    else if (this.needsRun || (isAtEnd && !this.isActive)) this.start();
    else if (isAtEnd) this.follow();
    else super.toggle(direction);
  }

  override stepBy(steps: 1 | -1): void {
    const wanted = this.needsRun ? 0 : this.step + 1;
    if (steps > 0 && this.needsRun) this.start();
    else if (steps > 0 && this.isActive && wanted >= this.trace.steps && !this.recording.isFull) this.follow();
    else return super.stepBy(steps);
    this.awaited = wanted;
    if (this.program) this.program.skipsAhead = true;
  }

  /** Jumps to the end, past any breakpoints, and runs the program first if need be. */
  override goToEnd(): void {
    if (this.needsRun) this.start();
    else if (this.isActive) this.follow();
    else return super.goToEnd();
    this.awaited = Infinity;
    this.program?.hurry();
  }

  /** Ends the program, and keeps its picture and its trace. */
  stop(): void {
    if (this.phase === 'starting') this.abandon();
    else this.program?.stop();
  }

  answer(text: string | null): void {
    if (!this.isFollowing) this.follow();
    this.program?.answer(text);
  }

  /** Runs the program from its beginning. Given a line, it then runs that, and pauses in the call that it makes. */
  start(call?: string): void {
    this.abandon();
    const document = (this.ran = this.document());
    const [main, ...others] = document.files;
    const files = call === undefined ? document.files : [{ ...main, text: `${main.text}\n${call}\n` }, ...others];
    this.calling = call === undefined ? undefined : main.text.split('\n').length + 1;
    const program = new LiveProgram(programOf({ ...document, files }), {
      seed: document.seed ?? freshSeed(),
      traceSteps: studioLimits.steps,
      onrecord: (seen) => this.moveOn(seen),
    });
    this.program = program;
    this.follow();
    void attempt(() => this.run(program));
  }

  protected override reachEnd(): void {
    if (this.isActive) this.follow();
    else super.reachEnd();
  }

  /** A drawing's last step is under way, so a pause is before it. A program with handlers is waiting between steps. */
  private pause(): void {
    if (this.program?.isBehind) this.show();
    const { isFull, isInteractive } = this.recording;
    this.goTo(isFull || isInteractive ? this.step : this.step - 1);
  }

  /** Forgets the run, and keeps the breakpoints. */
  abandon(): void {
    this.program?.close();
    this.program = this.ran = undefined;
    this.trace = traceOf(blank);
    this.goTo(0);
  }

  private async run(program: LiveProgram): Promise<void> {
    try {
      if (!(await program.run())) return;
    } catch (error) {
      this.abandon();
      throw error;
    }
    this.show();
    if (this.isFollowing) this.goTo(this.trace.steps);
  }

  /** Moves on with the steps that have been added, as far as a breakpoint. */
  private moveOn(seen: number): void {
    if (!this.isFollowing) {
      this.show();
      if (this.step > seen) super.goTo(seen);
      return;
    }
    const last = this.recording.steps.length - 1;
    const called =
      this.calling &&
      this.recording.steps.findIndex(
        ({ event }) => event.frame.depth === 1 && event.frame.caller?.line === this.calling,
      );
    if (called && called > 0) {
      this.calling = undefined;
      return this.goTo(called);
    }
    const pause = this.awaited ?? traceOf(this.recording).findBreakpoint(this.breakpoints, seen - 1, last);
    if (pause !== undefined && pause <= last) this.goTo(pause);
  }

  private show(): void {
    this.program?.show();
    this.trace = traceOf(this.recording, { isAlive: this.isActive, progress: this.program?.shown.progress });
    if (this.isFollowing) this.position = this.step = this.trace.steps;
  }

  private follow(): void {
    super.goTo(this.trace.steps);
    this.direction = 1;
    this.isFollowing = true;
    this.awaited = undefined;
    this.program?.pause(false);
    this.animate(() => {
      if (this.program?.isDue()) this.show();
    });
  }
}
