// `tortile arena GAME --player …`
import { join } from 'node:path';
import { InputError } from '@tortile/core';
import { type Contest, countOf, moveCount, toSave } from '@tortile/engine';
import { type Draw, PythonPlayer, pythonText, runLeague, runTrial, secretSeed } from '@tortile/marking/arena';
import type { Fault, Standing, Trial } from '@tortile/marking/arena';
import { programOf, type Submission } from '@tortile/marking/download';
import { describeError, type Program, type Sandbox } from '@tortile/python';
import { fileNames, terminalLine } from '@tortile/read';
import { writeOutput } from '../output.ts';
import { runBatch } from '../python/batch.ts';
import { readClass } from '../python/class.ts';
import { withSandbox } from '../python/sandbox.ts';
import { isCollection } from '../submissions.ts';
import { print, printJson, reportFailure, showProgress, tell, warn } from '../terminal.ts';
import { tableOf } from './table.ts';

/** The flags that are for players. */
export interface PlayersOptions {
  readonly player: readonly string[];
  readonly games?: number;
  readonly pairGames?: number;
  readonly seed?: string;
  readonly timeLimit?: number;
  readonly with?: readonly string[];
  readonly output?: string;
  readonly json?: boolean;
}

interface Entry {
  readonly name: string;
  readonly file: string;
  readonly main: string;
  readonly trial: Trial;
  readonly saves: readonly string[];
  readonly canPlay: boolean;
  open(): PythonPlayer;
  readonly league?: Standing;
}

const mostPrinted = 4000;
const mostFaultsShown = 5;

/** Passes on the start of what a player prints. */
function printer(): (text: string) => void {
  let room = mostPrinted;
  return (text) => {
    if (room <= 0) return;
    tell(text.slice(0, room).trimEnd());
    if ((room -= text.length) <= 0) tell('(The rest of what it prints is left out. Try --games 1.)');
  };
}

function faultsJson({ faults }: Trial): object[] {
  return faults.map(({ game: { number, session, forfeit }, games }) => {
    const { type, message, file, line } = (forfeit as Fault).error;
    const place = { game: number, move: moveCount(session), view: forfeit?.view };
    return { kind: forfeit?.kind, type, message, file, line, games, ...place };
  });
}

function tellFaults({ file, main, trial }: Entry, isAlone: boolean): void {
  for (const { game, games } of trial.faults.slice(0, isAlone ? mostFaultsShown : 1)) {
    const { forfeit, number, session } = game;
    if (!forfeit) continue;
    tell(describeError(forfeit.error, (name) => (name === main ? file : name)));
    if (forfeit.kind === 'unplayable') continue;
    tell(`  This lost ${countOf(games, 'game')}, first game ${number} after ${countOf(moveCount(session), 'move')}.`);
    if (isAlone) tell(`  view = ${pythonText(forfeit.view)}`);
  }
  if (trial.unplayed === 0) return;
  const left = `${countOf(trial.unplayed, 'game')} could not be played, and its figures are of the other ${trial.report.games}`;
  tell(`  It kept running out of time, so ${left}. --time-limit gives a move longer.`);
}

/** Higher is better. A player that stalled has no figure to set beside the others', and comes last. */
function meritOf({ measure }: Contest, { league, trial: { report, unplayed } }: Entry): number {
  if (unplayed > 0) return -Number.MAX_VALUE;
  if (league) return league.score;
  const { mean = 0, winRate = 0, lossRate = 0 } = report;
  return !measure ? winRate - lossRate : measure.better === 'lower' ? -mean : mean;
}

class Competition {
  readonly #contest: Contest;
  readonly #options: PlayersOptions;
  readonly #draw: Draw;
  readonly #isAlone: boolean;
  readonly folder: string;

  constructor(contest: Contest, options: PlayersOptions, draw: Draw, isAlone: boolean) {
    this.#contest = contest;
    this.#options = options;
    this.#draw = draw;
    this.#isAlone = isAlone;
    this.folder = options.output ?? 'worst-games';
  }

  /** Plays one program's games, and saves the worst. */
  async enter(sandbox: Sandbox, submission: Submission, program: Program, subfolder: string): Promise<Entry> {
    const open = (onPrint?: (text: string) => void): PythonPlayer =>
      new PythonPlayer((options, work) => sandbox.drive(program, options, work), {
        main: program.main,
        seconds: this.#options.timeLimit,
        onPrint,
      });
    const player = open(this.#isAlone ? printer() : undefined);
    const trial = await runTrial(
      this.#contest,
      this.#draw,
      () => player,
      ({ number }) => void (this.#isAlone && showProgress('Playing', number, this.#draw.games)),
    ).finally(() => player.close());
    const { retired } = player;
    const canPlay = trial.faults[0]?.game.forfeit?.kind !== 'unplayable';
    const saves = (canPlay ? trial.worst : []).map(({ session }, at) => {
      const path = join(this.folder, subfolder, `${this.#contest.activity.id}-${at + 1}.tortile.json`);
      writeOutput(path, JSON.stringify(toSave(session)));
      return path;
    });
    const { main, sentName } = submission;
    const file = typeof main === 'string' ? sentName : main.file;
    const reopen = (): PythonPlayer => Object.assign(open(), { retired });
    return { name: terminalLine(sentName), file, main: program.main, trial, saves, canPlay, open: reopen };
  }

  /** Has them play each other, if the game is for two, and sorts them. */
  async rank(entries: readonly Entry[], atOnce: number): Promise<Entry[]> {
    const contest = this.#contest;
    const rivals = entries.filter(({ trial }) => trial.unplayed === 0);
    const standings =
      contest.opponent && rivals.length > 1
        ? await runLeague(
            contest,
            rivals.map((entry) => entry.open),
            {
              games: this.#options.pairGames ?? 10,
              seed: `${this.#draw.seed}/league`,
              atOnce,
              onPair: (played, pairs) => showProgress('Playing each other', played, pairs),
            },
          )
        : [];
    const order = [...entries.keys()];
    const stalled = entries.filter((entry) => !rivals.includes(entry));
    const placed = [...rivals, ...stalled].map((entry, at): Entry => ({ ...entry, league: standings.at(at) }));
    order.sort((a, b) => meritOf(contest, placed[b]) - meritOf(contest, placed[a]));
    return order.map((at) => {
      const { league } = placed[at];
      const against = order.map((other) => league?.against.at(other) ?? null);
      return { ...placed[at], league: league && { ...league, against } };
    });
  }
}

/** Measures one player, or makes a league of several. */
export async function measurePlayers(contest: Contest, options: PlayersOptions): Promise<void> {
  const games = Math.min(options.games ?? contest.games, contest.mostGames ?? Infinity);
  const draw = { games, seed: options.seed ?? secretSeed() };
  const isAlone = options.player.length === 1 && !isCollection(options.player[0]);
  const competition = new Competition(contest, options, draw, isAlone);
  const own = { output: competition.folder, with: options.with };
  const { submissions, given } = await readClass(options.player, own, { defines: ['move'] });
  const folders = fileNames(submissions.map(({ sentName }) => sentName));
  const absent: { name: string; reason: string }[] = [];
  const entries = await withSandbox(async (sandbox) => {
    const entered = await runBatch<Submission, Entry[]>(submissions, {
      verb: 'Playing',
      atOnce: sandbox.size,
      work: async (submission, at) => [
        await competition.enter(sandbox, submission, await programOf(submission, given), isAlone ? '' : folders[at]),
      ],
      failed({ sentName, main }, error) {
        if (isAlone) throw error;
        if (typeof main === 'string') warn(error.problems[0]);
        else reportFailure(error.inFile(main.file));
        absent.push({ name: sentName, reason: error.problems[0].message });
        return [];
      },
    });
    return competition.rank(entered.flat(), sandbox.size);
  });
  if (entries.length === 0)
    throw new InputError('there is no player here. Give a .py file that has "def move(view):".');
  for (const entry of entries) tellFaults(entry, isAlone);
  if (isAlone && !entries[0].canPlay) return void (process.exitCode = 2);

  const { report: ours } = await runTrial(contest, draw, () => contest.ours());
  const { report: random } = await runTrial(contest, draw, () => contest.atRandom());
  const merits = entries.map((entry) => meritOf(contest, entry));
  const rankOf = (at: number): number => merits.indexOf(merits[at]) + 1;
  if (options.json) {
    const players = entries.map(({ name, file, trial, saves, league }, at) => {
      const faults = { forfeits: trial.forfeits, unplayed: trial.unplayed, faults: faultsJson(trial) };
      return { name, file, rank: rankOf(at), ...trial.report, ...faults, saves, league };
    });
    return printJson({ ...(isAlone ? players[0] : { players, absent }), seed: draw.seed, ours, random });
  }
  const rows = entries.map(({ name, trial: { report, forfeits, unplayed }, league }, at) => {
    const note = unplayed > 0 ? ` (only ${countOf(report.games, 'game')})` : '';
    return { rank: isAlone ? undefined : rankOf(at), name: name + note, report, forfeits, league };
  });
  print(`${contest.description}\n${countOf(games, 'game')} each, on the same deals (--seed ${draw.seed}).\n`);
  const beside = [
    { name: 'Our player', report: ours },
    { name: 'Random play', report: random },
  ];
  print(tableOf(contest, [...rows, ...beside]).join('\n'));
  print('\n± is one standard error, and a bar is two each way.');
  const [worst] = entries.flatMap(({ saves }) => saves);
  if (worst) print(`The worst games are in ${competition.folder}. Try: tortile replay "${worst}" -o worst.png`);
}
