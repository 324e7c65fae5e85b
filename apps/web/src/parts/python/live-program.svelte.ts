import type {
  Listening,
  LiveEvent,
  LiveOptions,
  LiveRun,
  Program,
  Question,
  RunResult,
  UserInput,
} from '@tortile/python';
import { type HandlerFault, PythonRecording } from '@tortile/python-studio';
import { look } from '../../kit/index.ts';
import { python } from './loader.svelte.ts';
import { Player } from './player.ts';

/** In milliseconds. */
const spareAfter = 1000;
const slowFrame = 100;
const longestRest = 3000;

const deaf: Listening = { keys: [], pointer: false };

/** A seed for `random` that is short enough to note down. */
export function freshSeed(): number {
  return 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999);
}

interface Options extends Pick<LiveOptions, 'seed' | 'traceSteps' | 'python'> {
  /** The recording has grown past this many steps. It has none if the program has started again, as Python 2. */
  onrecord?(seen: number): void;
}

/** One live run of a program, as state that a page shows and plays. */
export class LiveProgram {
  recording: PythonRecording;
  phase: 'starting' | 'alive' | 'ended' | 'stopped' = $state('starting');
  result: RunResult | undefined = $state.raw();
  question: Question | undefined = $state.raw();
  listening: Listening = $state.raw(deaf);
  fault: HandlerFault | undefined = $state.raw();
  /** The recording grows in place. This is new whenever there is more to show, and has how far a turtle's move has got. */
  shown: { readonly progress: number } = $state.raw({ progress: 1 });
  /** The id of the window that the person has brought to the front, until another opens. */
  front: number | undefined = $state();
  /** Whether a tap stands for the right button. */
  tapsRight: boolean = $state(false);
  /** Whether the recording has grown since it was last shown. */
  isBehind: boolean = false;
  /** Whether events are recorded as they come, and not at the program's own pace. */
  skipsAhead: boolean = false;
  readonly source: Program;
  readonly options: Options;
  private live: LiveRun | undefined;
  private isClosed: boolean = false;
  private isPaused: boolean = false;
  private isHurried: boolean = false;
  private shownAt: number | undefined;
  private restsUntil: number = 0;
  private readonly player: Player = new Player((events) => this.record(events));

  constructor(source: Program, options: Options) {
    this.source = source;
    this.options = options;
    this.recording = $state.raw(this.newRecording());
  }

  get isActive(): boolean {
    return this.phase === 'starting' || this.phase === 'alive';
  }

  /** Whether an error or a limit has ended it. One in a handler does not. */
  get hasFailed(): boolean {
    const { error, errors = [] } = this.result ?? {};
    return Boolean(error) && (!this.fault || (error === errors.at(-1) && errors.length > 1));
  }

  /** Runs it to its end. Gives false if it was closed first. */
  async run(): Promise<boolean> {
    try {
      const sandbox = await python.sandbox();
      if (this.isClosed) return false;
      const { onrecord: _, ...options } = this.options;
      const onEvents = (events: readonly LiveEvent[]): void => this.receive(events);
      const live = (this.live = sandbox.live(this.source, { ...options, stopsAtErrors: false, onEvents }));
      if (this.isHurried) live.hurry();
      if (this.isPaused) live.pause(true);
      // A program that goes on, as a game does, is often run again at once. A second Python is then waiting.
      const sparing = setTimeout(() => void sandbox.ready().catch(() => undefined), spareAfter);
      const result = await live.result.finally(() => clearTimeout(sparing));
      if (!this.isClosed) this.finish(result);
    } catch (error) {
      if (!this.isClosed) throw error;
    }
    return !this.isClosed;
  }

  /** To the window in front, unless the input names one. */
  send(input: UserInput): void {
    this.live?.send({ window: this.front, ...input });
  }

  answer(text: string | null): void {
    this.question = undefined;
    this.live?.answer(text);
  }

  pause(isPaused: boolean): void {
    this.isPaused = this.skipsAhead = isPaused;
    this.shownAt = undefined;
    this.live?.pause(isPaused);
    if (isPaused) this.player.skip();
  }

  hurry(): void {
    this.isHurried = this.skipsAhead = true;
    this.live?.hurry();
    this.player.skip();
  }

  /** Ends the program, and keeps its picture and its trace. */
  stop(): void {
    this.phase = 'stopped';
    this.live?.stop();
    this.player.skip();
  }

  /** Ends the program, which has no more to say. */
  close(): void {
    this.isClosed = true;
    this.live?.stop();
    this.player.drop();
  }

  /** Asked at each of the screen's frames. A picture that is slow to paint is shown less often, to leave the page time. */
  isDue(): boolean {
    const now = performance.now();
    const cost = now - (this.shownAt ?? now);
    if (cost > slowFrame) this.restsUntil = now + Math.min(longestRest, 2 * cost);
    this.shownAt = now >= this.restsUntil && (this.isBehind || this.recording.glide) ? now : undefined;
    return this.shownAt !== undefined;
  }

  show(): void {
    this.isBehind = false;
    const length = look.reducedMotion ? 0 : (this.recording.glide?.ms ?? 0);
    this.shown = { progress: length > 0 ? Math.min(1, (performance.now() - this.player.glideStart) / length) : 1 };
  }

  private newRecording(): PythonRecording {
    const recording = new PythonRecording();
    if (!this.options.traceSteps) recording.add([{ type: 'traceFull' }]);
    return recording;
  }

  private receive(events: readonly LiveEvent[]): void {
    if (this.isClosed) return;
    if (this.phase === 'starting') this.phase = 'alive';
    if (events[0]?.type === 'restart') {
      this.player.drop();
      this.recording = this.newRecording();
      this.listening = deaf;
    }
    this.player.add(events);
    if (this.skipsAhead) this.player.skip();
  }

  private record(events: readonly LiveEvent[]): void {
    const { recording } = this;
    const [seen, windows] = [recording.steps.length, recording.desktop.windows.length];
    recording.add(events);
    for (const event of events) {
      if (event.type === 'ask') this.question = event;
      else if (event.type === 'listening') this.listening = event;
    }
    if (recording.desktop.windows.length !== windows) this.front = undefined;
    this.fault = recording.fault;
    this.isBehind = true;
    this.options.onrecord?.(seen);
  }

  private finish(result: RunResult): void {
    this.live = undefined;
    if (this.phase !== 'stopped') this.phase = 'ended';
    this.player.skip();
    this.recording.glide = undefined;
    this.result = result;
    this.question = undefined;
    this.listening = deaf;
    this.show();
  }
}
