import { type Command, Option } from 'commander';
import { checkAssignment, type CheckFlags } from '../marking/check-assignment.ts';
import { builtInNames } from '../marking/load.ts';
import { newAssignment } from '../marking/new-assignment.ts';
import { setUp, type SetUpFlags, systems } from '../marking/set-up.ts';
import { withExamples } from '../options.ts';
import { addPythonOptions } from '../python/options.ts';

export function define(command: Command): void {
  command.description('Starts an assignment for "tortile mark", finds its mistakes, and makes it an autograder.');
  withExamples(command, ['assignment new stars/', 'assignment check stars/', 'mark stars/ submissions.zip -o marks/']);

  const start = command
    .command('new')
    .summary('start an assignment')
    .description('Writes a small assignment that works, with a model answer and a starter file, for you to change.')
    .argument('<folder>', 'where to write it')
    .option('--from <name>', `copy a built-in assignment instead: ${builtInNames().join(', ')}`);
  withExamples(start, ['assignment new stars/', 'assignment new our-jigsaw/ --from jigsaw']);
  start.action((folder: string, { from }: { from?: string }) => newAssignment(folder, from));

  const check = command
    .command('check')
    .summary("find an assignment's mistakes")
    .description(
      'Reads an assignment, and runs its model and its empty template in a sandbox. It says where the model fails, ' +
        'which is exit 2, and where the template passes.',
    )
    .argument('<assignment>', 'its .yaml file, its folder or a zip')
    .option('--json', 'print one JSON value');
  withExamples(addPythonOptions(check), ['assignment check stars/', 'assignment check stars/assignment.yaml --json']);
  check.action((assignment: string, flags: CheckFlags) => checkAssignment(assignment, flags));

  const setup = command
    .command('setup')
    .summary("write an autograder's set-up files")
    .description(
      'Writes the files that make Gradescope, Autolab or GitHub Classroom mark each submission as it comes. For GitHub ' +
        'it runs the model in a sandbox, so that students get what it did and not its source.',
    )
    .argument('<assignment>', 'a built-in name, or its .yaml file, its folder or a zip')
    .addOption(new Option('--for <system>', 'where it will run').choices(Object.keys(systems)).makeOptionMandatory())
    .requiredOption('-o, --output <folder>', 'where to write them');
  withExamples(setup, ['assignment setup stars/ --for gradescope -o upload/']);
  setup.action((assignment: string, flags: SetUpFlags) => setUp(assignment, flags));
}
