import type { PythonError, RunResult } from '../run.ts';

const python2Names = /^name '(?:xrange|raw_input|unicode|unichr|basestring|long|reduce|cmp|execfile)' is not defined/;
const python2Messages = /^Missing parentheses in call to|That is its name in Python 2/;

/** Whether an error under Python 3 is the mark of Python 2, and no fault of the program's. */
function marksPython2({ type, message }: PythonError): boolean {
  return (type === 'NameError' && python2Names.test(message)) || python2Messages.test(message);
}

/** Runs a program as Python 3, and as Python 2 if that does better. */
export async function inBestVersion(run: (python: 2 | 3) => Promise<RunResult>): Promise<RunResult> {
  const three = await run(3);
  if (!three.error || three.stopped || ['EOFError', 'InputError'].includes(three.error.type)) return three;
  const two = await run(2);
  if (!two.error) return two;
  if (two.started) return !three.started || marksPython2(three.error) ? two : three;
  // It parses as neither. The one that read further has found the real fault.
  return !three.started && marksPython2(three.error) && (two.error.line ?? 0) > (three.error.line ?? 0) ? two : three;
}
