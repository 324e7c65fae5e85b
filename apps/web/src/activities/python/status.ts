import { countOf, withCommas } from '@tortile/engine';
import type { Runner } from './runner.svelte.ts';

function doing(runner: Runner): string {
  const { phase, result, question, listening, trace } = runner;
  if (phase === 'idle') return 'Press Run to start the program.';
  if (phase === 'starting') return 'Starting Python…';
  if (runner.isFollowing && question) return 'The program is waiting for your answer.';
  if (runner.isFollowing && listening.keys.length > 0) return 'Running, and listening for keys.';
  if (runner.isFollowing && listening.pointer) return 'Running, and listening for clicks.';
  if (runner.status) return runner.status;
  if (phase === 'alive') return 'Paused.';
  if (result?.error) {
    const place = result.error.line ? ` on line ${result.error.line}` : '';
    if (!result.started) return `There is a mistake${place}, so nothing has run.`;
    return `Stopped by ${result.stopped ? 'a limit' : 'an error'}${place}. The drawing so far is kept.`;
  }
  const steps = runner.recording.isFull
    ? ''
    : ` ${phase === 'stopped' ? 'after' : 'in'} ${countOf(trace.steps, 'step')}`;
  return `${phase === 'stopped' ? 'Stopped' : 'Finished'}${steps}.`;
}

/** The line under the picture. */
export function statusOf(runner: Runner): string {
  const notes = [
    doing(runner),
    runner.recording.isFull && `Only the first ${withCommas(runner.trace.steps)} steps are recorded.`,
    runner.result?.python === 2 && 'It ran as Python 2.',
  ];
  return notes.filter(Boolean).join(' ');
}
