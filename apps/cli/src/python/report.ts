// What the person is told of a run.
import { describeError, type RunResult, type Stopped } from '@tortile/python';
import { terminalLine } from '@tortile/read/escape';
import { tell, warn } from '../terminal.ts';

const limitFlags: Readonly<Record<Stopped, string>> = {
  time: '--time-limit',
  memory: '--memory-limit',
  points: '--point-limit',
  output: '--output-limit',
};

/** Tells a run's warnings and its error on stderr. An error makes the exit code 2. `nameOf` names the program's files. */
export function reportRun({ error, stopped, warnings }: RunResult, nameOf: (path: string) => string): void {
  for (const { file = '', line, message } of warnings) {
    warn({
      file: nameOf(file),
      line,
      message: message + (message.includes('no answer') ? ' Give one with --input.' : ''),
    });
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
  return {
    python,
    width: drawing.width,
    height: drawing.height,
    items: drawing.items.length,
    output,
    stopped,
    error: error && { type: error.type, message: error.message, line: error.line, file: error.file },
    warnings,
  };
}
