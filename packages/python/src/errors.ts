import type { Limits, Overtime, PythonError, Stopped } from './run.ts';

const count = (amount: number): string => amount.toLocaleString('en', { maximumFractionDigits: 2 });

/** What the error of a time limit says. */
export function overtimeMessage({ limit, seconds, isSlow }: Overtime): string {
  const advice = isSlow ? 'It is slow, and may finish with more time.' : 'Look for a loop that never ends.';
  return `stopped at the time limit of ${count(seconds)} s${limit === 'session' ? ' for all its runs' : ''}. ${advice}`;
}

/** What the error of any other limit says. */
export function limitMessage(stopped: Exclude<Stopped, 'time'>, limits: Limits): string {
  return {
    memory: `stopped at the memory limit of ${count(limits.megabytes)} MB. Look for something that keeps growing.`,
    points: `stopped at the limit of ${count(limits.points)} points drawn. Look for a loop that never ends.`,
    output: `stopped at the limit of ${count(limits.output)} characters printed. Look for a loop that never ends.`,
  }[stopped];
}

/** An error for `WorkerListener.failed`, whose name says what the program may have done. */
export function workerError(name: 'CrashError' | 'TimeoutError', message: string): Error {
  return Object.assign(new Error(message), { name });
}

/** An error without its place: `NameError: name 'foward' is not defined. Did you mean 'forward'?` */
export function errorText({ type, message }: Pick<PythonError, 'type' | 'message'>): string {
  return ['LimitError', 'InputError', 'MachineError'].includes(type) ? message : message ? `${type}: ${message}` : type;
}

/**
 * An error as `file:line: Type: message`, then a line for each call that led to it. `nameOf` turns the path of one of
 * the program's files into the name to show.
 */
export function describeError(error: PythonError, nameOf: (file: string) => string = (file) => file): string {
  const place = ({ file, line, cell }: Pick<PythonError, 'file' | 'line' | 'cell'>): string =>
    nameOf(file) + (cell ? `, cell ${cell.number}, line ${cell.line}` : line === null ? '' : `:${line}`);
  const calls: { text: string; times: number }[] = [];
  // An error in a helper's syntax lies one level below the last call.
  const last = error.stack.at(-1);
  if (last && (last.file !== error.file || last.line !== error.line)) {
    calls.push({ text: `from ${place(last)}`, times: 1 });
  }
  for (let depth = error.stack.length - 1; depth > 0; depth--) {
    const [caller, { file, name }] = [error.stack[depth - 1], error.stack[depth]];
    const what = name === '<module>' ? `${nameOf(file)}, imported at` : `${name}, called from`;
    const text = `in ${what} ${place(caller)}`;
    const previous = calls.at(-1);
    if (previous?.text === text) previous.times++;
    else calls.push({ text, times: 1 });
  }
  const chain = calls.map(({ text, times }) => `  ${text}${times > 1 ? ', again and again' : ''}`);
  return [`${place(error)}: ${errorText(error)}`, ...chain].join('\n');
}
