// What the person is told of a run.
import { missingCharacters } from '@tortile/core';
import { describeError, drawingScene, type RunResult, type Stopped } from '@tortile/python';
import { terminalLine } from '@tortile/read/escape';
import { missingGlyphsWarning } from '../picture.ts';
import { tell, warn } from '../terminal.ts';

const limitFlags: Readonly<Record<Stopped, string>> = {
  time: '--time-limit',
  memory: '--memory-limit',
  points: '--point-limit',
  output: '--output-limit',
};

/** The flag that answers a warning, by some of the warning's words. */
const hints = [
  ['no answer', ' Give one with --input.'],
  ['not Unicode', ' --encoding chooses another.'],
];

/** Tells a run's warnings and its error on stderr. An error makes the exit code 2. `nameOf` names the program's files. */
export function reportRun({ error, stopped, warnings }: RunResult, nameOf: (path: string) => string): void {
  for (const { file = '', line, message } of warnings) {
    const hint = hints.find(([words]) => message.includes(words))?.[1] ?? '';
    warn({ file: nameOf(file), line, message: message + hint });
  }
  if (!error) return;
  const advice = stopped
    ? ` ${limitFlags[stopped]} raises the limit.`
    : error.type === 'EOFError'
      ? '. Give one with --input.'
      : '';
  // The program chose these words, so none of them may start a line of its own.
  const stack = error.stack.map((frame) => ({ ...frame, name: terminalLine(frame.name) }));
  const shown = { ...error, type: terminalLine(error.type), message: terminalLine(error.message) + advice, stack };
  tell(describeError(shown, (path) => terminalLine(nameOf(path))));
  process.exitCode ||= 2;
}

/** A run as `--json` gives it. */
export function runJson({ python, drawing, output, stopped, error, warnings }: RunResult): object {
  const texts = drawing.items.filter(({ type }) => type === 'text');
  const missing = missingCharacters(drawingScene({ ...drawing, items: texts }));
  return {
    python,
    width: drawing.width,
    height: drawing.height,
    items: drawing.items.length,
    output,
    stopped,
    error: error && { type: error.type, message: error.message, line: error.line, file: error.file, cell: error.cell },
    warnings: missing.length > 0 ? [...warnings, { message: missingGlyphsWarning(missing) }] : warnings,
  };
}
