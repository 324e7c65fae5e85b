import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { run } from '../measure.ts';

let python: string | undefined;

/** CPython itself. A version manager's shim would add its own start to each run. */
export function systemPython(): string {
  return (python ??= run('python3', ['-c', 'import sys; print(sys.executable)']).trim());
}

/** Starts an X server for Tk, and gives `work` the environment that leads to it. */
export async function withDisplay<Value>(work: (env: NodeJS.ProcessEnv) => Promise<Value>): Promise<Value> {
  const words = '-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset'.split(' ');
  const server = spawn('Xvfb', words, { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const [number] = await once(server.stdout, 'data');
    return await work({ ...process.env, DISPLAY: `:${String(number).trim()}` });
  } finally {
    server.kill();
  }
}

/** The milliseconds that some jobs take on every core. Each core has a display, so no window covers another. */
export async function onEveryCore<Job>(
  jobs: readonly Job[],
  work: (job: Job, env: NodeJS.ProcessEnv, core: number) => Promise<unknown>,
): Promise<number> {
  systemPython();
  const waiting = jobs.values();
  const spans = await Promise.all(
    Array.from({ length: availableParallelism() }, (_, core) =>
      withDisplay(async (env) => {
        const start = performance.now();
        for (const job of waiting) await work(job, env, core);
        return performance.now() - start;
      }),
    ),
  );
  return spans.reduce((sum, span) => sum + span) / spans.length;
}
