import { writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { renderPng } from '@tortile/render-png';
import { drawRun, runProgram } from '@tortile/tortoise';
import { cli, duration, median, race, root, run, runNode, scratchFolder, times } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const rounds = 5;

/** A walk that curls round and round inside the picture, so that no segment can be skipped as off screen. */
const walk = (segments: number): string => `repeat ${segments} as i\n  move 3\n  left i * i % 1009 * 0.7\nend\n`;

function faster(work: string, ours: number, peer: number): Row {
  const ratio = peer / ours;
  return {
    work,
    ours: duration(ours),
    peer: `CPython ${duration(peer)}`,
    ratio: times(ratio),
    goal: '10× as fast',
    met: ratio >= 10,
  };
}

/** Times an endless program until it is stopped. */
function endless(work: string, program: string, folder: string): Row {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', join(root, 'bench/peak-memory.cjs'), cli, 'tortoise', '-', '-o', 'endless.png'],
    { cwd: folder, input: program, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] },
  );
  const [ms, megabytes] = [performance.now() - start, (Number(output[3]) * 1024) / 1e6];
  if (status !== 2 || !`${output[2]}`.includes('stopped at the limit')) throw new Error(`${work}: ${output[2]}`);
  return {
    work,
    ours: `${duration(ms)}, ${Math.round(megabytes)} MB`,
    goal: '5 s and 1 GB',
    met: ms <= 5000 && megabytes <= 1000,
  };
}

export const suite: Suite = {
  title: 'Tortoise',
  method:
    'A curling walk of 3-px segments with a 4-px pen, all inside a 500×500 PNG. CPython draws the same walk with ' +
    '`tracer(0)`, and Ghostscript turns its PostScript into an anti-aliased PNG; the X server is up already, and both ' +
    'must end at the same point. The first row leaves out starting Node, Python and Tk, and the second counts them; ' +
    'there, starting Node, loading node-canvas and warming up the compiler are most of the time. ' +
    `Medians of ${rounds} runs.`,
  async run() {
    const folder = scratchFolder();
    const command = (segments: number): ReturnType<typeof runNode> => {
      writeFileSync(join(folder, 'walk.tortoise'), walk(segments));
      return runNode([cli, 'tortoise', 'walk.tortoise', '-o', 'walk.png', '--json'], folder);
    };
    const python = ['-a', 'python3', join(root, 'bench/suites/tortoise.peer.py'), '100000'];
    const runs = Array.from({ length: rounds }, () => ({
      least: command(4),
      small: command(100_000),
      large: command(1_000_000),
      peer: JSON.parse(run('xvfb-run', python, { cwd: folder })) as Record<'x' | 'y' | 'whole' | 'drawing', number>,
    }));
    const end = JSON.parse(runs[0].small.stdout) as { x: number; y: number };
    if (!(Math.hypot(end.x - runs[0].peer.x, end.y - runs[0].peer.y) < 1e-3)) throw new Error('The two walks differ.');

    const { warm } = await race({ warm: () => renderPng(drawRun(runProgram(walk(100_000)))) }, rounds);
    const small = median(runs.map(({ small }) => small.ms));
    const large = median(runs.map(({ large }) => large.ms));
    const megabytes = Math.max(...runs.map(({ large }) => large.megabytes));
    return [
      faster('100,000 segments, from program to PNG', warm, median(runs.map(({ peer }) => peer.drawing))),
      faster('The same, as a whole command', small, median(runs.map(({ peer }) => peer.whole))),
      { work: 'Four segments, as a whole command', ours: duration(median(runs.map(({ least }) => least.ms))) },
      {
        work: 'A million segments, as a whole command',
        ours: duration(large),
        peer: `100,000 in ${duration(small)}`,
        ratio: times(large / small),
        goal: 'at most 12× as long',
        met: large <= 12 * small,
      },
      { work: 'Its peak memory', ours: `${Math.round(megabytes)} MB`, goal: 'under 500 MB', met: megabytes < 500 },
      endless(
        'Stopping an endless loop that draws',
        'while 1\ncolor hsl xcor 80 50\nmove 3\nleft random 360\nend',
        folder,
      ),
      endless('Stopping an endless recursion', 'to again\nmove 1\nagain\nend\nagain', folder),
    ];
  },
};
