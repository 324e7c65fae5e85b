// The list functions of the Tortoise assignment, against those of @tortile/lists.
import type { Random } from '@tortile/engine/rules';
import { inverseLookAndSay, lookAndSay, nondestructiveRemoveRepeats, type Run } from '@tortile/lists';
import { type AnyCheck, functionCheck, pythonValueOf, withOneLess } from '@tortile/marking';
import type { PythonValue } from '@tortile/python';

const runsValue = (runs: readonly Run<number>[]): PythonValue => ({
  list: runs.map((run) => ({ tuple: run.map(pythonValueOf) })),
});

/** Few values, so that they repeat both side by side and apart. */
function generate(random: Random): number[] {
  const values = [random.int(10), -1 - random.int(20), 10 + random.int(990)];
  return Array.from({ length: 1 + random.int(6) }, () =>
    new Array<number>(1 + random.int(3)).fill(random.pick(values)),
  ).flat();
}

const ofNumbers = { generate, smaller: withOneLess<number>, argumentsOf: (list: number[]) => [pythonValueOf(list)] };
const said = [[], [1, 1, 1], [-1, 2, 7], [3, 3, 8, -10, -10, -10], [3, 3, 8, 3, 3]];
const repeats = {
  ...ofNumbers,
  examples: [[], [1, 3, 5, 3, 3, 2, 1, 7, 5], [1, 2, 3, -2]],
  expected: (list: number[]) => pythonValueOf(nondestructiveRemoveRepeats(list)),
};

export const listChecks: Readonly<Record<string, AnyCheck>> = {
  lookAndSay: functionCheck<number[]>({
    ...ofNumbers,
    name: 'lookAndSay',
    title: 'lookAndSay counts the runs of a list',
    examples: said,
    expected: (list) => runsValue(lookAndSay(list)),
  }),
  inverseLookAndSay: functionCheck<Run<number>[]>({
    name: 'inverseLookAndSay',
    title: 'inverseLookAndSay makes the list again',
    examples: said.map((list) => lookAndSay(list)),
    generate: (random) => lookAndSay(generate(random)),
    smaller: withOneLess,
    argumentsOf: (runs) => [runsValue(runs)],
    expected: (runs) => pythonValueOf(inverseLookAndSay(runs)),
  }),
  nondestructiveRemoveRepeats: functionCheck<number[]>({
    ...repeats,
    name: 'nondestructiveRemoveRepeats',
    title: 'nondestructiveRemoveRepeats gives a new list with no repeats',
  }),
  destructiveRemoveRepeats: functionCheck<number[]>({
    ...repeats,
    name: 'destructiveRemoveRepeats',
    title: 'destructiveRemoveRepeats takes the repeats out of its list',
    changesArgument: true,
  }),
};
