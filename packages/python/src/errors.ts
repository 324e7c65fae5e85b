import type { Limits, PythonError, Stopped } from './run.ts';

/** What a limit's error says. */
export function limitMessage(stopped: Stopped, limits: Limits): string {
  const count = (amount: number): string => amount.toLocaleString('en', { maximumFractionDigits: 2 });
  return {
    time: `stopped at the time limit of ${count(limits.seconds)} s. Look for a loop that never ends.`,
    memory: `stopped at the memory limit of ${count(limits.megabytes)} MB. Look for something that keeps growing.`,
    points: `stopped at the limit of ${count(limits.points)} points drawn. Look for a loop that never ends.`,
    output: `stopped at the limit of ${count(limits.output)} characters printed. Look for a loop that never ends.`,
  }[stopped];
}

/** An error without its place: `NameError: name 'foward' is not defined. Did you mean 'forward'?` */
export function errorText({ type, message }: Pick<PythonError, 'type' | 'message'>): string {
  return type === 'LimitError' || type === 'InputError' ? message : message ? `${type}: ${message}` : type;
}

/**
 * An error as `file:line: Type: message`, then a line for each call that led to it. `nameOf` turns the path of one of
 * the program's files into the name to show.
 */
export function describeError(error: PythonError, nameOf: (file: string) => string = (file) => file): string {
  const place = (file: string, line: number | null): string =>
    line === null ? nameOf(file) : `${nameOf(file)}:${line}`;
  const calls: { text: string; times: number }[] = [];
  // An error in a helper's syntax lies one level below the last call.
  const last = error.stack.at(-1);
  if (last && (last.file !== error.file || last.line !== error.line)) {
    calls.push({ text: `from ${place(last.file, last.line)}`, times: 1 });
  }
  for (let depth = error.stack.length - 1; depth > 0; depth--) {
    const [caller, { file, name }] = [error.stack[depth - 1], error.stack[depth]];
    const what = name === '<module>' ? `${nameOf(file)}, imported at` : `${name}, called from`;
    const text = `in ${what} ${place(caller.file, caller.line)}`;
    const previous = calls.at(-1);
    if (previous?.text === text) previous.times++;
    else calls.push({ text, times: 1 });
  }
  const chain = calls.map(({ text, times }) => `  ${text}${times > 1 ? ', again and again' : ''}`);
  return [`${place(error.file, error.line)}: ${errorText(error)}`, ...chain].join('\n');
}
