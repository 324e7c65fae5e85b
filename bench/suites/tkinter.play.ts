// What the suites that play Tetris under CPython and Tk share.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Drawing } from '@tortile/python';
import { root } from '../measure.ts';
import { systemPython } from './python.display.ts';

export const tetrisFile: string = join(root, 'examples/tkinter/tetris.py');

/** One run of a program. */
export interface Play {
  readonly file: string;
  readonly seed: number;
  readonly script: string;
  /** The fills of the rectangles that Tortile ended with. */
  readonly fills: readonly (string | undefined)[];
}

export function fillsOf({ items }: Drawing): (string | undefined)[] {
  return items.flatMap((item) => (item.type === 'rectangle' ? [item.fill] : []));
}

/** Plays with the peer, which must end with the same board. Gives the milliseconds of the steps alone. */
export async function playInTk(play: Play, env: NodeJS.ProcessEnv, ...picture: string[]): Promise<number> {
  const words = [join(root, 'bench/suites/tkinter.peer.py'), play.file, String(play.seed), play.script, ...picture];
  const { stdout } = await promisify(execFile)(systemPython(), words, { env });
  const { ms, fills } = JSON.parse(stdout) as { ms: number; fills: string[] };
  if (fills.join() !== play.fills.join()) throw new Error(`${play.file} ends differently in Tk after: ${play.script}`);
  return ms;
}
