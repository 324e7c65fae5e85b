import { clamp, type SourceLine, type Trace } from '@tortile/engine';
import { look } from '../../kit/index.ts';

const glideLength = 160;

/** Unless a speed is chosen, a run takes about this many seconds. */
const usualSeconds = 8;
export const speeds = { least: 1, most: 1_000_000 } as const;

/** A program's run, and the place in it that is on show. */
export class Playback {
  trace: Trace;
  /** The step that the debugger is at. */
  step: number = $state(0);
  /** What the picture shows, which lies between two steps while the turtle moves. */
  position: number = $state(0);
  /** 1 while it runs, −1 while it runs backwards, and otherwise 0. */
  direction: number = $state(0);
  breakpoints: readonly SourceLine[] = $state.raw([]);
  chosenSpeed: number | undefined = $state();
  private frame: number = 0;

  constructor(trace: Trace) {
    this.trace = $state.raw(trace);
  }

  /** In steps a second. */
  get speed(): number {
    return this.chosenSpeed ?? clamp(this.trace.steps / usualSeconds, 4, speeds.most);
  }

  /** Says where it is paused, or which way it runs. Undefined at the end of the run. */
  get status(): string | undefined {
    const { trace, step, direction } = this;
    if (direction !== 0) return direction > 0 ? 'Running…' : 'Running backwards…';
    if (step >= trace.steps) return undefined;
    const isAtBreakpoint = trace.findBreakpoint(this.breakpoints, step - 1, step) !== undefined;
    return `Paused ${isAtBreakpoint ? 'at the breakpoint on' : 'before'} line ${trace.inspect(step).next?.line}.`;
  }

  /** Replaces the breakpoints of one file. */
  setBreakpoints(file: string, lines: Iterable<number>): void {
    const others = this.breakpoints.filter((breakpoint) => breakpoint.file !== file);
    this.breakpoints = [...others, ...[...lines].map((line) => ({ file, line }))];
  }

  /** Forgets what belonged to the program before. */
  clear(blank: Trace): void {
    this.trace = blank;
    this.breakpoints = [];
    this.chosenSpeed = undefined;
    this.goTo(0);
  }

  /** Pauses at a step. */
  goTo(step: number): void {
    cancelAnimationFrame(this.frame);
    this.direction = 0;
    this.step = clamp(step, 0, this.trace.steps);
    this.position = this.step;
  }

  goToEnd(): void {
    this.goTo(this.trace.steps);
  }

  stepBy(steps: 1 | -1): void {
    const from = this.position;
    this.goTo(this.step + steps);
    if (look.reducedMotion) return;
    this.position = from;
    let elapsed = 0;
    this.animate((milliseconds) => {
      elapsed += milliseconds;
      if (elapsed >= glideLength) return this.goTo(this.step);
      this.position = from + ((this.step - from) * elapsed) / glideLength;
    });
  }

  /** Runs one way until a breakpoint or the end, or pauses if it is doing so. From that end, it starts at the other. */
  toggle(direction: 1 | -1): void {
    if (this.direction === direction) return this.goTo(this.step);
    const startsAgain = this.step === (direction > 0 ? this.trace.steps : 0);
    this.goTo(startsAgain ? this.trace.steps - this.step : this.step);
    if (startsAgain && this.trace.findBreakpoint(this.breakpoints, this.step - direction, this.step) !== undefined)
      return;
    this.direction = direction;
    let exact = this.step;
    this.animate((milliseconds) => {
      const { trace } = this;
      exact = clamp(exact + (direction * this.speed * milliseconds) / 1000, 0, trace.steps);
      const reached = direction > 0 ? Math.floor(exact) : Math.ceil(exact);
      const pause = trace.findBreakpoint(this.breakpoints, this.step, reached);
      if (pause !== undefined) return this.goTo(pause);
      if (direction < 0 && reached === 0) return this.goTo(0);
      if (direction > 0 && reached === trace.steps) return this.reachEnd();
      this.step = reached;
      this.position = look.reducedMotion ? reached : exact;
    });
  }

  /** Called when a run forwards has shown all that is recorded. */
  protected reachEnd(): void {
    this.goTo(this.trace.steps);
  }

  /** Calls back at each frame until the next `goTo`. Time in a hidden tab does not count. */
  protected animate(advance: (milliseconds: number) => void): void {
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      this.frame = requestAnimationFrame(tick);
      advance(Math.min(100, now - before));
      before = now;
    };
    this.frame = requestAnimationFrame(tick);
  }
}

/** F8 or Ctrl+Enter runs and pauses, and F10 steps; with Shift, backwards. For the window's capturing `keydown`. */
export function debugByKey(event: KeyboardEvent, playback: Playback | undefined): void {
  const runs = event.key === 'F8' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
  if ((!runs && event.key !== 'F10') || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  event.stopPropagation();
  playback?.[runs ? 'toggle' : 'stepBy'](event.shiftKey ? -1 : 1);
}
