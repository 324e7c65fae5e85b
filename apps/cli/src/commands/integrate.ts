import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { pixelSize, type Size } from '@tortile/core';
import { themes, withCommas } from '@tortile/engine';
import {
  defaultPoints,
  type Estimate,
  Experiment,
  figuresOf,
  grapherLimits,
  type Method,
  type Progress,
  type Share,
  viewGraph,
} from '@tortile/grapher';
import { type Command, Option } from 'commander';
import { protectExpression, readExpression, splitBounds } from '../grapher/arguments.ts';
import { sizeInPixels, wholeNumber, withExamples } from '../options.ts';
import { formatOf, type PictureOptions, withPictureOptions, writePicture } from '../picture.ts';
import { print, printJson, showProgress, tell, warn } from '../terminal.ts';

interface Options extends PictureOptions {
  readonly x: string;
  readonly y?: string;
  readonly points?: number;
  readonly seed: string;
  readonly method: Method;
  readonly size?: Size;
}

/** Fewer points than this are thrown before another thread has started. */
const leastShared = 2e7;

async function throwOnThread(share: Share): Promise<Progress[]> {
  const [progress] = await once(
    new Worker(new URL('grapher-thread.js', import.meta.url), { workerData: share }),
    'message',
  );
  return progress as Progress[];
}

export function define(command: Command): void {
  command
    .description('Estimates an integral from the share of points in a rectangle that fall below the graph.')
    .argument('<expression...>', "a function of x in Python's syntax, in quotes")
    .requiredOption('--x <from:to>', 'the bounds of the integral, such as -3:3 or 0:2*pi')
    .option('--y <from:to>', 'the bottom and top of the rectangle; found from the graph unless given')
    .option(
      '-n, --points <count>',
      'how many points to throw; 100,000 unless given',
      wholeNumber(1, grapherLimits.points),
    )
    .option('--seed <text>', 'the same seed gives the same points', '1')
    .addOption(new Option('--method <name>', 'how points are placed').choices(['random', 'sobol']).default('random'))
    .option('--json', 'print the figures as JSON');
  withPictureOptions(command, 'optional').option(
    '--size <WxH>',
    "the picture's size; 1000x640 unless given",
    sizeInPixels,
  );
  withExamples(command, [
    'integrate "math.sqrt(4-x**2)" --x 0:2 --y 0:2 -n 10000 -o pi.png',
    'integrate "exp(-x**2)" --x -3:3 -n 1e7 --method sobol',
    'integrate "sin(x)" --x 0:pi --json',
  ]);
  command.action(run);
}

export function rewriteArguments(words: string[]): string[] {
  return protectExpression(words, define);
}

async function run(words: string[], options: Options): Promise<void> {
  const { seed, method, output, size = { width: 1000, height: 640 } } = options;
  if (output !== undefined) {
    formatOf(options);
    pixelSize(size, options.scale);
  }
  const bounds = { x: splitBounds('--x', options.x), y: splitBounds('--y', options.y ?? ':') };
  const integral = { expression: readExpression(words), ...bounds };
  const points = options.points ?? defaultPoints(integral);
  if (options.points === undefined && points < 100_000)
    warn(`this function is slow, so only ${withCommas(points)} points are thrown. Ask for more with -n.`);
  const document = { ...integral, points, seed, method };
  const experiment = new Experiment(document);
  const shares = points < leastShared ? [] : experiment.share(availableParallelism() - 1);
  const thrownElsewhere = Promise.all(shares.map(throwOnThread));
  const own = shares[0]?.from ?? points;
  for (let thrown = 0; thrown < own;) {
    thrown = experiment.advance();
    showProgress('Throwing points', Math.round((thrown / own) * points), points);
  }
  experiment.complete(await thrownElsewhere);
  if (output !== undefined) {
    const picture = viewGraph(document, { ...size, theme: themes.light }, { progress: experiment.progress() });
    await writePicture(picture, options);
  }
  const [result] = experiment.estimates();
  if (options.json) return printJson(result);
  (output === '-' ? tell : print)(describe(result));
  for (const warning of result.warnings) warn(warning);
}

function describe(result: Estimate): string {
  const { xMin, xMax, yMin, yMax } = result.rectangle;
  const rows = [
    ['f(x)', result.expression],
    ['Rectangle', `x ${xMin}:${xMax}, y ${yMin}:${yMax}`],
    ...figuresOf(result),
  ];
  return rows.map(([name, value]) => `${name.padEnd(19)}${value}`).join('\n');
}
