import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { classOf, openRecord } from '@tortile/marking';
import { similarOf } from '@tortile/marking/similar';
import { cli, duration, runNode, scratchFolder } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';
import { writeClass } from './marking/class.ts';

/** `STUDENTS=12` tries the suite quickly. */
const size = Number(process.env.STUDENTS ?? 300);

export const suite: Suite = {
  title: 'A class that grows',
  method:
    'The class takes the six programs of `examples/class` in turn. `tortile mark jigsaw` marks it, and then one more ' +
    'student into the same folder; each time is the whole command’s, with its report. Similar pairs are found from the ' +
    'stored class, once and with nothing cached. A sixth of the class shares each program, so there are many.',
  run() {
    const scratch = scratchFolder();
    const folder = writeClass(scratch, size + 1);
    const [late, marks] = [`student${size}_${100 + size}_1_jigsaw.py`, join(scratch, 'marks')];
    renameSync(join(folder, late), join(scratch, late));
    const first = runNode([cli, 'mark', 'jigsaw', folder, '-o', marks]).ms;
    const joining = runNode([cli, 'mark', 'jigsaw', join(scratch, late), '-o', marks]).ms;

    const state = classOf(openRecord(JSON.parse(readFileSync(join(marks, 'class.tortile.json'), 'utf8'))));
    if (state.students.filter(({ isRun }) => isRun).length !== readdirSync(folder).length + 1)
      throw new Error('The late student did not join the class.');
    const start = performance.now();
    const pairs = similarOf(state);
    const comparing = performance.now() - start;
    if (size >= 6 && pairs.length === 0) throw new Error('The copies were not found.');

    const row = (work: string, ms: number, percent: number): Row => {
      const share = (100 * ms) / first;
      const beside = { peer: `The first run: ${duration(first)}`, ratio: `${Number(share.toPrecision(2))}% of it` };
      return { work, ours: duration(ms), ...beside, goal: `under ${percent}%`, met: share < percent };
    };
    return Promise.resolve([
      row(`One late student joins ${size}`, joining, 3),
      row(`Similar pairs among ${size}`, comparing, 10),
    ]);
  },
};
