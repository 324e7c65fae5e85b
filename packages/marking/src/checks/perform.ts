// Does to a program what a check's `call`, `do`, `input` and `seed` say.
import type { Dialog, Drawing, FilmFrame, Moment, PythonError, PythonValue } from '@tortile/python';
import { describeFault, LeftOpen, type Subject } from '../check.ts';

/** What a check does. With neither a call nor a script, it runs the file. */
export interface Steps {
  readonly call?: string;
  readonly do?: string;
  readonly input?: readonly string[];
  readonly seed?: number;
}

/** What came of it. */
export interface Performance {
  readonly returned?: PythonValue;
  readonly output: string;
  readonly drawing: Drawing;
  /** The background was set by what is measured, and not by the rest of the file. */
  readonly setsBackground: boolean;
  readonly dialogs: readonly Dialog[];
  readonly error?: PythonError;
  readonly isOvertime: boolean;
  /** The prompt of an `input` that it was left waiting at. */
  readonly asking?: string;
  readonly film: readonly FilmFrame[];
}

/** A call gets the same random numbers, however many the rest of the file took. It stays on its own lines. */
export function seeded(code: string, seed: number = 0): string {
  return `__import__('random').seed(${seed})\n${code}`;
}

export function onlyOfCall(drawing: Drawing): Drawing {
  return { ...drawing, items: drawing.items.filter(({ inCall }) => inCall) };
}

/** Nothing can be judged of a file that Python cannot read, and one slip of syntax should not cost every mark. */
export async function leaveOpenIfUnread(subject: Subject): Promise<void> {
  const { started, error, isLost } = await subject.first();
  if (!started && error && !isLost)
    throw new LeftOpen('program', `Python cannot read the file. ${describeFault(error, subject.program.main)}`);
}

async function runFile(subject: Subject, { do: script, input: answers, seed }: Steps): Promise<Performance> {
  const isAsSent = script === undefined && answers === undefined && seed === undefined;
  const result = await (isAsSent
    ? subject.whole()
    : subject.run({ script, answers, seed, film: script !== undefined }));
  const { output, drawing, dialogs, error, overtime, film } = result;
  const setsBackground = drawing.background !== '#ffffff' && !drawing.widgets;
  return {
    output,
    drawing,
    dialogs,
    film,
    setsBackground,
    error: error ?? undefined,
    isOvertime: overtime !== undefined,
  };
}

async function makeCall(subject: Subject, call: string, steps: Steps): Promise<Performance> {
  const { do: script, input: answers = [], seed } = steps;
  const { started } = await subject.first();
  if (!started) return runFile(subject, {});
  return subject.drive({ start: 'definitions', answers, seed, film: script !== undefined }, async (driver) => {
    const loaded = driver.moment;
    const moments: Moment[] = [loaded.state === 'stopped' ? loaded : await driver.call(seeded(call, seed))];
    if (script !== undefined && moments[0].errors.length === 0) moments.push(await driver.do(script));
    const last = moments[moments.length - 1];
    const { film, overtime } = await driver.end();
    return {
      returned: moments.findLast((moment) => moment.returned !== undefined)?.returned,
      output: moments.map(({ output }) => output).join(''),
      drawing: script === undefined ? onlyOfCall(last.drawing) : last.drawing,
      setsBackground: last.drawing.background !== loaded.drawing.background && !last.drawing.widgets,
      dialogs: moments.flatMap(({ dialogs }) => dialogs),
      error: moments.flatMap(({ errors }) => errors).at(0),
      isOvertime: overtime !== undefined,
      asking: last.question?.prompt,
      film,
    };
  });
}

export function perform(subject: Subject, steps: Steps): Promise<Performance> {
  return steps.call === undefined ? runFile(subject, steps) : makeCall(subject, steps.call, steps);
}

/** The steps, as evidence. */
export function describeSteps({ call, do: script, input, seed }: Steps): string {
  const lines = [
    call?.trim() ?? (script === undefined ? 'Run the file' : undefined),
    script?.trim(),
    input?.length ? `Answers: ${input.join(', ')}` : undefined,
    seed === undefined ? undefined : `Seed: ${seed}`,
  ];
  return lines.filter((line) => line !== undefined).join('\n');
}
