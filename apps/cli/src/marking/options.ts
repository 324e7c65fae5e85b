import { type Command, Option } from 'commander';
import { positiveNumber } from '../options.ts';
import { addPythonOptions, type PythonOptions } from '../python/options.ts';

const systems = ['canvas', 'moodle', 'gradescope', 'autolab', 'junit'] as const;

/** The flags of `mark` and `jigsaw mark`. */
export interface MarkFlags extends PythonOptions {
  readonly output?: string;
  readonly template?: string;
  readonly studentTimeLimit?: number;
  readonly for?: (typeof systems)[number];
  readonly gradebook?: string;
  readonly column?: string;
  readonly sameClass?: boolean;
  readonly oneStudent?: boolean;
  readonly json?: boolean;
}

/** Adds the submissions, and the flags of `MarkFlags`. */
export function addMarkOptions(command: Command): Command {
  command
    .argument(
      '[submissions...]',
      ".py files, folders or zips, such as a learning system's download; or markers' copies (default: the class in -o)",
    )
    .option('-o, --output <folder>', 'where the class is kept; new work is merged in')
    .option('--template <file>', "the file that students were given, in place of the assignment's")
    .addOption(new Option('--for <system>', "write that system's files too").choices(systems))
    .option('--gradebook <file>', 'fill in the gradebook that Canvas or Moodle exported')
    .option('--column <name>', "its column for these marks (default: the assignment's title)")
    .option('--same-class', 'merge the work even if it looks like another class')
    .option('--one-student', "take all the files as one student's")
    .option('--json', 'print one JSON value');
  return addPythonOptions(command).option(
    '--student-time-limit <seconds>',
    'the time for all the runs of one student (default: 60, or six times --time-limit)',
    positiveNumber,
  );
}
