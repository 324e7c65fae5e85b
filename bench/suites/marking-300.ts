import { duration, scratchFolder } from '../measure.ts';
import type { Suite } from '../suite.ts';
import { markJigsaws, writeClass } from './marking/class.ts';

export const suite: Suite = {
  title: 'Marking 300 students',
  method:
    'One run of `tortile jigsaw mark` on the six programs of `examples/class`, fifty times over. Memory is the peak ' +
    'resident size of all its processes together, sampled ten times a second.',
  async run() {
    const { ms, megabytes } = await markJigsaws(writeClass(scratchFolder(), 300));
    return [
      { work: 'Time', ours: duration(ms) },
      { work: 'Memory', ours: `${Math.round(megabytes)} MB`, goal: 'under 1 GB', met: megabytes < 1000 },
    ];
  },
};
