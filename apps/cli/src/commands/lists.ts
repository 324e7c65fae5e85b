import { once } from 'node:events';
import { InputError } from '@tortile/core';
import {
  formatList,
  type ListItem,
  lookAndSay,
  nondestructiveRemoveRepeats,
  parseList,
  parseRuns,
  type Run,
} from '@tortile/lists';
import { decodeText } from '@tortile/read';
import type { Command } from 'commander';
import { readInput } from '../input.ts';
import { withExamples } from '../options.ts';

/** A list as runs of its items, so that the longest results are printed without being held in memory. */
type Result = readonly Run<ListItem | Run<ListItem>>[];

const onceEach = (items: readonly (ListItem | Run<ListItem>)[]): Result => items.map((item) => [1, item]);

interface Operation {
  readonly summary: string;
  readonly alias: string;
  readonly example: string;
  run(text: string): Result;
}

const operations: Readonly<Record<string, Operation>> = {
  'look-and-say': {
    summary: 'describe a list by its runs of equal items',
    alias: 'lookAndSay',
    example: '3 3 8 -10 -10 -10',
    run: (text) => onceEach(lookAndSay(parseList(text))),
  },
  'inverse-look-and-say': {
    summary: 'make the list that pairs of a count and an item describe',
    alias: 'inverse',
    example: '"[(2, 3), (1, 8), (3, -10)]"',
    run: parseRuns,
  },
  'remove-repeats': {
    summary: 'keep the first of each item',
    alias: 'removeRepeats',
    example: '1,3,5,3,3,2,1,7,5',
    run: (text) => onceEach(nondestructiveRemoveRepeats(parseList(text))),
  },
};

/** Prints in parts, since the longest results do not fit in one string. */
async function printResult(result: Result, before: string, after: string): Promise<void> {
  const partLength = 1 << 16;
  let part = `${before}[`;
  let isFirst = true;
  for (const [count, item] of result) {
    const entry = `, ${formatList(item)}`;
    const most = Math.ceil(partLength / entry.length);
    for (let left = count; left > 0; left -= most) {
      part += entry.repeat(Math.min(left, most)).slice(isFirst ? 2 : 0);
      isFirst = false;
      if (part.length < partLength) continue;
      if (!process.stdout.write(part)) await once(process.stdout, 'drain');
      part = '';
    }
  }
  process.stdout.write(`${part}]${after}\n`);
}

function resultOf(
  { run, example }: Operation,
  items: readonly string[],
  file: string | undefined,
): Result | Promise<Result> {
  const kind = { what: 'a list file', mostBytes: 10_000_000 };
  if (file !== undefined && items.length > 0) throw new InputError('give a list or --file, not both.');
  if (file !== undefined || items.join() === '-')
    return readInput(file ?? '-', kind, (bytes) => run(decodeText(bytes)));
  if (items.length === 0) throw new InputError(`give a list, such as ${example}, or "[]" for an empty one.`);
  return run(items.map((item) => item.trim()).join(' '));
}

/** A space keeps a list that starts with a minus sign, such as `-1,-1`, from being taken for a flag. */
export function rewriteArguments(words: string[]): string[] {
  return words.map((word) => (/^-[\d.]/.test(word) ? ` ${word}` : word));
}

export function define(command: Command): void {
  command.description('Runs the list exercises on numbers or words.');
  const examples = Object.entries(operations).map(([name, operation]) => {
    const example = `lists ${name} ${operation.example}`;
    const one = command
      .command(name)
      .alias(operation.alias)
      .description(operation.summary)
      .argument('[items...]', 'the list, with or without brackets and commas; or - for stdin')
      .option('--file <file>', 'read the list from a file')
      .option('--json', 'print {"result": […]}')
      .action(async (items: string[], { file, json }: { file?: string; json?: boolean }) =>
        printResult(await resultOf(operation, items, file), json ? '{"result": ' : '', json ? '}' : ''),
      );
    withExamples(one, [example]);
    return example;
  });
  withExamples(command, examples);
}
