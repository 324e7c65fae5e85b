import { InputError } from '@tortile/core';
import { type Arena, type ArenaReport, type ContestOptions, countOf, runArena, withCommas } from '@tortile/engine';
import type { Command } from 'commander';
import { loadGame } from '../arena/games.ts';
import type { PlayersOptions } from '../arena/players.ts';
import { percent } from '../arena/table.ts';
import { arenas } from '../catalogue.ts';
import { positiveNumber, wholeNumber, withExamples } from '../options.ts';
import { print, printJson, showProgress } from '../terminal.ts';

interface Options extends ContestOptions, Partial<PlayersOptions> {
  readonly starter?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      'Measures a computer player by real play through the rules. It sees only what a person would. ' +
        'With --player it runs Python, in a sandbox.',
    )
    .argument('<game>', `one of ${arenas.join(', ')}`)
    .option('--games <count>', 'how many games to play', wholeNumber(1, 10_000_000))
    .option('--seed <text>', 'the same seed gives the same games (default: 1, or with --player a new secret one)')
    .option('--rows <count>', 'rows of the board, for tetris and dots-and-boxes', wholeNumber(1))
    .option('--cols <count>', 'columns of the board, for tetris and dots-and-boxes', wholeNumber(1))
    .option('--json', 'print the figures as JSON')
    .option('--starter', 'print a player in Python to start from')
    .option('--player <files...>', 'a .py file with "def move(view):"; several, a folder or a zip make a league')
    .option('--level <name>', "a player's opponent, such as easy, or its Minesweeper board")
    .option('--pair-games <count>', 'how many games each pair of a league plays (default: 10)', wholeNumber(1, 10_000))
    .option('--time-limit <seconds>', 'a move that takes longer loses its game (default: 5)', positiveNumber)
    .option('--with <files...>', 'let every player see these files too')
    .option('-o, --output <folder>', "where each player's three worst games are saved (default: worst-games)");
  withExamples(command, [
    'arena mastermind',
    'arena battleship --games 1000 --seed 7 --json',
    'arena tetris --rows 10 --cols 10 --games 20',
    'arena tic-tac-toe --starter > player.py',
    'arena tic-tac-toe --player player.py --level easy',
    'arena dots-and-boxes --player submissions.zip',
  ]);
  command.action(async (name: string, options: Options) => {
    const game = await loadGame(name);
    const { player, rows, cols } = options;
    if (options.starter) return print(game.contest(options).starter.trimEnd());
    if (player) {
      const contest = game.contest(options);
      return (await import('../arena/players.ts')).measurePlayers(contest, { ...options, player });
    }
    if (options.level ?? options.pairGames ?? options.timeLimit ?? options.with ?? options.output)
      throw new InputError('--level, --pair-games, --time-limit, --with and -o are for your own player. Add --player.');
    if (typeof game.arena !== 'function' && (rows ?? cols))
      throw new InputError(`${name.toLowerCase()} has one board. Leave out --rows and --cols.`);
    const arena = typeof game.arena === 'function' ? game.arena({ rows, cols }) : game.arena;
    const games = Math.min(options.games ?? arena.games, arena.mostGames ?? Infinity);
    const report = runArena(arena, games, options.seed ?? '1', (played) => showProgress('Playing', played, games));
    if (options.json) printJson(report);
    else print(describe(arena, report));
  });
}

function describe({ description, measure }: Arena, report: ArenaReport): string {
  const { games, mean, total = 0, worst = 0, standardError, winRate, lossRate = 0 } = report;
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
