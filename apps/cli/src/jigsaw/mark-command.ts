import type { Command } from 'commander';
import { positiveNumber, withExamples } from '../options.ts';
import { addPythonOptions } from '../python/options.ts';
import type { MarkFlags } from './mark.ts';

export function defineMark(command: Command): void {
  command
    .summary("run students' programs, and suggest their marks")
    .description(
      "Runs each student's Python in a sandbox, checks what it draws, and suggests 19 of the 25 marks. With -o it writes " +
        'index.html, where you finish the marking, marks.csv, and a folder of pictures and feedback for each student. ' +
        'Failed checks are still exit 0.',
    )
    .argument('<submissions...>', '.py files, folders or zips, such as a download from Canvas, Moodle or Blackboard')
    .option('-o, --output <folder>', 'where to write the report')
    .option('--template <file>', "another year's template, for its data sets and imports")
    .option('--json', 'print one JSON value');
  addPythonOptions(command).option(
    '--student-time-limit <seconds>',
    'the time for all the runs of one student (default: 60)',
    positiveNumber,
  );
  withExamples(command, [
    'jigsaw mark submissions.zip -o marks/',
    'jigsaw mark jigsaw.py',
    'jigsaw mark class/ --template template.py --json',
  ]);
  command.action(async (paths: string[], flags: MarkFlags) => (await import('./mark.ts')).mark(paths, flags));
}
