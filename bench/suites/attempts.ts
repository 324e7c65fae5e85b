import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { courseAttempts } from '@tortile/jigsaw';
import { cli, duration, median, runNode, scratchFolder, times } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const rounds = 3;

/** A JSON file of the course's sets, each under as many names as there are copies. */
function writeSets(folder: string, copies: number): string {
  const sets = Array.from({ length: copies }, (_, copy) =>
    courseAttempts.map(({ name, placements }) => [`${name}_${copy}`, placements]),
  );
  const file = join(folder, `sets-${copies}.json`);
  writeFileSync(file, JSON.stringify(Object.fromEntries(sets.flat())));
  return file;
}

function drawAll(file: string, count: number, format: string): { folder: string; ms: number; megabytes: number } {
  const folder = `${file}-${format}`;
  const { ms, megabytes } = runNode([cli, 'jigsaw', 'render', file, '--all', '-o', folder, '--format', format]);
  if (readdirSync(folder).length !== count) throw new Error(`${folder} does not hold ${count} pictures.`);
  return { folder, ms, megabytes };
}

/** The milliseconds that `rsvg-convert` takes over a folder, with some of its processes running at once. */
async function convertAll(svgFolder: string, scratch: string, atOnce: number): Promise<number> {
  const names = readdirSync(svgFolder);
  const start = performance.now();
  await Promise.all(
    Array.from({ length: atOnce }, async (_, worker) => {
      for (let name; (name = names.pop());) {
        await promisify(execFile)('rsvg-convert', [join(svgFolder, name), '-o', join(scratch, `peer-${worker}.png`)]);
      }
    }),
  );
  return performance.now() - start;
}

export const suite: Suite = {
  title: 'Jigsaw attempts',
  method:
    "One run of `tortile jigsaw render FILE --all` draws the course's 34 sets as 1400×800 PNGs, start-up included. " +
    '`rsvg-convert` draws the same pictures from their SVGs, with one process for each: on every core at once, ' +
    'and one after another. Tortile paints each piece once and reuses its bitmap, and compresses on the thread pool. ' +
    `Medians of ${rounds} alternating runs; memory is the peak resident size.`,
  async run() {
    const scratch = scratchFolder();
    const [few, many] = [writeSets(scratch, 1), writeSets(scratch, 10)];
    const svgs = drawAll(few, 34, 'svg').folder;
    const round = async () => ({
      few: drawAll(few, 34, 'png'),
      peer: await convertAll(svgs, scratch, 1),
      peerOnEveryCore: await convertAll(svgs, scratch, availableParallelism()),
      many: drawAll(many, 340, 'png'),
    });
    const runs: Awaited<ReturnType<typeof round>>[] = [];
    while (runs.length < rounds) runs.push(await round());
    const middle = (pick: (one: (typeof runs)[number]) => number): number => median(runs.map(pick));
    const [fewMs, manyMs, peerMs] = [
      middle((one) => one.few.ms),
      middle((one) => one.many.ms),
      middle((one) => one.peer),
    ];
    const [fewMb, manyMb] = [middle((one) => one.few.megabytes), middle((one) => one.many.megabytes)];
    const most = drawAll(writeSets(scratch, 30), 1020, 'png');
    const size = (megabytes: number): string => `${Math.round(megabytes)} MB`;
    const speedRow = (work: string, peer: string, ms: number): Row => ({
      work,
      ours: duration(fewMs),
      peer: `${peer}: ${duration(ms)}`,
      ratio: `${times(ms / fewMs)} as fast`,
      goal: 'at least 5×',
      met: ms / fewMs >= 5,
    });
    const memoryRow = (work: string, megabytes: number): Row => ({
      work,
      ours: size(megabytes),
      peer: `34 sets: ${size(fewMb)}`,
      ratio: times(megabytes / fewMb),
      goal: 'the same, within 10%',
      met: megabytes <= 1.1 * fewMb,
    });
    return [
      speedRow(
        '34 sets',
        'rsvg-convert on every core',
        middle((one) => one.peerOnEveryCore),
      ),
      speedRow('The same', 'rsvg-convert on one core', peerMs),
      { work: '34 sets, memory', ours: size(fewMb), goal: 'under 250 MB', met: fewMb < 250 },
      {
        work: '340 sets',
        ours: duration(manyMs),
        peer: `34 sets: ${duration(fewMs)}`,
        ratio: `${times(manyMs / fewMs)} as long`,
        goal: 'at most 10×',
        met: manyMs <= 10 * fewMs,
      },
      memoryRow('340 sets, memory', manyMb),
      memoryRow('1,020 sets, memory', most.megabytes),
    ];
  },
};
