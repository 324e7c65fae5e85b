// A check of one function against a reference: a course's own cases, then seeded ones. Each failure is made small.
import { createRandom, type Random } from '@tortile/engine';
import type { Driver, PythonError, PythonValue } from '@tortile/python';
import { type BuiltInCheck, describeFault, leftOpen, lineOfFault, ofCases, type Subject } from '../check.ts';
import { definitionLine } from '../download/index.ts';
import type { Case } from '../marks/results.ts';
import { areEqual, reprOf } from './values.ts';

/** A function that students write, and the reference that it is held to. */
export interface FunctionTask<Input> {
  readonly name: string;
  readonly title: string;
  readonly examples: readonly Input[];
  generate(random: Random): Input;
  /** Inputs that are a little smaller. */
  smaller(input: Input): Input[];
  argumentsOf(input: Input): PythonValue[];
  /** What it returns; or if it `changesArgument`, what its first argument becomes. */
  expected(input: Input): PythonValue;
  /** It works in place and returns None. Otherwise it must leave its arguments as they were. */
  readonly changesArgument?: boolean;
}

/** One call. */
interface Trial {
  readonly call: string;
  readonly given: PythonValue[];
  readonly expected: PythonValue;
  readonly came?: PythonValue;
  readonly returned?: PythonValue;
  readonly left?: readonly PythonValue[];
  readonly error?: PythonError;
  readonly isStopped: boolean;
}

const seededCases = 8;
const mostShrinkingCalls = 150;
const mostOvertimes = 2;

/** A whole number, a string, or a list of such, as Python has it. */
export function pythonValueOf(value: number | string | readonly (number | string)[]): PythonValue {
  return typeof value === 'number'
    ? { int: String(value) }
    : typeof value === 'string'
      ? value
      : { list: value.map(pythonValueOf) };
}

/** Each list that lacks one of a list's items. */
export function withOneLess<Value>(list: readonly Value[]): Value[][] {
  return list.map((_, at) => list.toSpliced(at, 1));
}

const isRight = ({ came, expected }: Trial): boolean => came !== undefined && areEqual(expected, came);

async function tryInput<Input>(driver: Driver, task: FunctionTask<Input>, input: Input): Promise<Trial> {
  const given = task.argumentsOf(input);
  const listed = given.map(reprOf).join(', ');
  let moment = await driver.call(`(lambda given: [${task.name}(*given), given])([${listed}])`);
  if (moment.state === 'asking') moment = await driver.answer(null);
  const { returned: both, errors, state } = moment;
  const partsOf = (value?: PythonValue): readonly PythonValue[] =>
    value && typeof value === 'object' && 'list' in value ? value.list : [];
  const [returned, after] = partsOf(both);
  const left = after === undefined ? undefined : partsOf(after);
  const came = task.changesArgument ? left?.[0] : returned;
  const call = `${task.name}(${listed})`;
  return {
    call,
    given,
    expected: task.expected(input),
    came,
    returned,
    left,
    error: errors[0],
    isStopped: state === 'stopped',
  };
}

/** The smallest input near a failing one that fails in the same way. */
async function shrink<Input>(driver: Driver, task: FunctionTask<Input>, input: Input, failure: Trial): Promise<Trial> {
  let candidates = task.smaller(input);
  for (let calls = 0; calls < mostShrinkingCalls && candidates.length > 0; calls++) {
    const candidate = candidates.shift() as Input;
    const trial = await tryInput(driver, task, candidate);
    if (trial.isStopped) break;
    if (isRight(trial) || trial.error?.type !== failure.error?.type) continue;
    failure = trial;
    candidates = task.smaller(candidate);
  }
  return failure;
}

function caseOf(
  subject: Subject,
  task: Pick<FunctionTask<unknown>, 'name' | 'changesArgument'>,
  trial: Trial,
): Case<never> {
  const { call, came, error } = trial;
  const { main } = subject.program;
  const expected = reprOf(trial.expected);
  const [does, should] = task.changesArgument ? ['leaves the list as', 'leave'] : ['returns', 'return'];
  const named = call.length <= 70 ? call : task.name;
  if (isRight(trial))
    return { passed: true, detail: `${named} ${does} ${expected}.`, did: call, expected, came: expected };
  const line = (error && lineOfFault(error, main)) ?? definitionLine(subject.source, task.name);
  const failure = { passed: false, did: call, expected, line };
  if (came === undefined)
    return { ...failure, detail: `${named} fails. ${error ? describeFault(error, main) : 'It does not return.'}` };
  const shown = reprOf(came);
  const untyped = (text: string): string => text.replace(/[([]/g, '[').replace(/,?[)\]]/g, ']');
  const isMistyped = untyped(shown) === untyped(expected);
  const hint = isMistyped ? ' A list is not a tuple.' : '';
  const detail = `${named} ${does} ${shown.slice(0, 120)}, and should ${should} ${expected}.${hint}`;
  return { ...failure, detail, came: shown, share: isMistyped ? 0.5 : 0 };
}

/** What the function does beside its result is one case, however many calls show it. */
function sideEffectCase(
  subject: Subject,
  task: Pick<FunctionTask<unknown>, 'name' | 'changesArgument'>,
  trials: readonly Trial[],
): Case<never> {
  const isClean = ({ returned = null, given, left = given }: Trial): boolean =>
    task.changesArgument ? returned === null : areEqual({ list: given }, { list: left });
  const [rule, fault] = task.changesArgument
    ? ['It returns None.', 'returns something. It should only change its list.']
    : ['It leaves its arguments as they were.', 'changes what it is given.'];
  const [worst] = trials.filter((trial) => !isClean(trial)).sort((a, b) => a.call.length - b.call.length);
  const line = definitionLine(subject.source, task.name);
  if (!worst)
    return {
      passed: trials.some(isRight),
      detail: trials.some(isRight) ? rule : 'No call gives the right result.',
      weight: 3,
    };
  const came = reprOf(task.changesArgument ? (worst.returned ?? null) : (worst.left?.[0] ?? null));
  return { passed: false, detail: `${task.name} ${fault}`, did: worst.call, came, line, weight: 3 };
}

/** Makes the check of a function. */
export function functionCheck<Input>(task: FunctionTask<Input>): BuiltInCheck {
  const random = createRandom(task.name);
  const inputs = [...task.examples, ...Array.from({ length: seededCases }, () => task.generate(random))];

  /** Tries inputs in one run, until one of them ends it. */
  async function tryFrom(driver: Driver, first: number): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const input of inputs.slice(first)) {
      trials.push(await tryInput(driver, task, input));
      if (trials[trials.length - 1].isStopped) return trials;
    }
    return trials;
  }

  return {
    title: task.title,
    async run(subject) {
      const { started, error } = await subject.first();
      const { main } = subject.program;
      if (!started && error)
        return { passed: false, detail: describeFault(error, main), line: lineOfFault(error, main) };
      const trials: Trial[] = [];
      for (let stops = 0; trials.length < inputs.length && stops < mostOvertimes; stops++)
        trials.push(...(await subject.drive({ start: 'definitions' }, (driver) => tryFrom(driver, trials.length))));
      const shown = [...trials];
      const failed = [...trials.keys()].filter((at) => !isRight(trials[at]) && !trials[at].isStopped);
      if (failed.length > 0 && !trials.some(({ isStopped }) => isStopped))
        await subject.drive({ start: 'definitions' }, async (driver) => {
          for (const at of failed) shown[at] = await shrink(driver, task, inputs[at], trials[at]);
        });
      const untried = inputs
        .slice(trials.length)
        .map(() => leftOpen('slow', 'It was not tried, since two other cases had run out of time.'));
      const cases = [...shown.map((trial) => caseOf(subject, task, trial)), ...untried];
      return ofCases([...cases, sideEffectCase(subject, task, trials)]);
    },
  };
}
