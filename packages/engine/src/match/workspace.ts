import { InputError } from '@tortile/core';
import type { Input } from '../input.ts';
import { type SavedDocument, toSavedDocument } from '../save.ts';
import { themes } from '../theme.ts';
import type { Tool, ToolFrame } from '../tool.ts';
import { Emitter } from './emitter.ts';
import { type SliceRequest, type ToolTasks, toolTasks } from './slices.ts';
import type { TaskRunner } from './tasks.ts';
import { systemTimer, type Timer } from './timer.ts';

/** How a `Workspace` runs. Everything is optional. */
export interface WorkspaceOptions {
  /** Real time unless given. */
  readonly timer?: Timer;
  /** Where a run goes on after its first slice; on this thread unless given. */
  readonly runner?: TaskRunner;
  /** The screen that inputs are made on; 1000×700 and light unless given. */
  screen?(): Omit<ToolFrame, 'ui' | 'output'>;
  /** Whether a run should go straight to its result. */
  reducedMotion?(): boolean;
}

/** What a `Workspace` tells its listeners. */
export interface WorkspaceEvents {
  /** Something on show has changed. */
  change: [];
  /** The document was edited. */
  save: [];
  /** An input moved the keyboard cursor. */
  cursor: [id: string];
  /** An edit asked to be animated for some milliseconds. */
  animate: [milliseconds: number];
  /** A run failed, and not for a fault in its document. With no listener, the error is thrown. */
  error: [error: unknown];
}

/** Where a tool's run stands. */
export type RunState = 'running' | 'paused' | 'stopped' | 'done';

/** In milliseconds: a frame, a slice on this thread and one in a worker, and a slice that is taken to be stuck. */
const frameTime = 16;
const sliceHere = 8;
const sliceInWorker = 60;
const stuckAfter = 1000;

/**
 * Runs a tool: its document, its inputs and its slow work. Its fields are for reading.
 *
 *     const workspace = new Workspace(grapher);
 *     workspace.on('change', () => console.log(workspace.status));
 *     workspace.edit({ ...grapher.initial, expression: 'x**2' });
 */
export class Workspace<Document, Ui = unknown, Output = unknown> extends Emitter<WorkspaceEvents> {
  readonly tool: Tool<Document, Ui, Output>;
  document: Document;
  ui: Ui | undefined;
  output: Output | undefined;
  /** What the last input did. */
  remark: string = '';
  /** What is wrong with the document, if its run found anything. */
  fault: InputError | undefined;
  runState: RunState = 'done';
  private readonly options: WorkspaceOptions;
  private readonly timer: Timer;
  private readonly local: ToolTasks<Document, Output>;
  private request: SliceRequest<Document> | undefined;
  private runKey: unknown;
  /** Counts starts, pauses and stops, so that only the latest loop goes on. */
  private loop: number = 0;
  private waitingSince: number | undefined;

  /** It starts on the tool's initial document, and runs nothing until `adopt` or an edit. */
  constructor(tool: Tool<Document, Ui, Output>, options: WorkspaceOptions = {}) {
    super();
    this.tool = tool;
    this.document = tool.initial;
    this.options = options;
    this.timer = options.timer ?? systemTimer;
    this.local = toolTasks(tool, this.timer);
  }

  get status(): string {
    return this.fault?.message ?? this.tool.status?.(this.document, this.output) ?? '';
  }

  frame(): ToolFrame<Ui, Output> {
    const screen = this.options.screen?.() ?? { width: 1000, height: 700, theme: themes.light };
    return { ...screen, ui: this.ui, output: this.output };
  }

  save(): SavedDocument {
    return toSavedDocument(this.tool, this.document);
  }

  /** Starts afresh on another document. */
  adopt(document: Document): void {
    this.document = document;
    this.ui = this.output = undefined;
    this.remark = '';
    this.restart();
  }

  /** Replaces the document, and starts its run again if that depends on what changed. */
  edit(document: Document, isDragged: boolean = false): void {
    this.document = document;
    if (this.keyOfRun() === this.runKey) this.emit('change');
    else this.restart(isDragged);
    this.emit('save');
  }

  /** Hands the tool an input. Gives true if it meant something. */
  input(input: Input): boolean {
    const intent = this.tool.edit?.(this.document, input, this.frame());
    if (!intent) return false;
    const { document = this.document, cursor, say = '', animate } = intent;
    if ('ui' in intent) this.ui = intent.ui;
    this.remark = say;
    if (cursor !== undefined) this.emit('cursor', cursor);
    if (animate) this.emit('animate', animate);
    if (document === this.document) this.emit('change');
    else this.edit(document, input.type === 'move' || input.type === 'up');
    return true;
  }

  /** Sends the tool a `command` input, from a button or a field beside the scene. */
  command(name: string, value?: unknown): boolean {
    return this.input({ type: 'command', name, value });
  }

  /** Drops the `ui` and the remark, as when the document is edited from outside the scene. */
  clearUi(): void {
    this.ui = undefined;
    this.remark = '';
    this.emit('change');
  }

  pause(): void {
    if (this.runState === 'running') this.setRunState('paused');
  }

  resume(): void {
    if (this.runState !== 'paused') return;
    this.setRunState('running');
    void this.goOn();
  }

  /** Ends the run at once, and keeps its output so far. */
  stop(): void {
    this.options.runner?.cancel();
    if (this.runState !== 'done') this.setRunState('stopped');
  }

  /** Runs the document from the start. The first slice is taken here and now, so a quick run needs no worker. */
  restart(isDragged: boolean = false): void {
    if (!this.tool.run) return void this.emit('change');
    if (this.timer.now() - (this.waitingSince ?? Infinity) > stuckAfter) this.options.runner?.cancel();
    const elapsed = this.options.reducedMotion?.() ? Infinity : 0;
    const request = { run: this.loop + 1, document: this.document, elapsed, isDragged, milliseconds: sliceHere };
    this.request = request;
    this.runKey = this.keyOfRun();
    try {
      const { done, value } = this.local.slice(request);
      this.output = value;
      this.fault = undefined;
      this.setRunState(done ? 'done' : 'running');
      if (!done) void this.goOn();
    } catch (error) {
      this.fail(error);
    }
  }

  private keyOfRun(): unknown {
    return this.tool.runKey?.(this.document) ?? this.document;
  }

  private setRunState(state: RunState): void {
    this.loop++;
    this.runState = state;
    this.emit('change');
  }

  private fail(error: unknown): void {
    this.fault = error instanceof InputError ? error : undefined;
    this.setRunState('stopped');
    if (!this.fault && !this.emit('error', error)) throw error;
  }

  private async goOn(): Promise<void> {
    const { loop, timer } = this;
    let last = timer.now();
    try {
      while (loop === this.loop && this.request) {
        // A busy worker is asked again at once: a hidden tab's timers are slow.
        const rest = frameTime - (timer.now() - last);
        if (rest > 0 || !this.options.runner) await new Promise<void>((go) => timer.after(Math.max(0, rest), go));
        if (loop !== this.loop) return;
        // A long gap between slices must not skip an animation.
        this.request = { ...this.request, elapsed: this.request.elapsed + Math.min(250, timer.now() - last) };
        last = timer.now();
        const slice = await this.nextSlice(this.request);
        if (!slice || loop !== this.loop) return;
        this.output = slice.value;
        if (slice.done) this.setRunState('done');
        else this.emit('change');
      }
    } catch (error) {
      if (loop === this.loop) this.fail(error);
    }
  }

  private async nextSlice(request: SliceRequest<Document>): Promise<IteratorResult<Output, Output> | undefined> {
    const { runner } = this.options;
    if (!runner) return this.local.slice(request);
    this.waitingSince ??= this.timer.now();
    const asking = runner.call('slice', { ...request, milliseconds: sliceInWorker });
    return (await asking.finally(() => (this.waitingSince = undefined))) as IteratorResult<Output, Output> | undefined;
  }
}
