import { defaultLimits, type RunOptions } from '@tortile/python';
import { type Command, Option } from 'commander';
import { positiveNumber, wholeNumber } from '../options.ts';
import { formats } from '../picture.ts';

/** The flags that `addPythonOptions` adds. */
export interface PythonOptions {
  readonly python?: '2' | '3';
  readonly seed?: number;
  readonly input?: readonly string[];
  readonly with?: readonly string[];
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly pointLimit?: number;
  readonly outputLimit?: number;
}

/** What `run` can write. A GIF is the film. */
export const runFormats = ['gif', ...formats] as const;

/** One of those. */
export type RunFormat = (typeof runFormats)[number];

/** Parses a flag that may be repeated. */
export const collect = (value: string, before: readonly string[] = []): string[] => [...before, value];

/** Adds the flags of every command that runs Python. */
export function addPythonOptions(command: Command): Command {
  const { seconds, megabytes, points, output } = defaultLimits;
  return command
    .addOption(
      new Option('--python <version>', 'run as this version (default: 3, or 2 if the file needs it)').choices([
        '2',
        '3',
      ]),
    )
    .option('--seed <number>', 'decide what "random" gives (default: 0)', wholeNumber(0))
    .option('--input <text>', 'answer the next input() or dialog; repeat for more', collect)
    .option('--with <file>', 'let every program see this file too; repeat for more', collect)
    .option('--time-limit <seconds>', `stop a run after this long (default: ${seconds})`, positiveNumber)
    .option(
      '--memory-limit <megabytes>',
      `stop a run at this much memory (default: ${megabytes})`,
      wholeNumber(64, 3500),
    )
    .option('--point-limit <number>', `stop a run at this many points drawn (default: ${points})`, wholeNumber(1))
    .option(
      '--output-limit <number>',
      `stop a run at this many characters printed (default: ${output})`,
      wholeNumber(1),
    );
}

/** What the flags ask of each run. */
export function runOptionsOf(options: PythonOptions): RunOptions {
  return {
    python: options.python && (Number(options.python) as 2 | 3),
    seed: options.seed,
    answers: options.input,
    limits: {
      seconds: options.timeLimit,
      megabytes: options.memoryLimit,
      points: options.pointLimit,
      output: options.outputLimit,
    },
  };
}
