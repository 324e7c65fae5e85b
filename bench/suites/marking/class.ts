import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, root } from '../../measure.ts';

const examples = join(root, 'examples/class');

/** The six programs of the example class. */
export const programs: readonly string[] = readdirSync(examples)
  .filter((name) => name.endsWith('.py'))
  .map((name) => join(examples, name));

/** A folder of students who take the example programs in turn, each with a number of their own. */
export function writeClass(scratch: string, count: number): string {
  const folder = join(scratch, `class-${count}`);
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    const source = readFileSync(programs[index % programs.length], 'utf8');
    writeFileSync(
      join(folder, `student${index}_${100 + index}_1_jigsaw.py`),
      source.replace(/n0{6}\d/, `n${1000 + index}`).replace(/Student \d/, `Student ${index}`),
    );
  }
  return folder;
}

/** The resident megabytes of a process and all under it. Shared pages count in each. */
function megabytesUnder(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1.024e-3;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + megabytesUnder(child), own);
  } catch {
    // It ended while it was being read.
    return 0;
  }
}

/** Marks a class with the whole command. Memory is sampled from /proc, so it needs Linux. */
export async function markWithCommand(folder: string): Promise<{ ms: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, [cli, 'jigsaw', 'mark', folder, '-o', `${folder}-marks`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let megabytes = 0;
  const sampling = setInterval(() => (megabytes = Math.max(megabytes, megabytesUnder(String(child.pid)))), 100);
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  const ms = performance.now() - start;
  const full = readFileSync(`${folder}-marks/marks.csv`, 'utf8').match(/,4,,5,2,,8,19,/g)?.length ?? 0;
  if (code !== 0 || full !== Math.round(readdirSync(folder).length / 3))
    throw new Error(`${folder} was marked wrongly.`);
  return { ms, megabytes };
}
