import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { bundle, type folderWith } from './run.ts';

/** The id and the parent's id of each process that is alive. */
function processes() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => state && !state.startsWith('Z'));
}

/** Gives Ctrl-C to a command that runs Python for ever, once it has written a file. It must leave no process. */
export async function interruptAfter(file: string, folder: ReturnType<typeof folderWith>, words: string[]) {
  const command = spawn(process.execPath, [bundle, ...words], { cwd: folder.path, stdio: 'ignore' });
  const ended = once(command, 'exit');
  onTestFinished(() => void command.kill());
  await expect.poll(() => folder.has(file) || command.exitCode !== null, { timeout: 100_000 }).toBe(true);
  const children = processes().flatMap(([pid, parent]) => (Number(parent) === command.pid ? pid : []));
  expect(children.length).toBeGreaterThan(0);
  command.kill('SIGINT');
  expect((await ended)[0]).toBe(130);
  await expect.poll(() => processes().filter(([pid]) => children.includes(pid)), { timeout: 20_000 }).toEqual([]);
}
