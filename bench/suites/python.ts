import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, duration, race, root, run, scratchFolder, times } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';
import { systemPython, withDisplay } from './python.display.ts';

const rounds = 7;

/** A walk that curls round and round inside the window, so that no segment can be skipped as off screen. */
const walk = `from turtle import *
for i in range(1, 100_001):
    forward(3)
    left(i * i % 1009 * 0.7)
print(pos())
`;

export const suite: Suite = {
  title: 'Python',
  method:
    'Whole commands, from a Python file to a PNG of its window: `tortile turtle`, beside CPython and Tk with ' +
    "`tracer(0)`, whose window ImageMagick's `import` saves. Their X server is up already, and both must print the " +
    'same. The small program is `examples/turtle/house.py`; the long one is a curling walk of 3-px segments. ' +
    `Medians of ${rounds} runs. The first run on a machine also makes the snapshot of Python's memory.`,
  run: () =>
    withDisplay(async (env) => {
      const cwd = scratchFolder();
      copyFileSync(join(root, 'examples/turtle/house.py'), join(cwd, 'house.py'));
      writeFileSync(join(cwd, 'walk.py'), walk);
      const ours = (file: string, cache: string = join(cwd, 'cache')): string =>
        run(process.execPath, [cli, 'turtle', file, '-o', 'ours.png'], { cwd, env: { ...env, TORTILE_CACHE: cache } });
      const python = systemPython();
      const theirs = (file: string): string =>
        run(python, [join(root, 'bench/suites/python.peer.py'), file, 'theirs.png'], { cwd, env });

      async function row(work: string, file: string, most: number): Promise<Row> {
        if (ours(file) !== theirs(file)) throw new Error(`${file} prints differently.`);
        const ms = await race({ ours: () => ours(file), theirs: () => theirs(file) }, rounds, 0);
        return {
          work,
          ours: duration(ms.ours),
          peer: `CPython and Tk ${duration(ms.theirs)}`,
          ratio: `${times(ms.ours / ms.theirs)} their time`,
          goal: most === 1 ? 'at most their time' : `at most ${most}×`,
          met: ms.ours <= most * ms.theirs,
        };
      }

      const { first } = await race({ first: () => ours('house.py', scratchFolder()) }, 1, 0);
      return [
        await row('A small program', 'house.py', 2),
        await row('100,000 segments', 'walk.py', 1),
        { work: 'The small program, the first time on a machine', ours: duration(first) },
      ];
    }),
};
