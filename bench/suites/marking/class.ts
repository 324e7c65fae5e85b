import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../measure.ts';
import { type Marked, markWithCommand } from './command.ts';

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

/** Marks such a class with the whole command. Two of the six programs have no fault. */
export async function markJigsaws(folder: string): Promise<Marked> {
  const marked = await markWithCommand('jigsaw', folder);
  if (marked.totals.filter((total) => total === 19).length !== Math.round(readdirSync(folder).length / 3))
    throw new Error(`${folder} was marked wrongly.`);
  return marked;
}
