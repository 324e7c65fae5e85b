import { describeProblem, InputError, type Problem } from '@tortile/core';
import { terminalLine, terminalText } from '@tortile/read/escape';

let progressShownAt = 0;

const describe = (problem: Problem): string =>
  describeProblem({ ...problem, file: problem.file && terminalLine(problem.file) });

/** Prints lines of the result on stdout. Pass a name that someone else chose through `terminalLine` first. */
export function print(line: string = ''): void {
  clearProgress();
  process.stdout.write(`${terminalText(line)}\n`);
}

/** Prints the one value of a `--json` run. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Prints a line on stderr. */
export function tell(line: string): void {
  clearProgress();
  process.stderr.write(`${terminalText(line)}\n`);
}

/** Prints a warning on stderr, with its place if it has one. */
export function warn(warning: string | Problem): void {
  const problem = typeof warning === 'string' ? { message: warning } : warning;
  tell(describe({ ...problem, message: `warning: ${terminalLine(problem.message)}` }));
}

/** Shows how far a long job has got, on a terminal only. It is cheap enough to call in a loop. */
export function showProgress(what: string, done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  if (done >= total) return clearProgress();
  if (Date.now() - progressShownAt < 100) return;
  progressShownAt = Date.now();
  process.stderr.write(`\r\x1b[K${what}: ${Math.floor((100 * done) / total)}%`);
}

function clearProgress(): void {
  if (progressShownAt) process.stderr.write('\r\x1b[K');
  progressShownAt = 0;
}

/** Says what went wrong, with no stack trace, and sets the exit code: 2 for bad input, 1 for the rest. A batch can go on after it. */
export function reportFailure(error: unknown): void {
  const isPlaced =
    error instanceof InputError && error.problems.every(({ file, line, column }) => file ?? line ?? column);
  const message = error instanceof Error ? error.message : String(error);
  tell(
    `${isPlaced ? '' : 'error: '}${error instanceof InputError ? error.problems.map(describe).join('\n') : message}`,
  );
  process.exitCode = error instanceof InputError && process.exitCode !== 1 ? 2 : 1;
}
