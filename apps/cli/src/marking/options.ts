import type { Command } from 'commander';
import { positiveNumber } from '../options.ts';
import { addPythonOptions, type PythonOptions } from '../python/options.ts';

/** The flags of `mark` and `jigsaw mark`. */
export interface MarkFlags extends PythonOptions {
  readonly output?: string;
  readonly template?: string;
  readonly studentTimeLimit?: number;
  readonly json?: boolean;
}

/** Adds the submissions, and the flags of `MarkFlags`. */
export function addMarkOptions(command: Command): Command {
  command
    .argument('<submissions...>', ".py files, folders or zips, such as a learning system's download")
    .option('-o, --output <folder>', 'where to write the report')
    .option('--template <file>', "the file that students were given, in place of the assignment's")
    .option('--json', 'print one JSON value');
  return addPythonOptions(command).option(
    '--student-time-limit <seconds>',
    'the time for all the runs of one student (default: 60, or six times --time-limit)',
    positiveNumber,
  );
}
