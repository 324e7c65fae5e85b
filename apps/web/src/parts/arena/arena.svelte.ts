import { InputError } from '@tortile/core';
import { actionsOf, type ArenaReport, type Contest, moveCount, type Parts, type Plain } from '@tortile/engine';
import { type Remark, rewind, type Session, startSession } from '@tortile/engine';
import { GameHost } from '@tortile/host';
import { dealsOf, type Fault, type NumberedGame, playDeal, type PlayedGame } from '@tortile/marking/arena';
import { PythonPlayer, runTrial, secretSeed, takeTurn, type Trial, turnOf, worstFirst } from '@tortile/marking/arena';
import type { Program } from '@tortile/python';
import { currentLook } from '../../kit/index.ts';
import { python } from '../python/loader.svelte.ts';

/** A run of games, beside ours and random play on the same deals. */
export interface Results {
  readonly trial: Trial;
  /** Worst first. */
  readonly games: readonly NumberedGame[];
  readonly ours?: ArenaReport;
  readonly random?: ArenaReport;
}

const mostPrinted = 20_000;

/** Lets the page draw, and hear a press of Stop. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A student's player in one contest, as state that a page shows: a game on the board, or the results of many. */
export class PlayerArena {
  readonly contest: Contest;
  /** The board, while a game is on show. */
  host: GameHost<Parts> | undefined = $state.raw();
  /** The game that is being looked through. There is none while a person plays. */
  game: PlayedGame | undefined = $state.raw();
  move: number = $state(0);
  isPlaying: boolean = $state(false);
  remarks: readonly Remark[] = $state.raw([]);
  /** The game's own status line. */
  message: string = $state('');
  /** The player's fault in a game against a person. */
  fault: PlayedGame['forfeit'] = $state.raw();
  results: Results | undefined = $state.raw();
  /** What is under way. */
  work: string | undefined = $state();
  printed: string = $state('');
  private player: { program: Program; python: PythonPlayer } | undefined;
  /** Counts what has been begun, so that older work can tell that it is no longer wanted. */
  private turn: number = 0;
  private rounds: number = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(contest: Contest) {
    this.contest = contest;
  }

  get length(): number {
    return this.game ? moveCount(this.game.session) : 0;
  }

  /** The fault that ended the game on show, once the board has got that far. */
  get shownFault(): Fault | undefined {
    return this.game ? (this.move === this.length ? this.game.forfeit : undefined) : this.fault;
  }

  /** What the player was given for its latest move on the board, or for the one that failed. */
  viewOnShow(): Plain | undefined {
    const { contest, game } = this;
    if (!game) return this.fault?.view;
    if (game.forfeit && this.move === this.length) return game.forfeit.view;
    const opening = contest.deal(0, '').opening?.length ?? 0;
    const counts = Array.from({ length: this.length - opening }, (_, at) => opening + at);
    const isOwn = (count: number): boolean => turnOf(contest, rewind(game.session, count), game.seat) === game.seat;
    const count = counts.filter((each) => each < this.move).findLast(isOwn) ?? counts.find(isOwn);
    if (count === undefined) return game.forfeit?.view;
    return contest.view(contest.activity.observe(rewind(game.session, count).state, game.seat));
  }

  /** Plays one game, and shows it a move at a time. */
  watch(program: Program): Promise<void> {
    return this.attempt('Playing a game…', program, async (player, check) => {
      const [deal, seed] = [...dealsOf(this.contest, { games: 2, seed: secretSeed() })][this.rounds++ % 2];
      const game = await playDeal(this.contest, deal, seed, player);
      check();
      this.show(game);
      this.play();
    });
  }

  /** Starts a game in which the player has the computer's seat. */
  challenge(program: Program): Promise<void> {
    return this.attempt('Getting ready…', program, async (player) => {
      const { contest } = this;
      const computer = async (): Promise<unknown> => {
        const { session, status } = host.match;
        const next = await takeTurn(contest, session, status.turn, player);
        if ('state' in next) return { action: next.last?.action, why: '' };
        if (this.host === host) this.fault = next;
        return undefined;
      };
      const host = this.openBoard(
        startSession(contest.activity, contest.versus?.(this.rounds++, secretSeed())),
        computer,
      );
    });
  }

  /** Plays many games, and then has ours and random play take the same deals. */
  measure(program: Program, count: number): Promise<void> {
    this.results = undefined;
    return this.attempt('Playing…', program, async (player, check) => {
      const { contest } = this;
      const draw = { games: count, seed: secretSeed() };
      let restedAt = 0;
      const progress = async (who: string, number: number): Promise<void> => {
        check();
        this.work = `${who}: game ${number} of ${count}…`;
        if (performance.now() - restedAt < 50) return;
        await breathe();
        restedAt = performance.now();
        check();
      };
      const games: NumberedGame[] = [];
      const trial = await runTrial(
        contest,
        draw,
        () => player,
        (game) => (games.push(game), progress('Your player', game.number)),
      );
      this.results = { trial, games: games.sort(worstFirst(contest)) };
      for (const [key, who, enter] of [
        ['random', 'Random play', () => contest.atRandom()],
        ['ours', 'Our player', () => contest.ours()],
      ] as const) {
        const { report } = await runTrial(contest, { ...draw, games: games.length }, enter, ({ number }) =>
          progress(who, number),
        );
        this.results = { ...this.results, [key]: report };
      }
    });
  }

  /** Shows a game at its fault, or else at its first mistake, or else at its end. */
  inspect(game: PlayedGame): void {
    this.show(game);
    this.review();
    const mistake = game.forfeit ? undefined : this.remarks.find(({ verdict }) => verdict === 'mistake');
    this.goTo(mistake?.move ?? this.length);
  }

  goTo(move: number): void {
    this.pause();
    this.seek(Math.max(0, Math.min(move, this.length)));
  }

  play(): void {
    if (this.move === this.length) this.seek(0);
    this.isPlaying = true;
    const step = (): void => {
      if (this.move === this.length) return this.pause();
      this.timer = setTimeout(
        () => (this.seek(this.move + 1), step()),
        Math.max(60, Math.min(700, 20_000 / this.length)),
      );
    };
    step();
  }

  pause(): void {
    clearTimeout(this.timer);
    if (this.isPlaying) this.review();
    this.isPlaying = false;
  }

  closeBoard(): void {
    this.isPlaying = false;
    this.pause();
    this.host?.close();
    this.host = this.game = this.fault = undefined;
    this.remarks = [];
  }

  /** Gives up what is under way, and ends the player's program. */
  stop(): void {
    this.turn++;
    this.work = undefined;
    const { python: player } = this.player ?? {};
    // A game that is under way must not start it again.
    if (player) player.retired = player.illegal('it was stopped.');
    void player?.close();
    this.player = undefined;
  }

  private review(): void {
    if (!this.game || this.remarks.length > 0) return;
    const { session } = this.game;
    this.remarks = session.activity.review?.(session.setup, actionsOf(session)) ?? [];
  }

  private seek(move: number): void {
    this.move = move;
    const remark = this.remarks.find((each) => each.move === move);
    if (remark) this.host?.match.showRemark(remark);
    else this.host?.match.showReplay(move);
  }

  private show(game: PlayedGame): void {
    this.openBoard(game.session, async () => undefined);
    this.game = game;
    this.seek(0);
  }

  private openBoard(session: Session, computer: () => Promise<unknown>): GameHost<Parts> {
    this.closeBoard();
    // The match asks for a move while it is still taking the game over.
    const call = async (name: string): Promise<unknown> => (
      await breathe(),
      name === 'computer' ? computer() : undefined
    );
    const host = new GameHost(session.activity, currentLook(), {
      runner: { call, cancel: () => undefined },
      startUi: (ui) => ({ ...(ui as object), overlay: false }),
    });
    host.match.on('change', () => (this.message = `${host.match.status.message} ${host.match.remark}`));
    host.match.adopt(session);
    return (this.host = host);
  }

  /** The player keeps its globals until its program is changed. `check` leaves work that has been stopped. */
  private async attempt(
    what: string,
    program: Program,
    work: (player: PythonPlayer, check: () => void) => Promise<void>,
  ): Promise<void> {
    if (this.work || this.player?.program !== program || this.player.python.retired) this.stop();
    if (this.player?.python.hasStalled) this.stop();
    this.closeBoard();
    const turn = ++this.turn;
    const check = (): void => {
      if (turn !== this.turn) throw new InputError('it was stopped.');
    };
    this.work = what;
    this.printed = '';
    let player: PythonPlayer | undefined;
    try {
      const sandbox = await python.sandbox();
      check();
      this.player ??= {
        program,
        python: new PythonPlayer((options, play) => sandbox.drive(program, options, play), {
          main: program.main,
          onPrint: (text) => (this.printed = (this.printed + text).slice(-mostPrinted)),
        }),
      };
      player = this.player.python;
      await work(player, check);
    } catch (error) {
      if (turn === this.turn) throw error;
    } finally {
      if (turn === this.turn) this.work = undefined;
      if (player?.retired) void player.close();
    }
  }
}
