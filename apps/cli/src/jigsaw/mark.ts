import type { Command } from 'commander';
import { addMarkOptions, type MarkFlags } from '../marking/options.ts';
import { withExamples } from '../options.ts';

export function defineMark(command: Command): void {
  command
    .summary("run students' programs, and suggest their marks")
    .description(
      "Runs each student's Python in a sandbox, checks what it draws, and suggests 19 of the 25 marks. With -o it writes " +
        'index.html, where you finish the marking, marks.csv, and a folder of pictures and feedback for each student. ' +
        'Failed checks are still exit 0. It is the same as "tortile mark jigsaw".',
    );
  withExamples(addMarkOptions(command), [
    'jigsaw mark submissions.zip -o marks/',
    'jigsaw mark jigsaw.py',
    'jigsaw mark class/ --template template.py --json',
  ]);
  command.action(async (paths: string[], flags: MarkFlags) =>
    (await import('../marking/mark.ts')).mark({ name: 'jigsaw' }, paths, flags),
  );
}
