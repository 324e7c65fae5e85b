import { countOf, withCommas } from '@tortile/engine';
import { awaiting } from '../../parts/python/status.ts';
import type { Runner } from './runner.svelte.ts';

function doing(runner: Runner): string {
  const { program, trace } = runner;
  if (!program) return 'Press Run to start the program.';
  const { phase, result } = program;
  if (phase === 'starting') return 'Starting Python…';
  const running = (runner.isFollowing && awaiting(program)) || runner.status;
  if (running) return running;
  if (phase === 'alive') return 'Paused.';
  if (result?.error && program.hasFailed) {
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
export function statusOf(runner: Runner, usesRandom: boolean): string {
  const { fault, result, hasFailed } = runner.program ?? {};
  const notes = [
    doing(runner),
    fault && !hasFailed && `A handler failed${fault.error.line ? ` on line ${fault.error.line}` : ''}.`,
    runner.recording.isFull && `Only the first ${withCommas(runner.trace.steps)} steps are recorded.`,
    result?.python === 2 && 'It ran as Python 2.',
    usesRandom && result?.started && `Its seed was ${runner.seed}.`,
  ];
  return notes.filter(Boolean).join(' ');
}
