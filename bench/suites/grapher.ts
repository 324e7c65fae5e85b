import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Experiment, integrate, type Method, type Progress } from '@tortile/grapher';
import { buildSync } from 'esbuild';
import { bundling } from '../bundling.mjs';
import { cli, duration, median, run, runNode, times } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const circle = { expression: 'math.sqrt(4-x**2)', x: [0, 2], y: [0, 2] } as const;

/** Prints the milliseconds of its third run, once NumPy is loaded and has its memory. */
const numpyScript = `
import time, numpy as np
for seed in range(3):
    start = time.perf_counter()
    random = np.random.default_rng(seed)
    x = random.uniform(0, 2, 10**7)
    y = random.uniform(0, 2, 10**7)
    below = np.count_nonzero(y < np.sqrt(4 - x**2))
    taken = time.perf_counter() - start
    del x, y
assert abs(4 * below / 10**7 - np.pi) < 0.01
print(1000 * taken)`;

function timeOurs(method: Method, seed: string): number {
  const start = performance.now();
  integrate({ ...circle, points: 1e7, method, seed });
  return performance.now() - start;
}

async function timeShared(workers: readonly Worker[], seed: string): Promise<number> {
  const start = performance.now();
  const experiment = new Experiment({ ...circle, points: 1e7, method: 'random', seed });
  const answers = experiment.share(workers.length).map(async (share, index) => {
    workers[index].postMessage(share);
    return (await once(workers[index], 'message'))[0] as Progress[];
  });
  experiment.complete();
  experiment.complete(await Promise.all(answers));
  return performance.now() - start;
}

function startWorkers(): Worker[] {
  const contents = `import { parentPort } from 'node:worker_threads';
    import { throwShare } from '@tortile/grapher';
    parentPort.on('message', (share) => parentPort.postMessage(throwShare(share)));`;
  const outfile = 'bench/out/grapher-worker.mjs';
  buildSync({ ...bundling, stdin: { contents, resolveDir: 'bench/suites' }, outfile, platform: 'node', format: 'esm' });
  return Array.from({ length: availableParallelism() - 1 }, () => new Worker(`./${outfile}`));
}

async function speed(): Promise<Row[]> {
  const workers = startWorkers();
  const rounds: number[][] = [];
  for (let round = 0; round < 8; round++) {
    const numpy = Number(run('python3', ['-c', numpyScript]));
    const alone = timeOurs('random', `${round}`);
    rounds.push([await timeShared(workers, `${round}`), alone, numpy]);
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  const [shared, alone, numpy] = [0, 1, 2].map((side) => median(rounds.slice(1).map((round) => round[side])));
  const beside = (ours: number): Omit<Row, 'work'> => ({
    ours: duration(ours),
    peer: `NumPy ${duration(numpy)}`,
    ratio: times(numpy / ours),
  });
  return [
    { work: '10⁷ random points, on every core', ...beside(shared), goal: '2× as fast', met: 2 * shared <= numpy },
    { work: 'The same, on one', ...beside(alone) },
    {
      work: '10⁷ Sobol points, on one',
      ours: duration(median(['a', 'b', 'c'].map((seed) => timeOurs('sobol', seed)))),
    },
  ];
}

function memory(): Row {
  const [few, many] = ['1e8', '1e9'].map(
    (points) => runNode([cli, 'integrate', circle.expression, '--x', '0:2', '-n', points]).megabytes,
  );
  return {
    work: 'Peak memory of the command, at 10⁸ and 10⁹ points',
    ours: `${few.toFixed(0)} MB and ${many.toFixed(0)} MB`,
    ratio: times(many / few),
    goal: 'within 15%',
    met: many <= 1.15 * few,
  };
}

const overSeeds = (count: number, method: Method, points: number): ReturnType<typeof integrate>[] =>
  Array.from({ length: count }, (_, seed) => integrate({ ...circle, points, method, seed: `${seed}` }));

function sobolGain(): Row {
  const [random, sobol] = (['random', 'sobol'] as const).map((method) =>
    Math.hypot(...overSeeds(100, method, 2 ** 20).map(({ estimate }) => (estimate - Math.PI) / 10)),
  );
  return {
    work: 'Root-mean-square error at 2²⁰ points, over 100 seeds',
    ours: `Sobol ${sobol.toExponential(1)}`,
    peer: `random ${random.toExponential(1)}`,
    ratio: times(random / sobol),
    goal: 'at most a tenth',
    met: sobol <= random / 10,
  };
}

function coverage(method: Method): Row {
  const held = overSeeds(1000, method, 100_000).filter(
    ({ interval: [low, high] }) => low <= Math.PI && Math.PI <= high,
  ).length;
  return {
    work: `95% intervals that hold π: 1,000 seeds of 10⁵ ${method} points`,
    ours: `${held / 10}%`,
    goal: '93% to 97%',
    met: held >= 930 && held <= 970,
  };
}

export const suite: Suite = {
  title: 'Monte Carlo grapher',
  method:
    'Points under `math.sqrt(4-x**2)` in a 2×2 square. Times are medians of warm runs, taking turns with whole-array NumPy ' +
    '(`python3` must have it), and include making the points. NumPy uses one core. Our other threads have started already.',
  run: async () => [...(await speed()), memory(), sobolGain(), coverage('random'), coverage('sobol')],
};
