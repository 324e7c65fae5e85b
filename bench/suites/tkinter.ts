import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeSandbox } from '@tortile/python/node';
import { cli, median, race, run, scratchFolder, speedRow } from '../measure.ts';
import type { Suite } from '../suite.ts';
import { withDisplay } from './python.display.ts';
import { fillsOf, playInTk, tetrisFile } from './tkinter.play.ts';

const rounds = 5;
const seed = 7;
/** Thirty games of 50 frames. */
const steps = Array.from({ length: 30 }, () => ['key r', ...Array<string>(49).fill('tick')]).flat();
const script = steps.join('; ');

export const suite: Suite = {
  title: 'Tkinter',
  method:
    '`examples/tkinter/tetris.py` redraws 157 items in each of 1,500 frames. The peer is CPython and Tk on a clock that ' +
    'never waits, with its X server up already, and must end with the same board. The first two rows leave out the start ' +
    "of Python: a script gives the last frame, and the driver hands each one to the caller. The last is `tortile run` to a PNG, beside the peer and ImageMagick's `import`. " +
    `Medians of ${rounds} runs.`,
  run: () =>
    withDisplay(async (env) => {
      const scratch = scratchFolder();
      const sandbox = nodeSandbox({ size: 1 });
      const program = { main: 'tetris.py', files: { 'tetris.py': readFileSync(tetrisFile) } };
      const rows = await sandbox.session(program, async (session) => {
        const scripted = () => session.run({ python: 3, seed, script });
        const play = { file: tetrisFile, seed, script, fills: fillsOf((await scripted()).drawing) };
        const ofSteps: number[] = [];
        const words = [cli, 'run', tetrisFile, '--seed', String(seed), '--do', script, '-o', join(scratch, 'ours.png')];
        const ms = await race(
          {
            scripted,
            driven: () =>
              session.drive({ python: 3, seed }, async (driver) => {
                for (const step of steps) await driver.do(step);
              }),
            command: () => run(process.execPath, words),
            theirs: async () => ofSteps.push(await playInTk(play, env, join(scratch, 'theirs.png'))),
          },
          rounds,
        );
        return [
          speedRow('1,500 frames, from a script', ms.scripted, 'CPython and Tk', median(ofSteps), 3),
          speedRow('1,500 frames, each through the driver', ms.driven, 'CPython and Tk', median(ofSteps)),
          speedRow('The whole command', ms.command, 'CPython and Tk', ms.theirs, 2),
        ];
      });
      sandbox.close();
      return rows;
    }),
};
