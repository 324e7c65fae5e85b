import { InputError } from '@tortile/core';
import { type Arena, type ArenaReport, countOf, listOf, runArena, withCommas } from '@tortile/engine';
import { didYouMean, quote } from '@tortile/read';
import type { Command } from 'commander';
import { arenas } from '../catalogue.ts';
import { wholeNumber, withExamples } from '../options.ts';
import { print, printJson, showProgress } from '../terminal.ts';

/** The board's size, where the flags give one. */
export interface BoardOptions {
  readonly rows?: number;
  readonly cols?: number;
}

/** What each file in arenas/ exports: one arena, or a function that makes one for a board's size. */
interface ArenaModule {
  readonly arena: Arena | ((board: BoardOptions) => Arena);
}

interface Options extends BoardOptions {
  readonly games?: number;
  readonly seed: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('Measures a computer player by real play through the rules. It sees only what a person would.')
    .argument('<game>', `one of ${arenas.join(', ')}`)
    .option('--games <count>', 'how many games to play', wholeNumber(1, 10_000_000))
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--rows <count>', 'rows of the board, for tetris and dots-and-boxes', wholeNumber(1))
    .option('--cols <count>', 'columns of the board, for tetris and dots-and-boxes', wholeNumber(1))
    .option('--json', 'print the figures as JSON');
  withExamples(command, [
    'arena mastermind',
    'arena battleship --games 1000 --seed 7 --json',
    'arena tetris --rows 10 --cols 10 --games 20',
  ]);
  command.action(async (name: string, options: Options) => {
    const arena = await loadArena(name, options);
    const games = Math.min(options.games ?? arena.games, arena.mostGames ?? Infinity);
    const report = runArena(arena, games, options.seed, (played) => showProgress('Playing', played, games));
    if (options.json) printJson(report);
    else print(describe(arena, report));
  });
}

async function loadArena(name: string, { rows, cols }: BoardOptions): Promise<Arena> {
  const game = name.toLowerCase();
  if (!arenas.includes(game))
    throw new InputError(
      `unknown game ${quote(name)}.${didYouMean(game, arenas) || ` Choose ${listOf(arenas, 'or')}.`}`,
    );
  const { arena } = (await import(`../arenas/${game}.ts`)) as ArenaModule;
  if (typeof arena === 'function') return arena({ rows, cols });
  if (rows ?? cols) throw new InputError(`${game} has one board. Leave out --rows and --cols.`);
  return arena;
}

function describe({ description, measure }: Arena, report: ArenaReport): string {
  const { games, mean, total = 0, worst = 0, standardError, winRate, lossRate = 0 } = report;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const lines = [description, `${countOf(games, 'game')} played.`];
  if (mean !== undefined) {
    lines.push(
      `Mean ${measure?.unit}: ${mean.toFixed(3)} (standard error ${standardError.toFixed(3)}); ${withCommas(total)} in all; worst ${withCommas(worst)}.`,
    );
  }
  if (winRate !== undefined) {
    lines.push(
      `Won ${percent(winRate)}${mean === undefined ? ` (standard error ${percent(standardError)})` : ''}, lost ${percent(lossRate)}.`,
    );
  }
  return lines.join('\n');
}
