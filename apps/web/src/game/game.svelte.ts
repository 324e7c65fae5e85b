import type { Scene } from '@tortile/core';
import { validate } from '@tortile/core/json';
import type { Activity, Advice, Match, Parts, Remark, Replay, Save, Session, Status, TaskName } from '@tortile/engine';
import { GameHost } from '@tortile/host';
import { currentLook } from '../scene/current-look.ts';
import type { Host, Shareable } from '../shell/host.ts';
import { report } from '../shell/notices.svelte.ts';
import { Autosave } from '../storage/autosave.svelte.ts';
import { Remembered } from '../storage/remembered.svelte.ts';
import { savedGame, shareableGames } from './keeping.ts';
import type { GameOptions } from './options.ts';
import { PlayedDeals } from './played-deals.ts';
import { Records } from './records.svelte.ts';
import { ViewSaver } from './view-saver.svelte.ts';

/**
 * A game on a page: its match, as state that Svelte follows, and its place in the library. Read its fields inside
 * `GamePage`'s snippets, which wait until it has loaded.
 */
export class Game<P extends Parts> implements Host {
  readonly id: string;
  readonly activity: Activity<P>;
  readonly config: GameOptions<P>;
  readonly host: GameHost<P>;
  /** Runs the game. Call its methods, but read the copies of its fields below. */
  readonly match: Match<P>;
  readonly autosave: Autosave;
  readonly records: Records;
  readonly lastOptions: Remembered<P['options']>;

  session: Session<P> = $state.raw() as Session<P>;
  seen: P['seen'] = $state.raw() as P['seen'];
  status: Status = $state.raw() as Status;
  ui: P['ui'] = $state.raw() as P['ui'];
  time: number = $state(0);
  hint: Advice<P['action']> | undefined = $state.raw();
  remark: string = $state('');
  task: TaskName | undefined = $state();
  isOver: boolean = $state(false);
  isPaused: boolean = $state(false);
  isClockRunning: boolean = $state(false);
  isNewBest: boolean = $state(false);
  review: readonly Remark[] | undefined = $state.raw();
  replay: Replay<P> | undefined = $state.raw();
  replayMove: number | undefined = $state();
  isReplayPlaying: boolean = $state(false);
  private isAnimating: boolean = $state(false);
  private readonly preferences: Remembered<unknown>;
  private readonly viewSaver: ViewSaver = new ViewSaver(() => this.saveView());

  constructor(activity: Activity<P>, config: GameOptions<P> = {}) {
    const { id, schemas } = activity;
    this.id = id;
    this.activity = activity;
    this.config = config;
    this.lastOptions = new Remembered(`options:${id}`, (stored = {}) => validate(schemas.options, stored));
    this.preferences = new Remembered(`preferences:${id}`, (stored) => stored);
    const kept = { preferences: this.preferences.value, playedDeals: new PlayedDeals(id) };
    this.host = new GameHost(activity, currentLook(), { ...config, ...kept });
    this.match = this.host.match;
    this.autosave = new Autosave(savedGame(this));
    this.records = new Records(this.autosave);

    this.match.on('change', () => this.copyFields());
    this.match.on('save', () => this.autosave.save());
    this.match.on('move', ({ events, action }) => config.onMove?.(events, action));
    this.match.on('end', ({ status, isRanked }) => (this.isNewBest = this.records.add(status, isRanked)));
    this.match.on('error', report);
    this.host.on('draw', () => {
      this.isAnimating = this.host.isAnimating;
      if (this.match.hasGame) this.viewSaver.follow(this.match.view());
    });
  }

  /** Whether thinking, an animation or a save of the view is under way. */
  get isBusy(): boolean {
    return this.task !== undefined || this.isAnimating || this.viewSaver.isWaiting;
  }

  /** Sends the activity a `command` input, from a button or a field beside the scene. */
  command(name: string, value?: unknown): boolean {
    return this.match.command(name, value);
  }

  /** Plays the person's move. Gives false, and says why, if it is refused. */
  play(action: P['action']): boolean {
    return this.match.play(action);
  }

  /**
   * Deals a new game. Throws an `InputError` if the options cannot make one, and gives false if it is cancelled. With a
   * seed, the options are not remembered.
   */
  async newGame(options: unknown = this.lastOptions.value, seed?: string): Promise<boolean> {
    const { config, activity } = this;
    const checked = validate(activity.schemas.options, options);
    this.viewSaver.flush();
    const isDealt = await this.match.deal(config.complete?.(checked) ?? checked, seed ?? config.seed?.(checked));
    if (isDealt && seed === undefined) {
      this.lastOptions.value = validate(activity.schemas.options, config.remember?.(checked) ?? checked);
    }
    return isDealt;
  }

  /** Deals another game like the one on show. */
  playAgain(): Promise<boolean> {
    return this.newGame({ ...(this.lastOptions.value as object), ...this.activity.optionsOf?.(this.session.setup) });
  }

  /** The first game: with the options last used or, if they no longer make a game, with the defaults. */
  async begin(): Promise<void> {
    await this.newGame().catch(() => this.newGame({}));
  }

  /** Takes over a game from the library or, with no `view`, from a link or a file. */
  adopt(session: Session<P>, time: number = 0, view?: unknown): void {
    this.isNewBest = false;
    this.match.adopt(session, time, view);
  }

  stored(): Save {
    return this.match.save();
  }

  shareable(): Shareable[] {
    return shareableGames(this.match, this.autosave.entry?.day);
  }

  picture(): Scene {
    return this.host.picture();
  }

  /** Ties the game to the window. Returns a cleanup function, which stops it for good. */
  start(): () => void {
    const flush = (): void => this.viewSaver.flush();
    this.host.listen(window);
    addEventListener('pagehide', flush);
    return () => {
      removeEventListener('pagehide', flush);
      flush();
      this.host.close();
    };
  }

  private saveView(): void {
    if (this.activity.schemas.preferences) this.preferences.value = this.match.preferences;
    this.autosave.save();
  }

  private copyFields(): void {
    const { match } = this;
    this.task = match.task;
    if (!match.hasGame) return;
    const { session, seen, status, ui, time, hint, remark, isOver, isPaused, isClockRunning, review, replay } = match;
    Object.assign(this, {
      session,
      seen,
      status,
      ui,
      time,
      hint,
      remark,
      isOver,
      isPaused,
      isClockRunning,
      review,
      replay,
    });
    this.replayMove = replay?.move;
    this.isReplayPlaying = replay?.isPlaying ?? false;
    this.isAnimating = this.host.isAnimating;
    if (!isOver) this.isNewBest = false;
  }
}
