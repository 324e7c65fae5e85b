import { parseExpression, readNumber } from '@tortile/grapher';
import type { Command } from 'commander';
import { protectExpression, readExpression } from '../grapher/arguments.ts';
import { withExamples } from '../options.ts';
import { print, printJson, warn } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description("Gives the value of a function of x, written in Python's syntax or as on paper.")
    .argument('<expression...>', 'a function of x, in quotes')
    .requiredOption('--at <x>', 'the value of x: a number, or an expression such as pi/2')
    .option('--json', 'print {"value": …}, with null where the function is undefined');
  withExamples(command, ['evaluate "x**2 - 2*x + 1" --at 4', 'evaluate "-2sin(x)" --at pi/6 --json']);
  command.action((words: string[], options: { at: string; json?: boolean }) => {
    const f = parseExpression(readExpression(words));
    const x = readNumber(options.at, '--at');
    const value = f.at(x);
    const advice = f.adviceAt?.(x);
    if (advice) warn(advice);
    if (options.json) printJson({ value });
    else print(`${value ?? 'undefined'}`);
  });
}

export function rewriteArguments(words: string[]): string[] {
  return protectExpression(words, define);
}
