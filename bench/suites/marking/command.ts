import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { readTable } from '@tortile/read';
import { cli } from '../../measure.ts';
import type { Row } from '../../suite.ts';

/** What marking a class took, and gave. */
export interface Marked {
  readonly ms: number;
  readonly megabytes: number;
  readonly totals: readonly number[];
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
export async function markWithCommand(assignment: string, folder: string): Promise<Marked> {
  const start = performance.now();
  const child = spawn(process.execPath, [cli, 'mark', assignment, folder, '-o', `${folder}-marks`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let megabytes = 0;
  const sampling = setInterval(() => (megabytes = Math.max(megabytes, megabytesUnder(String(child.pid)))), 100);
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  const ms = performance.now() - start;
  if (code !== 0) throw new Error(`${folder} could not be marked.`);
  const [header, ...rows] = readTable(readFileSync(`${folder}-marks/marks.csv`));
  const column = header.findIndex(({ text }) => text === 'total');
  return { ms, megabytes, totals: rows.map((row) => Number(row[column].text)) };
}

export function memoryRow(work: string, { megabytes }: Marked): Row {
  return { work, ours: `${Math.round(megabytes)} MB`, goal: 'under 1 GB', met: megabytes < 1000 };
}
