import { type Achievement, clockText, countOf, type Status, withCommas } from '@tortile/engine';
import { hasLevels, levelOf, lineGoals, modeNames, type TetrisSeen } from './state.ts';
import { classicPieces } from './pieces.ts';
import type { TetrisOptions } from './setup.ts';

/** A race's time, to the hundredth: "1:07.25". */
export function raceTime(milliseconds: number): string {
  return `${clockText(milliseconds)}.${`${Math.floor(milliseconds / 10) % 100}`.padStart(2, '0')}`;
}

export function goalOf({ mode }: TetrisOptions): string {
  return {
    marathon: 'Clear 150 lines as the pieces speed up.',
    sprint: 'Clear 40 lines as fast as you can.',
    ultra: 'Score all you can in two minutes.',
    classic: 'Fill rows, and more at once for more points.',
  }[mode];
}

/** Classic scores are compared only with those of the same board, pieces and speed. */
function kindOf({ mode, rows, cols, pieces, levels }: TetrisOptions): string | undefined {
  if (mode !== 'classic') return modeNames[mode];
  if (pieces.join() !== classicPieces.join()) return undefined;
  return `Classic${rows === 15 && cols === 10 ? '' : ` ${rows}×${cols}`}${levels ? ' with levels' : ''}`;
}

function achievementOf({ options, stage, score, time }: TetrisSeen): Achievement | undefined {
  const kind = kindOf(options);
  if (!kind || options.watch) return undefined;
  if (options.mode === 'sprint')
    return stage === 'complete' ? { kind, value: time, better: 'lower', text: raceTime(time) } : undefined;
  return score > 0 ? { kind, value: score, better: 'higher', text: countOf(score, 'point') } : undefined;
}

export function endingTitle({ stage, options }: TetrisSeen): string {
  if (stage === 'toppedOut') return 'Game over';
  return options.mode === 'ultra' ? 'Time is up' : `${modeNames[options.mode]} complete`;
}

/** It changes only when lines clear, so that a screen reader is not flooded. */
function progressOf(seen: TetrisSeen): string {
  const { options, lines, feat } = seen;
  const goal = lineGoals[options.mode];
  const count = goal ? `${withCommas(lines)} of ${goal} lines` : countOf(lines, 'line');
  if (!feat) return options.watch ? 'The computer is playing.' : goalOf(options);
  return `${feat.names.join(', ')}. ${count}${hasLevels(options) ? `, level ${levelOf(seen)}` : ''}.`;
}

export function status(seen: TetrisSeen): Status {
  const { stage, options, score, lines, time } = seen;
  if (stage === 'ready')
    return { turn: 0, score, message: `${modeNames[options.mode]}. Choose Start when you are ready.` };
  if (stage === 'playing') return { turn: 0, score, time, computerToMove: options.watch, message: progressOf(seen) };
  const isWon = stage === 'complete' && options.mode !== 'ultra' && !options.watch;
  return {
    turn: 0,
    score,
    time,
    ending: isWon ? 'won' : 'finished',
    message: `${endingTitle(seen)}: ${countOf(score, 'point')} and ${countOf(lines, 'line')} in ${raceTime(time)}.`,
    achievement: achievementOf(seen),
  };
}
