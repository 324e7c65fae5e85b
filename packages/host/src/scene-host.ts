import type { Scene, Size } from '@tortile/core';
import { Emitter, type Input, type Surface } from '@tortile/engine';
import { Board, type BoardPlacement } from './board/board.ts';
import type { Look } from './look.ts';

/** What the host of a game or a tool tells its listeners. */
export interface HostEvents {
  /** Sent once for all the changes that came together, just after the board is drawn. */
  draw: [];
  /** The view threw. With no listener, the error goes on up. */
  error: [error: unknown];
}

/** What the hosts of games and tools share: a board that is kept drawn, an animation, and the loop of frames. */
export abstract class SceneHost extends Emitter<HostEvents> {
  protected look: Look;
  protected board: Board | undefined;
  /** Aborts when the host closes. */
  protected readonly listening: AbortController = new AbortController();
  private size: Size = { width: 1000, height: 700 };
  private cursor: string | undefined;
  private hover: string | undefined;
  private animation: { readonly began: number; readonly length: number } | undefined;
  private progress: number = 1;
  private isDrawDue: boolean = false;
  private frameRequest: number | undefined;
  private isInFrame: boolean = false;
  private lastFrame: number = 0;

  constructor(look: Look) {
    super();
    this.look = look;
  }

  get isAnimating(): boolean {
    return this.animation !== undefined;
  }

  /** Whether a frame has been asked for, and is not the one now under way. */
  protected get isWaitingForFrame(): boolean {
    return this.frameRequest !== undefined && !this.isInFrame;
  }

  setLook(look: Look): void {
    this.look = look;
    this.redraw();
  }

  /** Puts the board in an element, which must have a size. Returns a function that takes it out. */
  attach(parent: Element, placement: BoardPlacement = {}): () => void {
    const board = new Board(parent, {
      ...placement,
      oninput: this.takesInput() ? (input) => this.input(input) : undefined,
      onresize: () => this.redraw(),
      onhover: (_, id) => {
        if (id !== this.hover) this.redraw();
        this.hover = id;
      },
      oncursor: (id) => {
        this.cursor = id;
        this.redraw();
      },
    });
    this.board = board;
    this.redraw();
    return () => {
      if (this.board === board) this.board = this.cursor = this.hover = undefined;
      board.close();
    };
  }

  /** Gives the keys to the board. */
  focus(): void {
    this.board?.focus();
  }

  close(): void {
    this.listening.abort();
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
  }

  protected abstract takesInput(): boolean;
  protected abstract input(input: Input): boolean;
  /** The scene to show, if there is one yet. */
  protected abstract scene(): Scene | undefined;
  /** Whether anything but the animation moves, and what moves it on by some milliseconds. */
  protected abstract needsFrames(): boolean;
  protected abstract onframe(milliseconds: number): void;

  protected surface(): Surface {
    if (this.board?.hasRoom) this.size = this.board.size;
    return { ...this.size, theme: this.look.theme };
  }

  protected screen(): Surface & { cursor: string | undefined; hover: string | undefined; progress: number } {
    return { ...this.surface(), cursor: this.cursor, hover: this.hover, progress: this.progress };
  }

  /** Starts the animation afresh. One of no length just stops it. */
  protected animate(length: number): void {
    this.animation = length > 0 && !this.look.reducedMotion ? { began: performance.now(), length } : undefined;
    this.progress = this.animation ? 0 : 1;
    this.redraw();
  }

  /** Draws once the code that is running has made all its changes. */
  protected redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => this.draw());
  }

  private draw(): void {
    this.isDrawDue = false;
    if (this.listening.signal.aborted) return;
    try {
      const scene = this.board?.hasRoom && this.scene();
      if (scene) this.board?.show(scene, this.look);
    } catch (error) {
      if (!this.emit('error', error)) throw error;
    }
    if (this.frameRequest === undefined) this.requestFrame();
    this.emit('draw');
  }

  private requestFrame(): void {
    this.lastFrame = performance.now();
    const isMoving = this.isAnimating || this.needsFrames();
    this.frameRequest = isMoving ? requestAnimationFrame(() => this.frame()) : undefined;
  }

  private frame(): void {
    const now = performance.now();
    const passed = now - this.lastFrame;
    this.requestFrame();
    if (this.animation) {
      this.progress = Math.min(1, (now - this.animation.began) / this.animation.length);
      if (this.progress === 1) this.animation = undefined;
      this.redraw();
    }
    this.isInFrame = true;
    try {
      this.onframe(passed);
    } finally {
      this.isInFrame = false;
    }
  }
}
