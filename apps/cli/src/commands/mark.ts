import type { Command } from 'commander';
import { builtInNames } from '../marking/load.ts';
import { mark } from '../marking/mark.ts';
import { addMarkOptions, type MarkFlags } from '../marking/options.ts';
import { withExamples } from '../options.ts';

export function define(command: Command): void {
  command
    .description(
      "Runs each student's Python in a sandbox, makes an assignment's checks, and suggests marks. With -o it writes " +
        'index.html, where you finish the marking, marks.csv, and a folder of pictures and feedback for each student. ' +
        'The folder keeps the class: late work and markers’ copies are merged in, and only what has changed is run. Failed checks are still exit 0.',
    )
    .argument('<assignment>', `${builtInNames().join(', ')}, or your own: its .yaml file, its folder or a zip`);
  withExamples(addMarkOptions(command), [
    'mark jigsaw submissions.zip -o marks/',
    'mark stars/ submissions.zip -o marks/',
    'mark stars/ late.py my-marking.tortile.json -o marks/ --for canvas',
    'mark stars/assignment.yaml ann.py --json',
  ]);
  command.action((assignment: string, paths: string[], flags: MarkFlags) => mark(assignment, paths, flags));
}
