import type { Input, ToolFrame, ToolIntent } from '@tortile/engine/view';
import { countLines, linesBetween } from '../rules/language/lines.ts';
import type { TortoiseClassicDocument, TortoiseClassicUi } from '../types.ts';
import { boxCommands, insertCommand, pressKey, runClassic, stepClassic } from './document.ts';

type Intent = ToolIntent<TortoiseClassicDocument, TortoiseClassicUi>;

const strokeLength = 180;

/** A move on by one line is animated. */
function change(before: TortoiseClassicDocument, document: TortoiseClassicDocument): Intent {
  return { document, animate: document.line === before.line + 1 ? strokeLength : undefined };
}

const commands: ReadonlyMap<string, (document: TortoiseClassicDocument) => TortoiseClassicDocument> = new Map([
  ['left', (document) => insertCommand(document, 'left 30')],
  ['right', (document) => insertCommand(document, 'right 30')],
  ['restart', (document) => stepClassic(document, -document.line)],
  ['back', (document) => stepClassic(document, -1)],
  ['next', (document) => stepClassic(document, 1)],
  ['all', (document) => stepClassic(document, Infinity)],
]);

/** Enter and the side arrows are the course's, so the boxes are reached with ↑ or ↓, and left with Escape. */
function onKey(
  document: TortoiseClassicDocument,
  key: string,
  { ui, cursor }: ToolFrame<TortoiseClassicUi>,
): Intent | undefined {
  const isUpOrDown = key === 'ArrowUp' || key === 'ArrowDown';
  if (ui?.isChoosingBox && key === 'Escape') return { ui: undefined };
  if (ui?.isChoosingBox && (cursor !== undefined || isUpOrDown)) return undefined;
  if (isUpOrDown) return { ui: { isChoosingBox: true } };
  const next = key === 'Backspace' ? stepClassic(document, -1) : pressKey(document, key);
  return next && change(document, next);
}

export function editClassic(
  document: TortoiseClassicDocument,
  input: Input,
  frame: ToolFrame<TortoiseClassicUi>,
): Intent | undefined {
  if (input.type === 'key') return onKey(document, input.key, frame);
  const command = input.type === 'command' && commands.get(input.name);
  if (command) return change(document, command(document));
  if (input.type !== 'press' || input.id === undefined || !boxCommands.includes(input.id)) return undefined;
  return { ...change(document, insertCommand(document, input.id)), ui: input.by === 'keyboard' ? frame.ui : undefined };
}

export function classicStatus(document: TortoiseClassicDocument): string {
  const { source, line } = document;
  const { error } = runClassic(document);
  const count = countLines(source);
  if (error) return `Stopped at line ${error.line}: ${error.message}`;
  if (count === 0) return 'Click a box, or turn with the arrows, to start a program.';
  if (line === 0) return `Line 0 of ${count}. Press Enter to run the first line.`;
  return `Line ${line} of ${count}: ${
    linesBetween(source, line - 1, line)[0]
      .trim()
      .slice(0, 60) || '(blank)'
  }`;
}
