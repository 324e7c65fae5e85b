import { parseProgram, type Program, Recording } from '@tortile/tortoise';
import { traceOf } from '@tortile/tortoise/editor';
import { Playback } from '../../parts/studio/playback.svelte.ts';

/** A run is recorded in parts of this many steps, for this many milliseconds at a time, so typing is never held up. */
const stepsPerPart = 5000;
const sliceLength = 20;

const blank = new Recording(parseProgram(''));

/** Records each version of a program, and hands it to the debugger. */
export class Recorder {
  readonly playback: Playback = new Playback(traceOf(blank));
  /** The run of the latest program that had no syntax errors. */
  recording: Recording = $state.raw(blank);
  isRecording: boolean = $state(false);
  private timer: number | undefined;

  /** Runs a program, and then shows its end. One with syntax errors leaves the last picture standing. */
  load(program: Program, seed: string): void {
    this.stop();
    if (program.errors.length > 0) return;
    const recording = new Recording(program, seed);
    const work = (): void => {
      const deadline = performance.now() + sliceLength;
      let hasEnded = false;
      while (!hasEnded && performance.now() < deadline) hasEnded = recording.record(stepsPerPart);
      this.isRecording = !hasEnded;
      if (!hasEnded) return void (this.timer = window.setTimeout(work));
      this.recording = recording;
      this.playback.trace = traceOf(recording);
      this.playback.goToEnd();
    };
    work();
  }

  /** Forgets what belonged to the program before. */
  clear(): void {
    this.stop();
    this.recording = blank;
    this.playback.clear(traceOf(blank));
  }

  /** Ends all that is under way. */
  stop(): void {
    clearTimeout(this.timer);
    this.isRecording = false;
    this.playback.goTo(this.playback.step);
  }
}
