import type { Scene } from '@tortile/core';
import { validate } from '@tortile/core/json';
import type { Activity, Advice, Frame, Input, Parts, Remark, Save, Session, Status, Surface } from '@tortile/engine';
import { play, redo, seenBy, startSession, toSave, undo } from '@tortile/engine';
import type { Host, Shareable } from '../shell/host.ts';
import { look } from '../shell/look.svelte.ts';
import { attempt } from '../shell/notices.svelte.ts';
import { Autosave } from '../storage/autosave.svelte.ts';
import { freshToken } from '../storage/database.ts';
import { Remembered } from '../storage/remembered.svelte.ts';
import { Animation } from './animation.svelte.ts';
import { Clock } from './clock.svelte.ts';
import { savedGame, shareableGames } from './keeping.ts';
import type { GameOptions } from './options.ts';
import { Records } from './records.svelte.ts';
import { Replay } from './replay.svelte.ts';
import { Thinking } from './thinking.svelte.ts';

/** Runs any activity on a page. Read its fields inside `GamePage`'s snippets, which wait until it has loaded. */
export class Game<P extends Parts> implements Host {
  readonly id: string;
  readonly activity: Activity<P>;
  readonly config: GameOptions<P>;
  readonly autosave: Autosave;
  readonly records: Records;
  readonly thinking: Thinking<P>;
  readonly lastOptions: Remembered<P['options']>;
  readonly clock: Clock = new Clock();
  readonly animation: Animation<P['seen']> = new Animation();

  session: Session<P> = $state.raw() as Session<P>;
  ui: P['ui'] = $state.raw();
  hint: Advice<P['action']> | undefined = $state.raw();
  /** The second line of the status: why the computer moved, a hint, or why a move was refused. */
  remark: string = $state('');
  isPaused: boolean = $state(false);
  isNewBest: boolean = $state(false);
  replay: Replay<P> | undefined = $state.raw();
  review: readonly Remark[] | undefined = $state.raw();
  /** What the board tells the game. */
  cursor: string | undefined = $state();
  hover: string | undefined = $state();
  board: { size(): Surface; moveCursor(id: string): void; release(): void } | undefined;

  /** In a real-time game, the session with the idle time since its last move let pass. It is shown, but not logged. */
  private readonly shown: Session<P> = $derived.by(() => {
    const session = this.replay?.session ?? this.session;
    const { activity } = session;
    const waited = activity.wait && play(session, activity.wait(this.time));
    return waited?.ok ? waited.state : session;
  });
  readonly seen: P['seen'] = $derived(seenBy(this.shown));
  readonly status: Status = $derived(this.shown.activity.status(this.shown.state));

  constructor(activity: Activity<P>, config: GameOptions<P> = {}) {
    this.id = activity.id;
    this.activity = activity;
    this.config = config;
    this.autosave = new Autosave(savedGame(this));
    this.records = new Records(this.autosave);
    this.thinking = new Thinking(activity, config.worker);
    this.lastOptions = new Remembered(`options:${activity.id}`, (stored = {}) =>
      validate(activity.schemas.options, stored),
    );
  }

  get time(): number {
    return (this.replay ?? this).clock.shown;
  }

  get isOver(): boolean {
    return this.activity.status(this.session.state).ending !== undefined;
  }

  get isClockRunning(): boolean {
    const { time, ending } = this.activity.status(this.session.state);
    return time !== undefined && !ending && !this.isPaused;
  }

  frame(surface: Surface): Frame<P> {
    const { time, ui, cursor, hover, hint } = this;
    const { previous, progress } = this.animation;
    return { ...surface, time, ui, cursor, hover, hint, previous, progress };
  }

  /** Hands the activity an input. Gives true if it meant something. */
  input(input: Input): boolean {
    const isLettingGo = input.type === 'release' || input.type === 'cancel';
    if (this.isPaused && input.type !== 'command' && !isLettingGo) return false;
    this.tick();
    const intent = this.activity.control(this.seen, input, this.frame(this.surface()));
    if (!intent) return false;
    if (intent.ui !== undefined) this.ui = intent.ui;
    if (intent.cursor !== undefined) this.board?.moveCursor(intent.cursor);
    if (intent.action !== undefined) this.play(intent.action);
    if (intent.say !== undefined) this.remark = intent.say;
    return true;
  }

  /** Sends the activity a `command` input, from a button or a field beside the scene. */
  command(name: string, value?: unknown): boolean {
    return this.input({ type: 'command', name, value });
  }

  /** Plays the person's move. Gives false, and says why, if it is refused. */
  play(action: P['action']): boolean {
    if (this.replay || this.thinking.task === 'deal') return false;
    const isComputersTurn = this.status.computerToMove === true && !this.activity.wait;
    return !isComputersTurn && this.commit(action, '');
  }

  /** Deals a new game. Throws an `InputError` if the options cannot make one, and gives false if it is cancelled. */
  async newGame(options: unknown = this.lastOptions.value, seed?: string): Promise<boolean> {
    const checked = validate(this.activity.schemas.options, options);
    const dealt = await this.thinking.run('deal', [checked, seed ?? this.config.seed?.(checked) ?? freshToken()]);
    if (!dealt) return false;
    this.adopt(startSession(this.activity, dealt.value));
    if (seed === undefined)
      this.lastOptions.value = validate(this.activity.schemas.options, this.config.remember?.(checked) ?? checked);
    this.autosave.save();
    return true;
  }

  /** The first game: with the options last used or, if they no longer make a game, with the defaults. */
  async begin(): Promise<void> {
    await this.newGame().catch(() => this.newGame({}));
  }

  /** Takes over a game from storage, a link or the dealer. */
  adopt(session: Session<P>, time: number = 0, _view?: unknown): void {
    const ui = this.activity.startUi(seenBy(session));
    this.ui = this.config.startUi?.(ui) ?? ui;
    this.jumpTo(session, time);
  }

  /** What a reload brings back besides the moves. */
  view(): unknown {
    return {};
  }

  undo(): void {
    this.travel(undo(this.session));
  }

  redo(): void {
    this.travel(redo(this.session));
  }

  async askForHint(): Promise<void> {
    const answer = await attempt(() => this.thinking.run('hint', [this.seen, freshToken()]));
    if (!answer) return;
    this.hint = answer.value;
    this.remark = answer.value?.why ?? 'There is no hint to give here.';
    if (answer.value) this.markHelped();
  }

  /** Keeps this game out of the records, as when an overlay gives answers away. */
  markHelped(): void {
    if (this.session.helped || this.isOver) return;
    this.session = { ...this.session, helped: true };
    this.autosave.save();
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused || (isPaused && !this.isClockRunning)) return;
    if (isPaused) this.board?.release();
    this.isPaused = isPaused && !this.isOver;
    this.settle();
    this.autosave.save();
  }

  /** Reads the clock. In a real-time game, the wait since the last move is logged if anything came of it. */
  tick(): void {
    if (!this.isClockRunning) return;
    const previous = this.seen;
    const time = this.clock.tick();
    const action = this.activity.wait?.(time);
    const result = action !== undefined && this.activity.apply(this.session.state, action);
    if (!result || !result.ok) return;
    if (result.events.length > 0 || this.activity.status(result.state).ending) this.commit(action, undefined, previous);
  }

  /** Plays back a finished game: from the start, or stopped at a move. */
  showReplay(move?: number): void {
    this.replay ??= new Replay(this.session, (before) => this.animateFrom(seenBy(before)));
    this.remark = '';
    if (move === undefined) this.replay.play();
    else this.replay.seek(move);
  }

  closeReplay(): void {
    this.replay?.pause();
    this.replay = undefined;
  }

  async showReview(): Promise<void> {
    const { setup, actions } = this.stored();
    this.review = (await attempt(() => this.thinking.run('review', [setup, actions])))?.value;
  }

  stored(): Save {
    return toSave(this.session, this.clock.now());
  }

  shareable(): Shareable[] {
    return shareableGames(this);
  }

  picture(): Scene {
    const still = { cursor: undefined, hover: undefined, previous: undefined, progress: 1 };
    return this.activity.view(this.seen, { ...this.frame(this.surface()), ...still });
  }

  /** Stops everything, as the page closes. */
  close(): void {
    this.thinking.close();
    this.animation.stop();
    this.closeReplay();
    if (this.autosave.isReady && this.isClockRunning) this.autosave.save();
    this.clock.run(false);
  }

  /** Starts or stops the clock, and lets the computer move if it is its turn. */
  settle(): void {
    this.clock.run(this.isClockRunning);
    const isComputersTurn = this.status.computerToMove && !this.isOver && !this.isPaused;
    if (isComputersTurn && !this.thinking.task) void attempt(() => this.letComputerMove());
    if (!isComputersTurn && this.thinking.task === 'computer') this.thinking.cancel();
  }

  private surface(): Surface {
    return this.board?.size() ?? { width: 1000, height: 700, theme: look.theme };
  }

  /** Logs a move. One without a `remark` is only a wait, which leaves hints and thinking alone. */
  private commit(action: P['action'], remark?: string, previous: P['seen'] = this.seen): boolean {
    const result = play(this.session, action);
    if (!result.ok) this.remark = result.reason;
    if (!result.ok) return false;
    this.session = result.state;
    if (remark !== undefined) {
      this.thinking.cancel();
      [this.hint, this.remark] = [undefined, remark];
    }
    const status = this.activity.status(this.session.state);
    const { time = 0, ending } = status;
    if (ending) this.clock.run(false);
    if (ending || time > this.clock.now()) this.clock.set(time);
    if (ending) this.isNewBest = this.records.add(status, !this.session.helped);
    this.animateFrom(previous);
    this.config.onMove?.(result.events, action);
    this.autosave.save();
    this.settle();
    return true;
  }

  private animateFrom(previous: P['seen']): void {
    const length = this.activity.animationLength?.(this.seen, previous) ?? 250;
    if (length > 0 || !this.activity.wait) this.animation.start(previous, length);
  }

  private async letComputerMove(): Promise<void> {
    const delay = this.config.computerDelay?.(this.seen) ?? (look.reducedMotion ? 60 : 500);
    const seen = this.activity.observe(this.shown.state, this.status.turn);
    const advice = (await this.thinking.run('computer', [seen, freshToken()], delay))?.value;
    if (!advice || this.commit(advice.action, advice.why)) return;
    // A real-time game may have moved on while the computer thought.
    if (this.activity.wait) setTimeout(() => this.settle());
    else throw new Error(`The computer's move was refused: ${this.remark}`);
  }

  private travel(session: Session<P>): void {
    if (session === this.session || this.thinking.task === 'deal') return;
    this.jumpTo(session, this.activity.wait ? 0 : this.clock.now());
    this.autosave.save();
  }

  private jumpTo(session: Session<P>, time: number): void {
    this.thinking.cancel();
    this.animation.stop();
    this.closeReplay();
    [this.session, this.hint, this.review, this.remark, this.isNewBest] = [session, undefined, undefined, '', false];
    const status = this.activity.status(session.state);
    this.clock.set(status.time === undefined ? 0 : Math.max(status.ending ? 0 : time, status.time));
    const waits = this.activity.wait !== undefined && this.config.startsPaused !== false;
    this.isPaused = waits && status.time !== undefined && !status.ending;
    this.settle();
  }
}
