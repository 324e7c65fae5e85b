import { validate } from '@tortile/core/json';
import type { Activity, Advice, Frame, Intent, Parts, Remark, Status } from '../activity.ts';
import { seenBy } from '../frame.ts';
import type { Input } from '../input.ts';
import { type Save, toSave } from '../save.ts';
import { actionsOf, canUndo, play, redo, type Session, startSession, undo } from '../session.ts';
import { themes } from '../theme.ts';
import { Emitter } from './emitter.ts';
import type { MatchEvents, MatchOptions, Mover } from './options.ts';
import { Ranking } from './ranking.ts';
import { Replay } from './replay.ts';
import { pickFields, readView, restoreUi, type SavedView } from './saved-view.ts';
import { type Shown, shownAt } from './shown.ts';
import { freshSeed, PendingTask, type TaskName } from './tasks.ts';
import { Stopwatch, systemTimer, type Timer } from './timer.ts';

/**
 * Runs an activity: turns, the clock, pausing, the computer, undo, hints, and whether a result is a record. It has no
 * game until `deal` or `adopt`. While `needsTicks` is true, call `tick` for each frame. Its fields are for reading.
 *
 *     const match = new Match(ticTacToe);
 *     match.on('change', () => console.log(match.status.message));
 *     await match.deal({ opponent: 'hard' });
 *     match.play({ cell: 4 });
 */
export class Match<P extends Parts> extends Emitter<MatchEvents<P>> {
  readonly activity: Activity<P>;
  session!: Session<P>;
  ui!: P['ui'];
  hint: Advice<P['action']> | undefined;
  /** The second line of the status: why the computer moved, a hint, or why a move was refused. */
  remark: string = '';
  replay: Replay<P> | undefined;
  review: readonly Remark[] | undefined;
  private readonly options: MatchOptions<P>;
  private readonly timer: Timer;
  private readonly clock: Stopwatch;
  private readonly pending: PendingTask<P>;
  private readonly ranking: Ranking;
  private shownRemark: Remark | undefined;
  private lastTick: number = 0;
  private cached: Shown<P> | undefined;
  /** Paused until the person resumes, where `isAway` lasts only until they can see the game again. */
  private isStopped: boolean = false;
  private isAway: boolean = false;
  private isClosed: boolean = false;

  constructor(activity: Activity<P>, options: MatchOptions<P> = {}) {
    super();
    this.activity = activity;
    this.options = options;
    this.timer = options.timer ?? systemTimer;
    this.clock = new Stopwatch(this.timer);
    this.pending = new PendingTask(activity, this.timer, options.runner);
    this.ranking = new Ranking(options.playedDeals);
  }

  get hasGame(): boolean {
    return this.session !== undefined;
  }

  /** What the person sees, and where that game stands. During a replay, both are the replay's. */
  get seen(): P['seen'] {
    return this.shown().seen;
  }

  get status(): Status {
    return this.shown().status;
  }

  /** The milliseconds of play at the latest tick. */
  get time(): number {
    return this.replay?.time ?? this.lastTick;
  }

  /** The slow task under way. */
  get task(): TaskName | undefined {
    return this.pending.name;
  }

  get isOver(): boolean {
    return this.activity.status(this.session.state).ending !== undefined;
  }

  get isPaused(): boolean {
    return (this.isStopped || this.isAway) && this.hasClock();
  }

  get isClockRunning(): boolean {
    return this.clock.isRunning;
  }

  get needsTicks(): boolean {
    return this.clock.isRunning || this.replay?.isPlaying === true;
  }

  /** Whether a result may be a record: the person played it all, unhelped, and had not played its deal before. */
  get isRanked(): boolean {
    return !this.session.helped && !this.ranking.isUnranked;
  }

  get canUndo(): boolean {
    return this.options.undo !== false && canUndo(this.session);
  }

  /** The fields of the `ui` that carry over from game to game. */
  get preferences(): Partial<P['ui']> {
    return pickFields(this.activity.schemas.preferences, this.hasGame ? this.ui : this.options.preferences);
  }

  frame(): Frame<P> {
    const screen = this.options.screen?.() ?? { width: 1000, height: 700, theme: themes.light };
    const remark = this.shownRemark?.move === this.replay?.move ? this.shownRemark : undefined;
    return { progress: 1, ...screen, time: this.time, ui: this.ui, hint: this.hint, remark };
  }

  /** The milliseconds of play at this very moment. */
  now(): number {
    return this.clock.now();
  }

  save(): Save {
    return toSave(this.session, this.clock.now());
  }

  /** What to store beside the save, and give back to `adopt`. */
  view(): SavedView {
    const ui = { ...this.preferences, ...pickFields(this.activity.schemas.savedUi, this.ui) };
    return { isPaused: this.isStopped, isUnranked: this.ranking.isUnranked, ui };
  }

  /** Deals a new game. Throws an `InputError` if the options cannot make one, and gives false if it is cancelled. */
  async deal(options: unknown = {}, seed?: string): Promise<boolean> {
    const checked = validate(this.activity.schemas.options, options);
    const dealing = this.pending.run('deal', [checked, seed ?? this.newSeed()]);
    this.emit('change');
    try {
      const dealt = await dealing;
      if (!dealt) return false;
      // Only a chosen seed can be tried twice on purpose. A random deal that comes up again is still a fair game.
      this.adopt(startSession(this.activity, dealt.value), 0, seed === undefined ? {} : undefined);
      this.emit('save');
      return true;
    } finally {
      this.settle();
    }
  }

  /** Takes over a game. With no `view` it came from elsewhere, and is ranked only if no one has played any of it. */
  adopt(session: Session<P>, time: number = 0, view?: unknown): void {
    const { isPaused = false, isUnranked = false, ui: savedUi } = readView(view);
    const ui = restoreUi(session, this.preferences, savedUi);
    this.ui = this.options.startUi?.(ui) ?? ui;
    this.ranking.begin(session, view === undefined ? undefined : isUnranked);
    this.isStopped = isPaused;
    this.jumpTo(session, time);
  }

  /** Hands the activity an input. Gives true if it meant something. */
  input(input: Input): boolean {
    this.readClock();
    const intent = this.activity.control(this.seen, input, this.frame());
    const mayAct = !this.isPaused || ['command', 'release', 'cancel'].includes(input.type);
    if (intent && mayAct) this.follow(intent);
    if (intent?.request === 'restart') this.emit('restart');
    else if (intent?.request === 'hint') void this.askForHint();
    // A frame in which nothing moved would draw a drag a second time.
    if (intent || input.type !== 'command' || input.name !== 'frame') this.emit('change');
    return intent !== undefined && (mayAct || intent.request !== undefined);
  }

  /** Sends the activity a `command` input, from a button or a field beside the scene. */
  command(name: string, value?: unknown): boolean {
    return this.input({ type: 'command', name, value });
  }

  /** Plays the person's move. Gives false if it is not theirs to make, or if it is refused, when `remark` says why. */
  play(action: P['action']): boolean {
    if (this.replay || this.task === 'deal') return false;
    if (this.isPaused && !this.activity.allowsWhilePaused?.(action)) return false;
    const isComputersTurn = this.status.computerToMove === true && !this.activity.wait;
    return !isComputersTurn && this.commit(action, 'person');
  }

  undo(): void {
    if (this.canUndo) this.travel(undo(this.session));
  }

  redo(): void {
    this.travel(redo(this.session));
  }

  setUi(ui: P['ui']): void {
    this.follow({ ui });
    this.emit('change');
  }

  /** Puts a sentence in the status line. */
  say(remark: string): void {
    this.remark = remark;
    this.emit('change');
  }

  async askForHint(): Promise<void> {
    if (this.isOver || this.isPaused || this.status.computerToMove || this.task === 'deal') return;
    await this.whenDone(this.pending.run('hint', [this.seen, this.newSeed()]), (advice) => {
      // Asking again gives a new object, which a view takes as a sign to bring the hint back into sight.
      this.hint = advice && { ...advice };
      this.remark = advice?.why ?? 'There is no hint to give here.';
      if (advice) this.markHelped();
    });
  }

  /** Asks for comments on the moves of a finished game. */
  async askForReview(): Promise<void> {
    if (!this.isOver || this.task === 'deal') return;
    const reviewing = this.pending.run('review', [this.session.setup, actionsOf(this.session)]);
    await this.whenDone(reviewing, (remarks) => (this.review = remarks));
  }

  /** Calls off a deal, a hint or a review. */
  cancelTask(): void {
    if (this.task !== 'computer') this.pending.cancel();
    this.settle();
  }

  /** Keeps this game out of the records. */
  markHelped(): void {
    if (this.session.helped || this.isOver) return;
    this.session = { ...this.session, helped: true };
    this.emit('change');
    this.emit('save');
  }

  /** Only a game with a clock can be paused. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.isStopped || (isPaused && !this.hasClock())) return;
    this.changePause(isPaused, this.isAway);
  }

  /** Pauses while the person cannot see the game. A real-time game then waits for them; any other resumes by itself. */
  setAway(isAway: boolean): void {
    if (isAway === this.isAway) return;
    const stays = isAway && this.activity.wait !== undefined && this.hasClock();
    this.changePause(this.isStopped || stays, isAway);
  }

  /** Reads the clock, or moves a replay on. A game that is not in real time changes once a second. */
  tick(): void {
    if (this.replay) return this.replay.tick();
    const isNewSecond = Math.floor(this.clock.now() / 1000) !== Math.floor(this.lastTick / 1000);
    if (!this.isClockRunning || !(isNewSecond || this.activity.wait)) return;
    this.readClock();
    this.emit('change');
    if (isNewSecond) this.noteProgress();
  }

  /** Plays the game back: from the start, or stopped at a move. */
  showReplay(move?: number): void {
    this.replay ??= new Replay(this.session, this.timer, (before) => {
      if (before) this.emit('step', seenBy(before));
      this.emit('change');
    });
    this.remark = '';
    this.shownRemark = undefined;
    this.settle();
    if (move === undefined) this.replay.play();
    else this.replay.seek(move);
  }

  /** Shows the move that a remark of the review is about. */
  showRemark(remark: Remark): void {
    this.showReplay(remark.move);
    this.shownRemark = remark;
    this.say(remark.text);
  }

  closeReplay(): void {
    this.replay = undefined;
    this.settle();
  }

  /** Stops the clock and the computer for good. */
  close(): void {
    this.isClosed = true;
    this.pending.cancel();
    if (!this.isClockRunning) return;
    this.clock.run(false);
    this.emit('save');
  }

  private newSeed(): string {
    return this.options.newSeed?.() ?? freshSeed();
  }

  private hasClock(): boolean {
    const status = this.hasGame ? this.activity.status(this.session.state) : undefined;
    return status?.time !== undefined && !status.ending;
  }

  private shown(): Shown<P> {
    if (!this.hasGame) throw new Error('This match has no game yet. Call deal() or adopt() first.');
    return (this.cached = shownAt(this.replay?.session ?? this.session, this.time, this.cached));
  }

  /** In a real-time game, the wait since the last move is logged if anything came of it. */
  private readClock(): void {
    if (!this.isClockRunning) return;
    const previous = this.seen;
    this.lastTick = this.clock.now();
    const { wait } = this.shown();
    if (wait !== undefined) this.commit(wait, 'clock', '', previous);
  }

  private follow({ ui, cursor, action, say, helped }: Intent<P>): void {
    if (action !== undefined && this.isPaused) return void (this.remark = 'The game is paused.');
    if (ui !== undefined) this.ui = ui;
    if (cursor !== undefined) this.emit('cursor', cursor);
    if (helped || this.activity.givesAway?.(this.seen, this.ui)) this.markHelped();
    if (action !== undefined) this.play(action);
    if (say !== undefined) this.remark = say;
  }

  /** Logs a move. The clock's is only a wait, which leaves hints and thinking alone. */
  private commit(action: P['action'], by: Mover, remark: string = '', previous: P['seen'] = this.seen): boolean {
    const result = play(this.session, action);
    if (!result.ok) {
      this.say(result.reason);
      return false;
    }
    this.session = result.state;
    if (by !== 'clock') {
      this.pending.cancel();
      this.hint = undefined;
      this.remark = remark;
    }
    const status = this.activity.status(this.session.state);
    const { time = 0, ending } = status;
    if (ending) this.clock.run(false);
    if (ending || time > this.clock.now()) this.setClock(time);
    if (this.activity.givesAway?.(this.seen, this.ui)) this.markHelped();
    this.emit('step', previous);
    this.settle();
    this.emit('move', { action, by, events: result.events });
    if (ending) this.emit('end', { status, isRanked: this.isRanked });
    this.noteProgress();
    return true;
  }

  private noteProgress(): void {
    this.ranking.notePlay(this.session);
    this.emit('save');
  }

  private setClock(time: number): void {
    this.clock.set(time);
    this.lastTick = time;
  }

  private changePause(isStopped: boolean, isAway: boolean): void {
    const wasPaused = this.isPaused;
    if (this.isClockRunning && (isStopped || isAway)) this.emit('pausing');
    this.readClock();
    this.isStopped = isStopped;
    this.isAway = isAway;
    this.settle();
    if (this.hasGame && wasPaused !== this.isPaused) this.emit('save');
  }

  /** Starts or stops the clock, and lets the computer move if it is its turn. */
  private settle(): void {
    if (this.isClosed) return;
    if (this.hasGame) {
      const isInPlay = !this.isOver && !this.isPaused && !this.replay;
      const wasRunning = this.isClockRunning;
      this.clock.run(isInPlay && this.hasClock());
      // A save can hold a moment when a key was down.
      if (this.activity.wait && this.isClockRunning && !wasRunning) this.command('release');
      const isComputersTurn = isInPlay && this.status.computerToMove === true;
      if (isComputersTurn && !this.task) void this.letComputerMove();
      if (!isComputersTurn && this.task === 'computer') this.pending.cancel();
    }
    this.emit('change');
  }

  private letComputerMove(): Promise<void> {
    const { state, seen, status } = this.shown();
    const delay = this.options.computerDelay?.(seen) ?? 500;
    const thinking = this.pending.run('computer', [this.activity.observe(state, status.turn), this.newSeed()], delay);
    return this.whenDone(thinking, (advice) => {
      if (!advice || this.commit(advice.action, 'computer', advice.why)) return;
      if (!this.activity.wait) throw new Error(`The computer's move was refused: ${this.remark}`);
      // A real-time game may have moved on while the computer thought.
      this.timer.after(0, () => this.settle());
    });
  }

  private async whenDone<Value>(
    task: Promise<{ value: Value } | undefined>,
    use: (value: Value) => void,
  ): Promise<void> {
    try {
      this.emit('change');
      const result = await task;
      if (result) use(result.value);
    } catch (error) {
      if (!this.emit('error', error)) throw error;
    } finally {
      if (!this.isClosed) this.emit('change');
    }
  }

  private travel(session: Session<P>): void {
    if (session === this.session || this.task === 'deal') return;
    this.isStopped &&= this.hasClock();
    this.jumpTo(session, this.activity.wait ? 0 : this.clock.now());
    this.emit('save');
  }

  private jumpTo(session: Session<P>, time: number): void {
    this.pending.cancel();
    this.session = session;
    this.replay = this.hint = this.review = undefined;
    this.remark = '';
    const status = this.activity.status(session.state);
    this.clock.run(false);
    this.setClock(status.time === undefined ? 0 : Math.max(status.ending ? 0 : time, status.time));
    const waits = this.activity.wait !== undefined && this.options.startsPaused !== false;
    this.isStopped = (this.isStopped || waits) && this.hasClock();
    this.emit('step', undefined);
    this.settle();
  }
}
