// A sandbox with no Python in it, for testing checks on drawings that a test constructs.
import {
  defaultWindow,
  type Item,
  type Program,
  type RunOptions,
  type RunResult,
  type Sandbox,
} from '../packages/python/src/index.ts';

/** What a run gives. All that is left out is as for an empty file. */
export type FakeResult = Partial<RunResult> & { items?: readonly Item[]; background?: string };

export function resultOf({ items = [], background = '#ffffff', ...rest }: FakeResult): RunResult {
  const drawing = { ...defaultWindow, background, items };
  const quiet = { output: '', stopped: null, error: null, warnings: [], imports: [], call: null, values: {} };
  const played = {
    windows: [drawing],
    isEndless: false,
    snaps: [],
    film: [],
    dialogs: [],
    errors: rest.error ? [rest.error] : [],
  };
  return { python: 3, started: true, drawing, ...quiet, ...played, ...rest } as RunResult;
}

/** `runs` lists the main file of every run so far, and `sessions` that of every session. */
export function fakeSandbox(
  run: (program: Program, options: RunOptions) => FakeResult | Promise<FakeResult>,
  size = 1,
) {
  const runs: string[] = [];
  const sessions: string[] = [];
  const runOf = async (program: Program, options: RunOptions = {}) => {
    runs.push(program.main);
    return resultOf({ python: options.python ?? 3, ...(await run(program, options)) });
  };
  const session: Sandbox['session'] = (program, work) => {
    sessions.push(program.main);
    return work({ run: (options) => runOf(program, options) } as Parameters<typeof work>[0]);
  };
  return { size, run: runOf, session, runs, sessions } as unknown as Sandbox & { runs: string[]; sessions: string[] };
}
