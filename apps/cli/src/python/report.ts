// What the person is told of a run.
import { missingCharacters } from '@tortile/core';
import {
  describeError,
  type Drawing,
  drawingScene,
  type PythonError,
  type RunResult,
  type Stopped,
  textsOf,
} from '@tortile/python';
import { terminalLine } from '@tortile/read/escape';
import { missingGlyphsWarning } from '../picture.ts';
import { tell, warn } from '../terminal.ts';

const limitFlags: Readonly<Record<Stopped, string>> = {
  time: '--time-limit',
  memory: '--memory-limit',
  points: '--point-limit',
  output: '--output-limit',
};

/** The flag that answers a warning, by some of the warning's words. */
const hints = [
  ['no answer', ' Give one with --input.'],
  ['goes on for ever', ' Give one with --do.'],
  ['not Unicode', ' --encoding chooses another.'],
];

const mostDialogsTold = 20;

/** Tells a run's warnings and errors on stderr. An error makes the exit code 2. `nameOf` names the program's files. */
export function reportRun(result: RunResult, nameOf: (path: string) => string): void {
  const { stopped, warnings } = result;
  for (const { file = '', line, message } of warnings) {
    const hint = hints.find(([words]) => message.includes(words))?.[1] ?? '';
    warn({ file: nameOf(file), line, message: message + hint });
  }
  for (const error of result.errors) {
    const advice =
      stopped && error === result.error
        ? ` ${limitFlags[stopped]} raises the limit.`
        : error.type === 'EOFError'
          ? '. Give one with --input.'
          : '';
    // The program chose these words, so none of them may start a line of its own.
    const stack = error.stack.map((frame) => ({ ...frame, name: terminalLine(frame.name) }));
    const shown = { ...error, type: terminalLine(error.type), message: terminalLine(error.message) + advice, stack };
    tell(describeError(shown, (path) => terminalLine(nameOf(path))));
    process.exitCode ||= 2;
  }
}

/** Tells a run's message boxes on stderr, since no picture shows them. */
export function reportDialogs({ dialogs }: RunResult): void {
  const messages = dialogs.filter(({ kind }) => kind === 'message');
  for (const { title, message, answer } of messages.slice(0, mostDialogsTold))
    tell(terminalLine(`Dialog: ${[title, message].filter(Boolean).join(': ')} [${answer}]`));
  if (messages.length > mostDialogsTold) tell(`--json lists ${messages.length - mostDialogsTold} more dialogs.`);
}

const errorJson = ({ type, message, line, file, cell }: PythonError): object => ({ type, message, line, file, cell });

function windowJson(window: Drawing): object {
  const { title, width, height, items, widgets = [] } = window;
  return {
    title,
    width,
    height,
    items: items.length,
    texts: textsOf(window),
    widgets: widgets.slice(1).map(({ kind, x, y, width, height, text }) => ({ kind, x, y, width, height, text })),
  };
}

/** A run as `--json` gives it. */
export function runJson(result: RunResult): object {
  const { python, drawing, output, stopped, error, warnings, dialogs, windows, isEndless } = result;
  const texts = drawing.items.filter(({ type }) => type === 'text');
  const missing = missingCharacters(drawingScene({ ...drawing, items: texts }));
  return {
    python,
    width: drawing.width,
    height: drawing.height,
    items: drawing.items.length,
    output,
    stopped,
    endless: isEndless,
    error: error && errorJson(error),
    errors: result.errors.map(errorJson),
    warnings: missing.length > 0 ? [...warnings, { message: missingGlyphsWarning(missing) }] : warnings,
    dialogs,
    windows: windows.map(windowJson),
  };
}
