import type { Scene } from '@tortile/core';
import { type Activity, type Input, Match, type MatchOptions, type Parts } from '@tortile/engine';
import { isForAControl, isForThePage, namesOfKey } from './board/keys.ts';
import { noteMove, noteSwitch } from './double-tap.ts';
import type { Look } from './look.ts';
import { SceneHost } from './scene-host.ts';
import { isSwitch } from './switches.ts';
import { taskWorker } from './workers/worker-client.ts';

/** How a page runs its game. Everything is optional. */
export interface GameHostOptions<P extends Parts> extends Omit<MatchOptions<P>, 'screen'> {
  /** Makes a worker whose file calls `serveGame`. Without one, dealing and thinking happen on the page's thread. */
  readonly worker?: () => Worker;
}

const resumeKeys = ['Escape', 'Enter', ' '];

/** Ties a `Match` to a page: its board, its animation, the frames of its clock, and the keys for undo and pause. */
export class GameHost<P extends Parts> extends SceneHost {
  readonly match: Match<P>;
  private readonly worker: ReturnType<typeof taskWorker>;
  private previous: P['seen'] | undefined;
  private isCovered: boolean = false;

  constructor(activity: Activity<P>, look: Look, options: GameHostOptions<P> = {}) {
    super(look);
    this.worker = taskWorker(options.worker);
    const match = new Match(activity, {
      ...options,
      runner: options.runner ?? this.worker,
      screen: () => ({ ...this.screen(), previous: this.isAnimating ? this.previous : undefined }),
      computerDelay: (seen) => options.computerDelay?.(seen) ?? (this.look.reducedMotion ? 60 : 500),
    });
    this.match = match;
    match.on('change', () => {
      // A real-time game is drawn in every frame, so a key that comes between two need not draw it again.
      if (!this.isWaitingForFrame || !activity.wait || !match.isClockRunning) this.redraw();
    });
    match.on('step', (previous) => this.animateFrom(previous));
    match.on('pausing', () => this.board?.release());
    match.on('cursor', (id) => this.board?.moveCursor(id));
    match.on('move', ({ action, by }) => {
      if (by === 'person') noteMove((isSameControl) => activity.allowsQuickPress?.(action, isSameControl) ?? false);
    });
  }

  /** Follows the tab and the window, and hears the keys for undo and pause that are pressed within `root`. */
  listen(root: HTMLElement | Window): void {
    const { signal } = this.listening;
    const isForOthers = root === window ? isForThePage : isForAControl;
    const onkeydown = (event: KeyboardEvent): void => {
      if (!this.match.hasGame || event.defaultPrevented || isForOthers(event)) return;
      if (this.takeKey(event)) event.preventDefault();
    };
    root.addEventListener('keydown', onkeydown as EventListener, { signal, capture: true });
    document.addEventListener('visibilitychange', () => this.setCovered(this.isCovered), { signal });
    addEventListener('blur', () => this.pauseRealTime(), { signal });
    this.setCovered(this.isCovered);
  }

  /** Stops the clock while something, such as a dialog, covers the game. */
  setCovered(isCovered: boolean): void {
    this.isCovered = isCovered;
    this.match.setAway(isCovered || document.hidden);
  }

  /** Pauses a real-time game that the person is playing, as when its keys go elsewhere. */
  pauseRealTime(): void {
    const { match } = this;
    if (match.activity.wait && match.isClockRunning && !match.status.computerToMove) match.setPaused(true);
  }

  /** The game as it stands, with no cursor and no animation. */
  picture(): Scene {
    const still = { cursor: undefined, hover: undefined, previous: undefined, progress: 1 };
    return this.match.activity.view(this.match.seen, { ...this.match.frame(), ...still });
  }

  override close(): void {
    super.close();
    this.match.close();
    this.worker?.close();
  }

  protected takesInput(): boolean {
    return true;
  }

  protected input(input: Input): boolean {
    const { match } = this;
    if (!match.hasGame) return false;
    const { last } = match.session;
    if (match.input(input)) {
      if (input.type === 'press' && match.session.last === last && this.isOnSwitch(input)) noteSwitch();
      return true;
    }
    const pauses =
      input.type === 'key' && !input.repeat && match.isClockRunning && this.pauseKeys().includes(input.key);
    if (pauses) match.setPaused(true);
    return pauses;
  }

  protected scene(): Scene | undefined {
    const { match } = this;
    return match.hasGame ? match.activity.view(match.seen, match.frame()) : undefined;
  }

  protected needsFrames(): boolean {
    return this.match.needsTicks || this.isUiMoving();
  }

  protected onframe(milliseconds: number): void {
    this.match.tick();
    if (this.isUiMoving()) this.match.command('frame', Math.min(50, milliseconds));
  }

  private isOnSwitch(input: Input): boolean {
    const { match } = this;
    return isSwitch(match.ui, (ui) => {
      const intent = match.activity.control(match.seen, input, { ...match.frame(), ui });
      return intent?.action === undefined ? intent?.ui : undefined;
    });
  }

  private isUiMoving(): boolean {
    const { match } = this;
    return match.hasGame && !match.isPaused && match.activity.needsFrames?.(match.ui) === true;
  }

  private pauseKeys(): readonly string[] {
    return this.match.activity.pauseKeys?.(this.match.ui) ?? ['p', 'Escape'];
  }

  private takeKey(event: KeyboardEvent): boolean {
    const { match } = this;
    const names = namesOfKey(event);
    const isShortcut = this.board?.isShortcut(event) ?? (event.ctrlKey || event.metaKey);
    if (!isShortcut) {
      const resumes = match.isPaused && names.some((name) => [...resumeKeys, ...this.pauseKeys()].includes(name));
      if (resumes && !event.repeat) match.setPaused(false);
      return resumes;
    }
    // Alt with Control is AltGr, which types letters on many layouts.
    if (event.altKey) return false;
    if (names.includes('y') || (names.includes('z') && event.shiftKey)) match.redo();
    else if (names.includes('z')) match.undo();
    else return false;
    return true;
  }

  private animateFrom(previous: P['seen'] | undefined): void {
    const { activity, seen } = this.match;
    const length = previous === undefined ? 0 : (activity.animationLength?.(seen, previous) ?? 250);
    // In real time, a move with nothing to show leaves the animation of the one before it running.
    if (length <= 0 && activity.wait && previous !== undefined) return;
    this.previous = previous;
    this.animate(length);
  }
}
