import { join } from 'node:path';
import { describeProblem, InputError } from '@tortile/core';
import { countOf } from '@tortile/engine';
import {
  type ColumnChoices,
  type DeckFile,
  deckOf,
  deckSheet,
  describeColumns,
  loadDeckTable,
  sheetCount,
  timelineLimits,
  yearText,
} from '@tortile/timeline';
import { type Command, Option } from 'commander';
import { displayName, readInput } from '../input.ts';
import { positiveNumber, withExamples } from '../options.ts';
import { type Format, writePicture } from '../picture.ts';
import { print, printJson, showProgress, warn } from '../terminal.ts';

const deckArgument = ['<deck>', 'CSV, .xlsx, JSON, Markdown, an Anki export or plain lines; or - for stdin'] as const;

function withColumnOptions(command: Command): Command {
  return command
    .option('--event <column>', 'the column of events: its heading, or its number from 1')
    .option('--year <column>', 'the column of years');
}

async function openDeck(file: string, { event, year }: ColumnChoices): Promise<DeckFile> {
  const kind = { what: 'a deck', mostBytes: timelineLimits.bytes };
  const deck = await readInput(file, kind, async (bytes) => deckOf(await loadDeckTable(bytes), { event, year }));
  for (const warning of deck.warnings) warn({ ...warning, file: displayName(file) });
  return deck;
}

async function check(file: string, { json, ...choices }: ColumnChoices & { json?: boolean }): Promise<void> {
  const { cards, warnings, columns } = await openDeck(file, choices);
  if (json)
    return printJson({ cards, warnings: warnings.map(describeProblem), ...(columns.length > 2 && { columns }) });
  const width = Math.max(...cards.map(({ year }) => yearText(year).length));
  for (const { event, year } of cards.toSorted((a, b) => a.year - b.year))
    print(`${yearText(year).padStart(width)}  ${event}`);
  print(`\n${describeColumns(columns)}\n${countOf(cards.length, 'card')}, ${countOf(warnings.length, 'warning')}.`);
}

async function sheets(
  file: string,
  { output, format, scale, ...choices }: ColumnChoices & { output: string; format: Format; scale?: number },
): Promise<void> {
  if (output === '-' || /\.(?:png|svg|json|pdf)$/i.test(output)) {
    throw new InputError('a deck can fill several sheets, so -o names a folder. Give one, such as -o cards.');
  }
  const deck = await openDeck(file, choices);
  if (deck.columns.length > 2) print(describeColumns(deck.columns));
  const count = sheetCount(deck);
  for (let index = 0; index < count; index++) {
    const name = `sheet-${`${index + 1}`.padStart(`${count}`.length, '0')}.${format}`;
    await writePicture(deckSheet(deck, index), { output: join(output, name), scale });
    showProgress('sheets', index + 1, count);
  }
  print(`Wrote ${countOf(count, 'sheet')} to ${output}.`);
}

export function define(command: Command): void {
  const checkExamples = [
    'timeline check examples/ancient-world.csv',
    'timeline check deck.xlsx --event Headline --year "Start date" --json',
  ];
  const sheetExamples = ['timeline sheets examples/ancient-world.csv -o cards --scale 3'];
  withExamples(command.description('Checks and prints decks of Timeline cards.'), [...checkExamples, ...sheetExamples]);
  withExamples(withColumnOptions(command.command('check')), checkExamples)
    .description('Lists the cards in order of year, and warns of repeats and of events that give their year away.')
    .argument(...deckArgument)
    .option('--json', 'print the cards, in the order of the file, and the warnings as JSON')
    .action(check);
  withExamples(withColumnOptions(command.command('sheets')), sheetExamples)
    .description('Draws sheets of cards to print, cut out and fold.')
    .argument(...deckArgument)
    .requiredOption('-o, --output <folder>', 'where to write sheet-1.png and the rest')
    .addOption(new Option('--format <format>', 'the format of the sheets').choices(['png', 'svg']).default('png'))
    .option('--scale <number>', 'multiply the pixels; 3 is enough for print', positiveNumber)
    .action(sheets);
}
