import type { LiveProgram } from './live-program.svelte.ts';

/** What a running program is waiting for, if anything. */
export function awaiting({ question, listening, recording, shown }: LiveProgram): string | undefined {
  void shown;
  if (question) return 'The program is waiting for your answer.';
  if (listening.hint) return `Running, but ${listening.hint}`;
  if (recording.desktop.windows.some(({ widgets }) => widgets?.some(({ control }) => control)))
    return 'Running, and listening for clicks and keys.';
  if (listening.keys.length > 0) return 'Running, and listening for keys.';
  return listening.pointer ? 'Running, and listening for clicks.' : undefined;
}
