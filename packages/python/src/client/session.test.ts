// Sessions over workers that do as each test says, and hold no Python.
import { afterEach, expect, test, vi } from 'vitest';
import { workerError } from '../errors.ts';
import { createSandbox } from './pool.ts';

afterEach(() => vi.useRealTimers());

const program = { main: 'a.py', files: { 'a.py': 'pass' } };
const report = {
  started: true,
  output: 'ran',
  stopped: null,
  error: null,
  errors: [],
  dialogs: [],
  isEndless: false,
  ms: 0,
  warnings: [],
  imports: [],
  call: null,
  values: {},
};
const errorAt = (type, ...lines) => {
  const stack = lines.map((line) => ({ file: 'a.py', line, name: 'f' }));
  return { type, message: '', file: 'a.py', line: lines.at(-1), stack };
};

const finish =
  (changes = {}, seconds = 0) =>
  (listener) => {
    listener.spent(seconds);
    listener.message(JSON.stringify({ type: 'result', ...report, ...changes }));
  };
const fail =
  (error = new Error('its process ended')) =>
  (listener) =>
    listener.failed(error);
const hang = () => undefined;

/** Each run takes the next of `runs`, and the last repeats. `starts` says which workers start, counting from 1. */
function sandboxOf(runs, starts = (_worker) => true) {
  const seen = { runs: 0, workers: 0 };
  const sandbox = createSandbox((listener) => {
    const start = starts(++seen.workers) ? () => listener.message('{"type":"ready"}') : fail();
    queueMicrotask(() => start(listener));
    return {
      send(text) {
        if (JSON.parse(text).type === 'run') queueMicrotask(() => (runs[seen.runs++] ?? runs.at(-1))(listener));
      },
      terminate() {},
    };
  }, 1);
  return { sandbox, seen };
}

test('a run that is lost twice, after two workers that did not start, has its own result', async () => {
  const result = await sandboxOf([fail(), fail(new RangeError()), finish()], (worker) => worker > 2).sandbox.run(
    program,
  );
  expect(result).toMatchObject({ output: 'ran', error: null, stopped: null });
  expect(result.isLost).toBeUndefined();
});

test('a run that is always lost is the machine’s trouble, and so is the rest of its session', async () => {
  const { sandbox, seen } = sandboxOf([fail()]);
  const results = await sandbox.session(program, (session) => Promise.all([session.run(), session.run()]));
  for (const result of results) {
    expect(result).toMatchObject({ isLost: true, stopped: null, error: { type: 'MachineError' } });
  }
  expect(seen.runs).toBe(3);
});

test('Python that never starts is an error, and Python that stops starting loses the run', async () => {
  await expect(sandboxOf([finish()], () => false).sandbox.run(program)).rejects.toThrow('Python could not start');
  const { sandbox } = sandboxOf([finish()], (worker) => worker === 1);
  expect((await sandbox.run(program)).output).toBe('ran');
  expect((await sandbox.run(program)).isLost).toBe(true);
});

test('an error under Python 3 is not the result, if the run under 2 was lost', async () => {
  const { sandbox } = sandboxOf([finish({ error: errorAt('TypeError', 1) }), fail()]);
  expect((await sandbox.run(program)).isLost).toBe(true);
});

test.each([
  [new RangeError(), { stopped: 'memory' }],
  [workerError('CrashError', ''), { error: { type: 'SystemError' } }],
  [workerError('TimeoutError', ''), { stopped: 'time', overtime: { isSlow: false } }],
])('a worker that always ends with a %s is the program’s doing', async (error, expected) => {
  const result = await sandboxOf([fail(error)]).sandbox.run(program, { python: 3 });
  expect(result).toMatchObject(expected);
  expect(result.isLost).toBeUndefined();
});

test('a run that stalls is tried again, and is never stopped by the clock', async () => {
  vi.useFakeTimers();
  const result = sandboxOf([hang, finish()]).sandbox.run(program);
  await vi.runAllTimersAsync();
  expect(await result).toMatchObject({ output: 'ran', stopped: null });
});

test('a session that spends its time on runs that finish is slow', async () => {
  const { sandbox } = sandboxOf([finish({}, 5)]);
  const results = await sandbox.session(program, (session) => Promise.all([1, 2, 3].map(() => session.run())), {
    seconds: 10,
  });
  expect(results.map(({ overtime }) => overtime)).toEqual([
    undefined,
    undefined,
    { limit: 'session', seconds: 10, isSlow: true },
  ]);
  expect(results[2].error.message).toBe(
    'stopped at the time limit of 10 s for all its runs. It is slow, and may finish with more time.',
  );
});

const loops = `def dots():
    while ready(): wait()
    for x in range(10**6):
# while testing
        dot()
while True:
    if x:

        dots()
dots()
for n in itertools.count(): dots()`;

test.each([
  [[10, 5], true],
  [[10, 2], false],
  [[9, 5], false],
  [[11, 5], false],
])('a run that is stopped in the calls at lines %j is slow: %s', async (lines, isSlow) => {
  const { sandbox } = sandboxOf([finish({ stopped: 'time', error: errorAt('LimitError', ...lines) })]);
  const { overtime } = await sandbox.run({ main: 'a.py', files: { 'a.py': loops } });
  expect(overtime).toEqual({ limit: 'run', seconds: 10, isSlow });
});

test('a drive holds no place, so it can wait for a session', async () => {
  const sandbox = createSandbox((listener) => {
    queueMicrotask(() => listener.message('{"type":"ready"}'));
    const send = (text) => /^{"type":"(?:run|live)"/.test(text) && queueMicrotask(() => finish()(listener));
    return { send, terminate() {} };
  }, 1);
  expect((await sandbox.drive(program, { python: 3 }, () => sandbox.run(program))).output).toBe('ran');
});
