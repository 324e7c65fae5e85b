import { memo } from '@tortile/core';
import { clamp } from '@tortile/engine/rules';
import { decodeText, quote } from '@tortile/read';
import { countLines, forEachLine, linesBetween } from '../rules/language/lines.ts';
import { parseProgram } from '../rules/language/parse.ts';
import { Fault, type ProgramError } from '../rules/language/syntax.ts';
import { codeTokens, spanOf, textOf } from '../rules/language/tokens.ts';
import { tortoiseLimits } from '../rules/limits.ts';
import { Recording } from '../rules/running/recording.ts';
import type { TortoiseClassicDocument } from '../types.ts';

/** What the ten boxes insert, from left to right. */
export const boxCommands: readonly string[] = [
  ...['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'none'].map((colour) => `color ${colour}`),
  ...[5, 25, 50].map((distance) => `move ${distance}`),
];

const keyCommands = new Map([
  ['ArrowLeft', 'left 30'],
  ['ArrowRight', 'right 30'],
]);

/** Runs or takes back some lines, as far as there are any. */
export function stepClassic(document: TortoiseClassicDocument, lines: number): TortoiseClassicDocument {
  const line = clamp(document.line + lines, 0, countLines(document.source));
  return line === document.line ? document : { ...document, line };
}

/** Inserts a command after the lines that have been run, and runs it. A program at the limit on length stays as it is. */
export function insertCommand(document: TortoiseClassicDocument, command: string): TortoiseClassicDocument {
  const lines = linesBetween(document.source, 0, Infinity);
  const line = Math.min(document.line, lines.length);
  const source = `${lines.toSpliced(line, 0, command).join('\n')}\n`;
  return source.length > tortoiseLimits.document ? document : { source, line: line + 1 };
}

/** What Enter, ← or → does; undefined for any other key. */
export function pressKey(document: TortoiseClassicDocument, key: string): TortoiseClassicDocument | undefined {
  const command = keyCommands.get(key);
  if (command) return insertCommand(document, command);
  return key === 'Enter' ? stepClassic(document, 1) : undefined;
}

/** What is wrong with a line that is right in Super Tortoise, if anything. */
function beyondClassic(line: string): Fault | undefined {
  const [head, ...rest] = codeTokens(line);
  if (!head) return undefined;
  const advice = 'or open the program in the Tortoise studio';
  if (head.key === 'color' && rest[0].key !== 'rgb' && rest[0].key !== 'hsl') return undefined;
  if (head.key === 'color') return new Fault(spanOf(rest), `a classic colour is a name or hex. Use one, ${advice}.`);
  if (!['move', 'left', 'right'].includes(head.key))
    return new Fault(head, `${quote(head.typed)} is not classic Tortoise. Use color, move, left or right, ${advice}.`);
  if (/^\d+$/.test(textOf(rest))) return undefined;
  return new Fault(spanOf(rest), `classic Tortoise takes a whole number, 0 or more. Use one, ${advice}.`);
}

/** Every mistake in a program, by the course's rules alone. */
export const classicErrors: (source: string) => readonly ProgramError[] = memo((typed: string) => {
  const { source, errors } = parseProgram(typed);
  const faulty = new Set(errors.map(({ line }) => line));
  const last = errors.length > tortoiseLimits.errors ? errors[errors.length - 1].line : Infinity;
  const all = [...errors];
  forEachLine(source, (line, index) => {
    const fault = index < last && !faulty.has(index + 1) && beyondClassic(line);
    if (fault) all.push(fault.at(index));
  });
  return all.sort((a, b) => a.line - b.line);
}, 4);

/** The run of a document's lines so far, and the mistake that cut it short, if one did. */
export const runClassic: (document: TortoiseClassicDocument) => {
  recording: Recording;
  error: ProgramError | undefined;
} = memo(({ source, line }: TortoiseClassicDocument) => {
  const mistake = classicErrors(source).find((error) => error.line <= line);
  const lines = linesBetween(decodeText(source), 0, mistake ? mistake.line - 1 : line);
  const recording = new Recording(parseProgram(lines.join('\n')));
  recording.record();
  return { recording, error: recording.error ?? mistake };
});

/** How many lines have really been run: none from a mistake onwards. */
export function linesRun(document: TortoiseClassicDocument): number {
  const { error } = runClassic(document);
  return error ? error.line - 1 : document.line;
}
