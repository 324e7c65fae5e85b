import { spawn } from 'node:child_process';
import { once } from 'node:events';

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
