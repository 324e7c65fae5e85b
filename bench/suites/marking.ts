import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { courseAttempts } from '@tortile/jigsaw';
import { argumentOf, courseTemplate, listsToMark } from '@tortile/jigsaw/marking';
import { cli, race, root, run, scratchFolder, speedRow } from '../measure.ts';
import type { Suite } from '../suite.ts';
import { markJigsaws, programs, writeClass } from './marking/class.ts';
import { memoryRow } from './marking/command.ts';
import { onEveryCore, systemPython } from './python.display.ts';

/** A run of the peer: a program, and the lists that it draws. */
type Job = readonly [program: string, lists: readonly string[]];

const cores = availableParallelism();
const sampleEvery = 5;

function peerTime(jobs: readonly Job[], scratch: string): Promise<number> {
  const peer = join(root, 'bench/suites/marking/peer.py');
  return onEveryCore(jobs, ([program, lists], env, core) =>
    promisify(execFile)(systemPython(), [peer, program, join(scratch, `${core}.png`), ...lists], { env }),
  );
}

export const suite: Suite = {
  title: 'Marking',
  method:
    'Whole commands, beside CPython and Tk with `tracer(0)` on every core, whose window ImageMagick saves. The goals are ' +
    'against one command for each picture, as a marker runs the file. The other rows keep one Tk window open for all of a ' +
    "student's pictures. The class is the six programs of `examples/class`, five times over. `jigsaw mark` draws every " +
    `list that its checks need, measures them, and writes the report. For the class, the peer draws every ${sampleEvery}th of ` +
    'those lists for the five Python 3 programs, and its time is scaled up. Memory is the peak of all processes together. ' +
    "Most of the time in Python is the student's own code, which is slower in WebAssembly: in a profile of the first " +
    'program, its own functions took three quarters, and `turtle` a fifth.',
  async run() {
    const scratch = scratchFolder();
    const [balloons] = programs;
    const render = (): string =>
      run(process.execPath, [cli, 'jigsaw', 'render', balloons, '--run', '--all', '-o', join(scratch, 'own')]);
    const { own } = await race({ own: render }, 3);
    if (readdirSync(join(scratch, 'own')).length < 34) throw new Error('Not every set was drawn.');
    const names = courseAttempts.map(({ name }) => name);
    const eachAlone = await peerTime(
      names.map((name) => [balloons, [name]]),
      scratch,
    );
    const shares = Array.from({ length: cores }, (_, core): Job => [
      balloons,
      names.filter((_, index) => index % cores === core),
    ]);
    const inOneWindow = await peerTime(shares, scratch);

    const marked = await markJigsaws(writeClass(scratch, 30));
    const lists = [...new Set(listsToMark(courseTemplate).map(argumentOf))];
    const sample = lists.filter((_, index) => index % sampleEvery === 2);
    const inPython3 = programs.filter((program) => !program.includes('city'));
    const scale = (30 * lists.length) / (inPython3.length * sample.length);
    const classAlone =
      scale *
      (await peerTime(
        inPython3.flatMap((program) => sample.map((list): Job => [program, [list]])),
        scratch,
      ));
    const classInOneWindow =
      scale *
      (await peerTime(
        inPython3.map((program) => [program, sample]),
        scratch,
      ));
    return [
      speedRow("One student's 34 sets", own, 'A command for each', eachAlone, 5),
      speedRow("One student's 34 sets", own, 'One window', inOneWindow),
      speedRow(`A class of 30, ${lists.length} lists each`, marked.ms, 'A command for each', classAlone, 10),
      speedRow(`A class of 30, ${lists.length} lists each`, marked.ms, 'One window', classInOneWindow),
      memoryRow('A class of 30, memory', marked),
    ];
  },
};
