import type { Scene } from '@tortile/core';
import { type Input, type Tool, Workspace } from '@tortile/engine';
import { noteSwitch } from './double-tap.ts';
import type { Look } from './look.ts';
import { SceneHost } from './scene-host.ts';
import { isSwitch } from './switches.ts';
import { taskWorker } from './workers/worker-client.ts';

/** How a page runs its tool. */
export interface ToolHostOptions {
  /** Makes a worker whose file calls `serveTool`. Without one, a run takes turns with the page's own work. */
  readonly worker?: () => Worker;
}

/** Ties a `Workspace` to a page: its board and its animation. */
export class ToolHost<Document, Ui = unknown, Output = unknown> extends SceneHost {
  readonly workspace: Workspace<Document, Ui, Output>;
  private readonly worker: ReturnType<typeof taskWorker>;

  constructor(tool: Tool<Document, Ui, Output>, look: Look, options: ToolHostOptions = {}) {
    super(look);
    this.worker = taskWorker(options.worker);
    this.workspace = new Workspace(tool, {
      runner: this.worker,
      screen: () => this.screen(),
      reducedMotion: () => this.look.reducedMotion,
    });
    this.workspace.on('change', () => this.redraw());
    this.workspace.on('animate', (length) => this.animate(length));
    this.workspace.on('cursor', (id) => this.board?.moveCursor(id));
  }

  /** The document as it stands, with no cursor, drag or animation. */
  picture(): Scene {
    const { tool, document, output } = this.workspace;
    return tool.view(document, { ...this.surface(), output });
  }

  override close(): void {
    super.close();
    this.workspace.stop();
    this.worker?.close();
  }

  protected takesInput(): boolean {
    return this.workspace.tool.edit !== undefined;
  }

  protected input(input: Input): boolean {
    const isMeant = this.workspace.input(input);
    if (isMeant && input.type === 'press' && this.isOnSwitch(input)) noteSwitch();
    return isMeant;
  }

  protected scene(): Scene {
    return this.workspace.tool.view(this.workspace.document, this.workspace.frame());
  }

  protected needsFrames(): boolean {
    return false;
  }

  protected onframe(): void {
    // A run keeps its own time.
  }

  private isOnSwitch(input: Input): boolean {
    const { workspace } = this;
    return isSwitch({ document: workspace.document, ui: workspace.ui }, (state) => {
      const intent = workspace.tool.edit?.(state.document, input, { ...workspace.frame(), ui: state.ui });
      return intent && { document: intent.document ?? state.document, ui: 'ui' in intent ? intent.ui : state.ui };
    });
  }
}
