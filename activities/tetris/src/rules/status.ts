import { type Achievement, clockText, countOf, type Measure, type Status, withCommas } from '@tortile/engine/rules';
import { type Game, hasLevels, isEndless, levelOf, lineGoal, gameName, type TetrisSeen } from './state.ts';
import { classicPieces } from './pieces.ts';
import type { TetrisOptions } from './setup.ts';

/** A race's time, to the hundredth: "1:07.25". */
export function raceTime(milliseconds: number): string {
  return `${clockText(milliseconds)}.${`${Math.floor(milliseconds / 10) % 100}`.padStart(2, '0')}`;
}

export function goalOf(options: TetrisOptions): string {
  if (isEndless(options)) return 'Last as long as you can as the pieces speed up.';
  return {
    marathon: 'Clear 150 lines as the pieces speed up.',
    sprint: 'Clear 40 lines as fast as you can.',
    ultra: 'Score all you can in two minutes.',
    classic: 'Fill rows, and more at once for more points.',
  }[options.mode];
}

const hasOwnPieces = ({ mode, pieces }: TetrisOptions): boolean =>
  mode === 'classic' && pieces.join() !== classicPieces.join();

/** Scores are compared only with those of the same board, pieces and speed. */
function levelName(options: TetrisOptions): string {
  const { mode, rows, cols, levels, startLevel = 1 } = options;
  const start = hasLevels(options) && startLevel > 1 ? ` from level ${startLevel}` : '';
  if (mode !== 'classic') return gameName(options) + start;
  if (hasOwnPieces(options)) return 'Classic with your own pieces';
  return `Classic${rows === 15 && cols === 10 ? '' : ` ${rows}×${cols}`}${start || (levels ? ' with levels' : '')}`;
}

function achievementOf({ options, stage, score, time }: TetrisSeen): Achievement | undefined {
  if (hasOwnPieces(options) || options.watch) return undefined;
  if (options.mode === 'sprint')
    return stage === 'complete' ? { value: time, better: 'lower', text: raceTime(time) } : undefined;
  return { value: score, better: 'higher', text: countOf(score, 'point') };
}

function measuresOf({ options, placed, presses, time }: Game): Measure[] | undefined {
  if (options.watch || placed === 0 || time === 0) return undefined;
  const speed = (1000 * placed) / time;
  const keys = presses / placed;
  return [
    { name: 'Pieces a second', value: speed, text: speed.toFixed(2), better: 'higher' },
    { name: 'Keys a piece', value: keys, text: keys.toFixed(2), better: 'lower' },
  ];
}

export function endingTitle({ stage, options }: TetrisSeen): string {
  if (stage === 'toppedOut') return 'Game over';
  return options.mode === 'ultra' ? 'Time is up' : `${gameName(options)} complete`;
}

/** It changes only when lines clear, so that a screen reader is not flooded. */
function progressOf(seen: TetrisSeen): string {
  const { options, lines, feat } = seen;
  const goal = lineGoal(options);
  const count = goal ? `${withCommas(lines)} of ${goal} lines` : countOf(lines, 'line');
  if (!feat) return options.watch ? 'The computer is playing.' : goalOf(options);
  return `${feat.names.join(', ')}. ${count}${hasLevels(options) ? `, level ${levelOf(seen)}` : ''}.`;
}

function stageStatus(seen: Game): Status {
  const { stage, options, score, lines, time } = seen;
  if (stage === 'ready') return { turn: 0, score, message: `${gameName(options)}. Choose Start when you are ready.` };
  if (stage === 'playing') return { turn: 0, score, time, computerToMove: options.watch, message: progressOf(seen) };
  const isWon = stage === 'complete' && options.mode !== 'ultra' && !options.watch;
  return {
    turn: 0,
    score,
    time,
    ending: isWon ? 'won' : 'finished',
    message: `${endingTitle(seen)}: ${countOf(score, 'point')} and ${countOf(lines, 'line')} in ${raceTime(time)}.`,
    achievement: achievementOf(seen),
    measures: measuresOf(seen),
  };
}

export function status(seen: Game): Status {
  return { ...stageStatus(seen), level: seen.options.watch ? 'The computer plays' : levelName(seen.options) };
}
